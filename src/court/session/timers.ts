import type { ServerPacketOf } from '../../protocol/server-packets.js';

export interface Timer {
  readonly visible: boolean;
  /** When it reaches zero, if it is running. */
  readonly endsAt: number | null;
  /** What is left while it is not running. */
  readonly pausedMs: number;
}

export const IDLE_TIMERS: readonly Timer[] = Array.from({ length: 5 }, () => ({
  visible: false,
  endsAt: null,
  pausedMs: 0,
}));

export function timeLeft(timer: Timer, now: number): number {
  return timer.endsAt === null ? timer.pausedMs : Math.max(0, timer.endsAt - now);
}

/** `sentAt` is when the server is thought to have sent the packet. */
export function updateTimer(timer: Timer, { action, ms }: ServerPacketOf<'TI'>, sentAt: number): Timer {
  if (action === 'show' || action === 'hide') return { ...timer, visible: action === 'show' };
  return { ...timer, endsAt: action === 'run' && ms > 0 ? sentAt + ms : null, pausedMs: Math.max(0, ms) };
}
