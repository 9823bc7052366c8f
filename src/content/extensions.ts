import type { AssetKind } from './asset-ref.js';

/** The extensions a server says it uses, with dots, in probe order. Sprites may list `.webp.static`. */
export type ServerExtensions = Partial<Record<AssetKind, readonly string[]>>;

const KEYS = {
  icon: 'charicon_extensions',
  sprite: 'emote_extensions',
  button: 'emotions_extensions',
  background: 'background_extensions',
} as const;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function strings(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [];
}

/** Reads extensions.json. It is only a hint, so whatever is malformed is left out. */
export function parseExtensions(text: string): ServerExtensions {
  const json = parseJson(text);
  if (typeof json !== 'object' || json === null) return {};
  const lists = new Map<string, unknown>(Object.entries(json));
  return Object.fromEntries(
    Object.entries(KEYS).flatMap(([kind, key]) => {
      const extensions = strings(lists.get(key))
        .map((extension) => extension.trim().toLowerCase().replace(/^\.?/, '.'))
        .filter((extension) => /^\.[a-z\d]{1,5}(\.static)?$/.test(extension));
      return extensions.length > 0 ? [[kind, [...new Set(extensions)]]] : [];
    }),
  );
}

/** Reads characters.json, backgrounds.json or evidence.json: an array of names. */
export function parseNameArray(text: string): string[] {
  return strings(parseJson(text)).filter((name) => name !== '');
}
