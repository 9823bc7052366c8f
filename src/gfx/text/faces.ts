import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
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

/** Letters and marks that the `sans` face is known to have: most of Latin and Cyrillic, and common punctuation. */
const IN_SANS = /^[\s!-~¡-ňŊ-žЀ-џ–—‘’“”•…‹›№←-↓]*$/;
/** Where the canvas package looks when it loads the system's fonts itself. */
const USER_FONTS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  win32: [join(homedir(), 'AppData/Local/Microsoft/Windows/Fonts')],
  darwin: ['/Library/Fonts', join(homedir(), 'Library/Fonts')],
  linux: [join(homedir(), '.fonts')],
};
/** The command line sets this variable, since reading every installed font is a large part of a launch. */
let systemFontsPutOff = Boolean(process.env['DISABLE_SYSTEM_FONTS_LOAD']);

export function loadSystemFonts(): void {
  if (!systemFontsPutOff) return;
  systemFontsPutOff = false;
  const fonts = GlobalFonts as unknown as { enableSystemFonts(folders: readonly string[]): void };
  fonts.enableSystemFonts(USER_FONTS[process.platform] ?? []);
}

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
  if (own.length === 0 || !IN_SANS.test(text)) loadSystemFonts();
  const base = faces.filter((face) => face.family === 'sans').map(register);
  const extra = fallbacks.filter(({ pattern }) => pattern.test(text)).map(({ face }) => register(face));
  const names = new Set([own[0] ?? family.replace(/["\\]/g, ''), ...base, ...extra]);
  return [...names].map((name) => `"${name}"`).join(', ');
}

/** Makes a font file of a theme or a base available under its own family name. False if it is no font. */
export function addFont(file: Uint8Array): boolean {
  loadSystemFonts();
  return GlobalFonts.register(Buffer.from(file.buffer, file.byteOffset, file.byteLength)) !== null;
}
