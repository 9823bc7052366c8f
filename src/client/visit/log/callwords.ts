/** The first of the player's callwords in some text. As in AO2, case is ignored and part of a word counts. */
export function findCallword(text: string, callwords: readonly string[]): string | undefined {
  const fold = (words: string): string => words.normalize().toLowerCase();
  return callwords.find((word) => word.trim() !== '' && fold(text).includes(fold(word.trim())));
}
