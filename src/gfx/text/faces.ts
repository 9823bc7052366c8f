import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GlobalFonts } from '@napi-rs/canvas';

interface Face {
  readonly family: string;
  readonly weight: number;
  readonly file: string;
  /** A pattern for the characters that call for this face. */
  readonly fallbackFor?: string;
}

const folder = new URL('../../../fonts/', import.meta.url);
const faces = JSON.parse(readFileSync(new URL('faces.json', folder), 'utf8')) as readonly Face[];
const fallbacks = faces.flatMap((face) =>
  face.fallbackFor ? [{ face, pattern: new RegExp(face.fallbackFor, 'u') }] : [],
);
const registered = new Set<Face>();

/** Faces load on first use: together they would cost every launch a fifth of a second. */
function register(face: Face): string {
  const alias = `Assize ${face.family}`;
  if (!registered.has(face)) {
    registered.add(face);
    const path = fileURLToPath(new URL(face.file, folder));
    GlobalFonts.registerFromPath(path, alias, { weight: String(face.weight) });
  }
  return alias;
}

/** A CSS family list that can show `text`. `family` is one of ours, or else installed or added by a theme. */
export function familiesFor(family: string, text: string): string {
  const own = faces.filter((face) => face.family === family).map(register);
  const base = faces.filter((face) => face.family === 'sans').map(register);
  const extra = fallbacks.filter(({ pattern }) => pattern.test(text)).map(({ face }) => register(face));
  const names = new Set([own[0] ?? family.replace(/["\\]/g, ''), ...base, ...extra]);
  return [...names].map((name) => `"${name}"`).join(', ');
}

/** Makes a font file of a theme or a base available under its own family name. False if it is no font. */
export function addFont(file: Uint8Array): boolean {
  return GlobalFonts.register(Buffer.from(file.buffer, file.byteOffset, file.byteLength)) !== null;
}
