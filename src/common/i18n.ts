/** Translations, keyed by their English text. */
export type Catalogue = Readonly<Record<string, string>>;

let translations = new Map<string, string>();
let originals = new Map<string, string>();

export function useCatalogue(catalogue: Catalogue): void {
  translations = new Map(Object.entries(catalogue));
  originals = new Map([...translations].map(([english, text]) => [text, english]));
}

type Values = Readonly<Record<string, string | number>>;

/** The text in the player's language, filled in. */
export function t(english: string, values?: Values): string {
  return fillIn(translations.get(english) ?? english, values);
}

/** Replaces each `{name}` by its value. */
export function fillIn(text: string, values?: Values): string {
  return values ? text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)) : text;
}

/** Marks text in a table for the catalogue. It goes through `t` where it is shown. */
export function msg(english: string): string {
  return english;
}

/** The English behind what `t` gave. Ids are made from it, so that focus and state outlast a change of language. */
export function untranslated(text: string): string {
  return originals.size === 0 ? text : (originals.get(text) ?? text);
}
