import { splitLines } from './ini.js';

/** One name a line, as in iniswaps.ini and iniswap.txt. Blank lines and repeats are dropped. */
export function parseNameList(text: string): string[] {
  const names = splitLines(text).map((line) => line.trim());
  return [...new Set(names)].filter((name) => name !== '');
}

export interface ListedSound {
  readonly file: string;
  readonly label: string;
}

/** soundlist.ini: `file` or `file = label` on each line. */
export function parseSoundList(text: string): ListedSound[] {
  return parseNameList(text).flatMap((line) => {
    const equals = line.includes('=') ? line.indexOf('=') : line.length;
    const file = line.slice(0, equals).trim();
    return file === '' ? [] : { file, label: line.slice(equals + 1).trim() || file };
  });
}
