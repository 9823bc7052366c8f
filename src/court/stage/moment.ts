import type { ClipInfo } from '../../content/asset-ref.js';

/** How often something that moves smoothly is drawn again. */
const GLIDE_MS = 1000 / 60;
/** Keeps rounding from showing the old frame at the very time that was given for the new one. */
const EPSILON = 1e-6;

export function durationOf({ delays }: ClipInfo, frameCap = Infinity): number {
  return delays.reduce((sum, delay) => sum + Math.min(delay, frameCap), 0);
}

/** The frame that shows `elapsed` into one pass of a clip, and how far in it ends. */
function locate(
  { delays }: ClipInfo,
  elapsed: number,
  frameCap: number,
): { frame: number; end: number } | null {
  let end = 0;
  for (const [frame, delay] of delays.entries()) {
    end += Math.min(delay, frameCap);
    if (elapsed < end) return { frame, end };
  }
  return null;
}

/** A time at which the stage is looked at. It notes the earliest time at which any of its answers would change. */
export class Moment {
  changesAt = Infinity;

  constructor(readonly now: number) {}

  reached(time: number): boolean {
    if (time > this.now) this.changesAt = Math.min(this.changesAt, time);
    return time <= this.now;
  }

  /** The index of the last of these ascending times that has been reached, or -1. */
  lastReached(times: readonly number[]): number {
    const next = times.findIndex((time) => !this.reached(time));
    return (next < 0 ? times.length : next) - 1;
  }

  /** How far through a smooth movement it is, from 0 to 1. */
  progress(start: number, duration: number): number {
    if (!this.reached(start)) return 0;
    if (this.reached(start + duration)) return 1;
    this.reached(this.now + GLIDE_MS);
    return (this.now - start) / duration;
  }

  /** The frame of a clip that plays once from `start`, or null when it is over. */
  once(clip: ClipInfo, start: number, frameCap = Infinity): number | null {
    const found = locate(clip, this.now - start + EPSILON, frameCap);
    if (found) this.reached(start + found.end);
    return found?.frame ?? null;
  }

  looping(clip: ClipInfo, start: number, frameCap = Infinity): number {
    const duration = durationOf(clip, frameCap);
    if (clip.delays.length < 2 || duration === 0) return 0;
    const passes = Math.floor((this.now - start + EPSILON) / duration);
    return this.once(clip, start + passes * duration, frameCap) ?? 0;
  }
}
