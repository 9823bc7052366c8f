import { msg, t } from '../../common/i18n.js';
import type { Caret } from '../listener.js';
import { wordAround } from '../text-edit.js';

/** A secret field gives its dots as its text, so its letters never come here. */
export interface FieldState extends Caret {
  readonly text: string;
}

/** Synthesisers take these for pauses, and say nothing for one alone. */
const NAMES: Readonly<Record<string, string>> = {
  ' ': msg('space'),
  '\n': msg('new line'),
  '.': msg('full stop'),
  ',': msg('comma'),
  '!': msg('exclamation mark'),
  '?': msg('question mark'),
  ':': msg('colon'),
  ';': msg('semicolon'),
  "'": msg('apostrophe'),
  '"': msg('quote'),
  '`': msg('backtick'),
  '-': msg('dash'),
  _: msg('underscore'),
  '|': msg('bar'),
  '(': msg('open parenthesis'),
  ')': msg('close parenthesis'),
  '[': msg('open bracket'),
  ']': msg('close bracket'),
  '{': msg('open brace'),
  '}': msg('close brace'),
  '<': msg('less than'),
  '>': msg('greater than'),
  '•': msg('hidden character'),
};

function named(text: string): string {
  const name = Object.hasOwn(NAMES, text) ? NAMES[text] : undefined;
  return name === undefined ? text : t(name);
}

/** What was just typed, or the word that a space has finished. */
export function echoTyping(before: FieldState, { text, caret }: FieldState): string {
  const start = Math.min(before.caret, before.anchor);
  const typed = text.slice(start, caret);
  return (typed === ' ' ? /\S+$/.exec(text.slice(0, start))?.[0] : undefined) ?? named(typed);
}

/** What a key did to a field: deleted, replaced, selected or moved. */
export function echoKey(before: FieldState, after: FieldState, key: string): string {
  const { text, caret, anchor } = after;
  const lost = before.text.length - text.length;
  if (lost > 0 && (key === 'backspace' || key === 'delete'))
    return t('{text} deleted', { text: named(before.text.slice(caret, caret + lost)) });
  if (text !== before.text) return key === 'enter' ? echoTyping(before, after) : text || t('empty');
  if (caret === before.caret && anchor === before.anchor) return '';
  if (caret !== anchor)
    return t('{text} selected', {
      text: named(text.slice(Math.min(caret, anchor), Math.max(caret, anchor))),
    });
  if (key === 'up' || key === 'down') return text.slice(caret).split('\n', 1).join('') || t('end');
  const graphemes = new Intl.Segmenter();
  const here = graphemes.segment(text).containing(caret)?.segment;
  if (here === undefined) return t('end');
  const passed = text.slice(Math.min(caret, before.caret), Math.max(caret, before.caret));
  const leapt = [...graphemes.segment(passed)].length > 1;
  return named(leapt ? text.slice(...wordAround(text, caret > before.caret ? caret - 1 : caret)) : here);
}
