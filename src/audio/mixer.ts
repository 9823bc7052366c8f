import { decode } from './decode/client.js';
import type { Plan } from './decode/messages.js';
import { type Feed, clipFeed } from './feed.js';
import { toFrames } from './pcm.js';
import { SoundCache } from './sound-cache.js';
import { type ClipSource, type Loop, type SoundSource, WHOLE_FILE } from './source.js';
import { StreamFeed } from './stream-feed.js';
import type { Timeline } from './timeline.js';
import { type Playing, Voice } from './voice.js';
import { Volume } from './volume.js';

export type Bus = 'music' | 'ambience' | 'effects' | 'blips' | 'interface';

export interface PlayOptions {
  readonly at: number;
  readonly bus: Bus;
  readonly loop?: boolean;
  /** How late it may still begin, if it has to be loaded. By default, however late. */
  readonly patienceMs?: number;
}

export interface StreamOptions {
  readonly at: number;
  readonly bus: Bus;
  readonly loop?: Loop | undefined;
  /** Playing time, loops included, already gone by at `at`. Without one, a slow track begins when it arrives. */
  readonly offsetMs?: number;
  readonly fadeInMs?: number;
}

/** Told of a sound that cannot be read or decoded. A missing one is only silent. */
export type ErrorListener = (name: string, error: unknown) => void;

/** A sound that may still be on its way, and may turn out to be missing. The promise must not reject. */
export type Clip = ClipSource | Promise<ClipSource | undefined>;

const BLIP_VOICES = 5;
const BLIP_PATIENCE_MS = 40;
/** A flood of effects takes the place of the oldest rather than the whole processor. */
const EFFECT_VOICES = 32;
/** Below this level the limiter changes nothing. */
const KNEE = 0.8;

/** Bends peaks smoothly under full scale. It keeps no state, so mixing a frame again gives the same sample. */
function limit(out: Float32Array): void {
  for (let at = 0; at < out.length; at++) {
    const sample = out[at] ?? 0;
    if (Math.abs(sample) <= KNEE) continue;
    const bent = KNEE + (1 - KNEE) * Math.tanh((Math.abs(sample) - KNEE) / (1 - KNEE));
    out[at] = Math.sign(sample) * bent || 0;
  }
}

/** Sounds placed on a timeline. It has no clock or device: an output asks it for any frames not yet released. */
export class Mixer {
  readonly #timeline: Timeline;
  readonly #onError: ErrorListener;
  readonly #cache = new SoundCache();
  readonly #volumes: Record<Bus, Volume> = {
    music: new Volume(),
    ambience: new Volume(),
    effects: new Volume(),
    blips: new Volume(),
    interface: new Volume(),
  };
  #voices: Voice[] = [];
  readonly #blips: Voice[] = [];
  #effects: Voice[] = [];
  #scratch = new Float32Array(0);
  #closed = false;

  constructor(timeline: Timeline, onError: ErrorListener) {
    this.#timeline = timeline;
    this.#onError = onError;
  }

  /** The frame from which nothing now known makes a sound. */
  get end(): number {
    return this.#voices.reduce((end, voice) => Math.max(end, voice.end), -Infinity);
  }

  /** From 0 to 1. */
  setVolume(bus: Bus, volume: number): void {
    if (volume === this.#volumes[bus].target) return;
    const frame = this.#timeline.reachable(-Infinity);
    const sounding = this.end > frame;
    this.#volumes[bus].set(volume, sounding ? frame : -Infinity);
    if (sounding) this.#timeline.changed(frame);
  }

  /** Decodes a short sound now, so that it is on time later. Playing it reports any fault. */
  preload(clip: Clip): void {
    Promise.resolve(clip)
      .then((source) => (source && !this.#closed ? this.#cache.load(source) : undefined))
      .catch(() => undefined);
  }

  /** Plays an effect. Short ones are cached; long ones are streamed. */
  play(clip: Clip, options: PlayOptions): Playing {
    const voice = this.#clip(clip, options);
    this.#effects = [...this.#effects.filter((effect) => !effect.finished), voice];
    if (this.#effects.length > EFFECT_VOICES) this.#effects.shift()?.stop(options.at);
    return voice;
  }

  /** Five blips ring at once; the sixth cuts off the first. */
  blip(clip: Clip, at: number): Playing {
    const voice = this.#clip(clip, { at, bus: 'blips', patienceMs: BLIP_PATIENCE_MS });
    if (this.#blips.push(voice) > BLIP_VOICES) this.#blips.shift()?.stop(at);
    return voice;
  }

  /** Plays music, ambience or a radio station without ever holding it whole. */
  stream(source: SoundSource, { at, bus, loop, offsetMs = 0, fadeInMs = 0 }: StreamOptions): Playing {
    const frame = this.#timeline.frameAt(at);
    return this.#add(bus, frame, fadeInMs, (signal) =>
      Promise.resolve(this.#streamFeed(source, { offsetMs, loop }, frame, signal)),
    );
  }

  /** For outputs: fills `out` with the mix from frame `from`. */
  render(out: Float32Array, from: number): void {
    if (this.#scratch.length < out.length) this.#scratch = new Float32Array(out.length);
    const scratch = this.#scratch.subarray(0, out.length);
    out.fill(0);
    for (const voice of this.#voices) voice.mixInto(out, from, scratch);
    limit(out);
  }

  /** For outputs: resolves once everything due before this frame has been loaded and decoded. */
  async fill(frame: number): Promise<void> {
    await Promise.all(this.#voices.map((voice) => voice.fill(frame)));
  }

  /** For outputs: frames before this one have been played. */
  release(frame: number): void {
    for (const voice of this.#voices) voice.release(frame);
    this.#sweep();
  }

  close(): void {
    this.#closed = true;
    for (const voice of this.#voices.splice(0)) voice.dispose();
    this.#cache.close();
  }

  #clip(clip: Clip, { at, bus, loop = false, patienceMs = Infinity }: PlayOptions): Voice {
    const frame = this.#timeline.frameAt(at);
    return this.#add(bus, frame, 0, async (signal) => {
      const source = await clip;
      if (!source || signal.aborted) return undefined;
      const sound = await this.#cache.load(source).catch((error: unknown) => {
        if (!signal.aborted) this.#onError(source.name, error);
        return undefined;
      });
      const start = this.#timeline.reachable(frame);
      if (!sound || start - frame > toFrames(patienceMs)) return undefined;
      if (sound !== 'long') return clipFeed(sound, start, loop);
      return this.#streamFeed(source, { offsetMs: 0, loop: loop ? WHOLE_FILE : undefined }, start, signal);
    });
  }

  #streamFeed(source: SoundSource, plan: Plan, frame: number, signal: AbortSignal): Feed | undefined {
    if (signal.aborted) return undefined;
    const blocks = decode(source, plan, signal);
    signal.addEventListener('abort', () => void blocks.return().catch(() => undefined));
    return new StreamFeed(blocks, { frame, keepTime: plan.offsetMs > 0 }, this.#timeline, (error) => {
      if (!signal.aborted) this.#onError(source.name, error);
    });
  }

  #add(
    bus: Bus,
    frame: number,
    fadeInMs: number,
    load: (signal: AbortSignal) => Promise<Feed | undefined>,
  ): Voice {
    const voice = new Voice(this.#timeline, { frame, level: this.#volumes[bus], fadeInMs }, load);
    if (this.#closed) voice.dispose();
    this.#sweep();
    this.#voices.push(voice);
    return voice;
  }

  #sweep(): void {
    for (const voice of this.#voices) if (voice.finished) voice.dispose();
    this.#voices = this.#voices.filter((voice) => !voice.finished);
  }
}
