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

/** One URL at which an asset may be. */
export interface Candidate {
  readonly spelling: Spelling;
  /** Empty when the spelling has its own extension. */
  readonly format: string;
  readonly lowerCase: boolean;
  /** The whole path in the server's own letters, where a listing gave it. */
  readonly listed?: string;
}

/** The character, background or pack that a path lies in. */
export function homeOf(path: string): string {
  return path.split('/').slice(0, -1).slice(0, 2).join('/');
}

export function urlUnder(origin: string, path: string): string {
  return origin + path.toWellFormed().split('/').map(encodeURIComponent).join('/');
}

export function urlOf(origin: string, { spelling, format, lowerCase, listed }: Candidate): string {
  return urlUnder(origin, listed ?? (lowerCase ? spelling.path.toLowerCase() : spelling.path) + format);
}
