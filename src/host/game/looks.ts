/** Text as it looks to a reader, whatever it is made of. */

/** Cyrillic and Greek letters, small capitals and digits, under the Latin letter that they are drawn like. */
const DRAWN_LIKE: Readonly<Record<string, string>> = {
  a: 'аαᴀɑ',
  b: 'вβʙ',
  c: 'сϲᴄ',
  d: 'ԁᴅ',
  e: 'еεᴇ',
  f: 'ꜰϝ',
  h: 'нһʜ',
  i: 'іιɪıӏl1',
  k: 'кκᴋ',
  m: 'мμᴍ',
  n: 'ηɴ',
  o: 'оοօᴏ0',
  p: 'рρᴘ',
  r: 'гʀ',
  s: 'ѕꜱ',
  t: 'тτᴛ',
  v: 'νѵᴠ',
  x: 'хχ',
  y: 'уʏ',
  z: 'ζᴢ',
};

const LOOKALIKES = new Map(
  Object.entries(DRAWN_LIKE).flatMap(([latin, others]) =>
    Array.from(others, (other) => [other, latin] as const),
  ),
);

export const lettersLike = (letter: string): string => DRAWN_LIKE[letter] ?? '';

/** Without letter case, accents, width, styling or anything invisible. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

/** The words of a name as they look. */
export const wordsOf = (text: string): string[] =>
  plain(text)
    .replace(/./gu, (letter) => LOOKALIKES.get(letter) ?? letter)
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const lookOf = (text: string): string => wordsOf(text).join('') || plain(text).trim();
