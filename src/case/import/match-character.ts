/** Which character folder a typed name means. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for every way of typing one name. */
export const lettersOf = (name: string): string => wordsOf(name).join('') || name;

const within = (some: readonly string[], all: readonly string[]): boolean =>
  some.length > 0 && some.every((word) => all.includes(word));

/** The folders that fit best: one for a match, and none or several for a question. */
export function matchCharacter(name: string, folders: readonly string[]): string[] {
  const words = wordsOf(name);
  const tests: ((folder: string) => boolean)[] = [
    (folder) => folder === name,
    (folder) => lettersOf(folder) === lettersOf(name),
    (folder) => within(words, wordsOf(folder)) || within(wordsOf(folder), words),
  ];
  for (const test of tests) {
    const fitting = folders.filter(test);
    if (fitting.length > 0) return fitting;
  }
  return [];
}
