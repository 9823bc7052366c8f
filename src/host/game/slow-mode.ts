import { refuse } from '../problems.js';
import type { Player } from './player.js';

/** The least time between one player's lines in an area. */
export interface SlowMode {
  readonly ms: number;
  /** A moderator's binds CMs too, since anyone may become one, and only a moderator lifts it. */
  readonly imposed: boolean;
}

/** Runs something that others will read, if slow mode allows. What is refused uses up no turn. */
export function inTurn<T>(player: Player, speak: () => T): T {
  const { slowMode, managers } = player.area;
  const now = performance.now();
  if (slowMode && !player.moderator && (slowMode.imposed || !managers.has(player))) {
    const seconds = Math.ceil((player.spokeAt + slowMode.ms - now) / 1000);
    if (seconds > 0) refuse(`Slow mode is on here. You may speak again in ${seconds} s.`);
  }
  const result = speak();
  player.spokeAt = now;
  return result;
}
