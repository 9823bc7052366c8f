/** Translations, keyed by their English text. */
export type Catalogue = Readonly<Record<string, string>>;

let catalogue = new Map<string, string>();

export function useCatalogue(next: Catalogue): void {
  catalogue = new Map(Object.entries(next));
}

/** The text in the player's language, with each `{name}` replaced by its value. */
export function t(english: string, values?: Readonly<Record<string, string | number>>): string {
  const text = catalogue.get(english) ?? english;
  return values ? text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)) : text;
}

/** Marks text in a table for the catalogue. It goes through `t` where it is shown. */
export function msg(english: string): string {
  return english;
}
