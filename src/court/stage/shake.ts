import type { Moment } from './moment.js';
import { type Drift, NO_DRIFT } from './scene.js';

const SHAKE_MS = 300;
const STOPS = 15;
/** In viewport heights. */
const REACH = 7 / 192;

/** From -1 to 1, and always the same for a seed, so that a replay shakes as the original did. */
function scatter(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return (bits ^ (bits >>> 16)) / 2 ** 31;
}

/** Where a shake that began at `start` has put one of the things that move, each of which has its own `track`. */
export function shakeDrift(moment: Moment, start: number | undefined, track: number): Drift {
  if (start === undefined) return NO_DRIFT;
  const position = moment.progress(start, SHAKE_MS) * STOPS;
  if (position === STOPS) return NO_DRIFT;
  const stop = Math.floor(position);
  const along = (axis: number): number => {
    const at = (index: number): number =>
      index === STOPS ? 0 : REACH * scatter(Math.round(start) * 1021 + track * 64 + index * 2 + axis + 1);
    return at(stop) + (at(stop + 1) - at(stop)) * (position - stop);
  };
  return { x: along(0), y: along(1) };
}
