import * as v from 'valibot';
import type { StoredFile } from '../storage/stored-file.js';
import { lettersLike, plain } from './looks.js';

const STAND_INS: Readonly<Record<string, string>> = { a: '4@', e: '3', i: '!', l: '1', s: '5$', t: '7' };
const LETTER = '[\\p{L}\\p{N}]';
const GAP = '[^\\p{L}\\p{N}]';
/** These are written without spaces, so a word in them has no edges to look for. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function classOf(letter: string): string {
  // An l is a letter of its own here, or "fail" would catch "fall".
  return `[${letter}${lettersLike(letter).replace('l', '')}${STAND_INS[letter] ?? ''}]`;
}

/** A word as written, drawn out ("baaad") or spelt out ("b.a.d"). */
function patternOf(word: string): string {
  const runs = plain(word).match(/([\p{L}\p{N}])\1*/gu) ?? [];
  const classes = runs.map((run) => Array.from(run, classOf));
  const together = classes.map((same) => `${same[0] ?? ''}{${same.length},12}`).join('');
  return `(?:${together}|${classes.flat().join(`${GAP}{1,3}`)})`;
}

function compile(entry: string): RegExp | undefined {
  const parts = entry
    .split('*')
    .map((part) => part.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [])
    .filter((words) => words.length > 0);
  const body = parts.map((words) => words.map(patternOf).join(`${GAP}{0,3}`)).join(`${LETTER}{0,12}`);
  if (body === '') return undefined;
  const open = UNSPACED.test(entry);
  const [before, after] = [open || entry.startsWith('*'), open || entry.endsWith('*')];
  return new RegExp(`${before ? '' : `(?<!${LETTER})`}${body}${after ? '' : `(?!${LETTER})`}`, 'u');
}

/** Words that may not be said: those in the settings, and those that moderators have added. */
export class WordFilter {
  #compiled: { from: readonly string[]; patterns: [string, RegExp | undefined][] } | undefined;

  private constructor(
    private readonly file: StoredFile<string[]>,
    private readonly settings: { readonly filtered_words: readonly string[] },
    public added: string[],
  ) {}

  static async load(file: StoredFile<string[]>, settings: WordFilter['settings']): Promise<WordFilter> {
    return new WordFilter(
      file,
      settings,
      (await file.load((data) => v.parse(v.array(v.string()), data))) ?? [],
    );
  }

  get empty(): boolean {
    return this.added.length === 0 && this.settings.filtered_words.length === 0;
  }

  /** The entry that this text falls foul of, if any. */
  find(text: string): string | undefined {
    if (this.empty) return undefined;
    const from = this.settings.filtered_words;
    if (this.#compiled?.from !== from)
      this.#compiled = { from, patterns: [...from, ...this.added].map((entry) => [entry, compile(entry)]) };
    const look = plain(text);
    return this.#compiled.patterns.find(([, pattern]) => pattern?.test(look))?.[0];
  }

  /** In force at once; resolves to whether it reached the disk. */
  replace(added: string[]): Promise<boolean> {
    this.#compiled = undefined;
    return this.file.save((this.added = added));
  }
}
