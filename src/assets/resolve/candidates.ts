import type { AssetKind, Spelling } from '../../content/asset-ref.js';

const SOUNDS = ['.opus', '.ogg', '.mp3', '.wav'];
const SMALL_PICTURES = ['.png', '.webp', '.gif', '.apng', '.avif'];

/** Every extension tried for a kind. Animated formats come before PNG, as in the AO2 client. */
export const FORMATS: Record<AssetKind, readonly string[]> = {
  sprite: ['.webp', '.apng', '.gif', '.png', '.avif'],
  misc: ['.webp', '.apng', '.gif', '.png', '.avif'],
  background: ['.webp', '.apng', '.gif', '.png', '.avif', '.jpg'],
  icon: SMALL_PICTURES,
  button: SMALL_PICTURES,
  evidence: [...SMALL_PICTURES, '.jpg'],
  sound: SOUNDS,
  blip: SOUNDS,
  music: [...SOUNDS, '.flac'],
  text: [],
};

export interface Candidate {
  readonly spelling: Spelling;
  /** Empty when the spelling has its own extension. */
  readonly format: string;
  readonly lowerCase: boolean;
}

export type Waves = [guess: Candidate[], likely: Candidate[], rest: Candidate[]];

/** How a sprite is named: `(a)X`, `(a)/X` or `X`. */
export type Shape = 'prefixed' | 'nested' | 'bare';

/** What a server is expected to have. */
export interface Expectation {
  /** Best first. */
  readonly likely: readonly string[];
  readonly unlikely: readonly string[];
  readonly lowerCase: boolean;
  /** The folder has been found in this case, so no path through it can be in the other. */
  readonly caseKnown?: boolean;
  readonly shape?: Shape;
}

export function shapeOf({ path }: Spelling): Shape {
  if (/\/\([abc]\)\//.test(path)) return 'nested';
  return /\/\([abc]\)/.test(path) ? 'prefixed' : 'bare';
}

export function urlOf(origin: string, { spelling, format, lowerCase }: Candidate): string {
  const path = (lowerCase ? spelling.path.toLowerCase() : spelling.path) + format;
  return origin + path.toWellFormed().split('/').map(encodeURIComponent).join('/');
}

/**
 * Everything to ask a server for, in waves: the one best guess, then the likely, then the rest. Within a
 * wave the order is the ladder's, so a bare `X` never beats an `(a)X` that is in a likely format.
 */
export function planWaves(spellings: readonly Spelling[], expected: Expectation): Waves {
  const ladder = spellings.toSorted(
    (a, b) => Number(shapeOf(b) === expected.shape) - Number(shapeOf(a) === expected.shape),
  );
  const cases = expected.caseKnown ? [expected.lowerCase] : [expected.lowerCase, !expected.lowerCase];
  const likely: Candidate[] = [];
  const rest: Candidate[] = [];
  for (const spelling of ladder) {
    const formats = spelling.exact ? [''] : [...expected.likely, ...expected.unlikely];
    const hasCapitals = spelling.path !== spelling.path.toLowerCase();
    for (const lowerCase of hasCapitals ? cases : [true]) {
      const likelyCount =
        hasCapitals && lowerCase !== expected.lowerCase ? 1 : Math.max(1, expected.likely.length);
      formats.forEach((format, rank) =>
        (rank < likelyCount ? likely : rest).push({ spelling, format, lowerCase }),
      );
    }
  }
  return [likely.slice(0, 1), likely.slice(1), rest];
}
