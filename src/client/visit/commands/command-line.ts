import type { Syntax } from '../../../protocol/dialects/dialect.js';

/** What a player fills in. `quoted` is `text` for a command that splits its arguments as a shell does. */
export type Blank =
  'id' | 'ipid' | 'number' | 'other' | 'timer' | 'time' | 'choice' | 'side' | 'text' | 'quoted';

export type Answers = Partial<Record<Blank, string>>;

const BLANK = /\{(\w+)\}/g;

function templateOf(syntax: Syntax): string {
  return typeof syntax === 'string' ? syntax : syntax.ic;
}

export function blanksOf(syntax: Syntax): Blank[] {
  return [...new Set([...templateOf(syntax).matchAll(BLANK)].map(([, name]) => name as Blank))];
}

/** `5` is minutes; `1:30` and `1:00:00` read as on a clock. Every family takes the `hh:mm:ss` that this gives. */
function clockTime(text: string): string | undefined {
  if (!/^\d{1,4}(:[0-5]\d){0,2}$/.test(text)) return undefined;
  const parts = text.includes(':') ? text.split(':') : [text, '0'];
  const seconds = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  return seconds > 0 && seconds < 86_400 ? new Date(seconds * 1000).toISOString().slice(11, 19) : undefined;
}

/** An answer as exactly one argument, or undefined if it cannot be one. Free text only ever ends a line. */
export function argument(blank: Blank, answer = ''): string | undefined {
  const text = answer.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (text === '') return undefined;
  switch (blank) {
    case 'text':
      return text;
    case 'quoted':
      return `"${text.replace(/["\\]/g, '\\$&')}"`;
    case 'time':
      return clockTime(text);
    case 'choice':
    case 'side':
      return /^[^ "'\\]+$/.test(text) ? text : undefined;
    default:
      return /^\d{1,9}$/.test(text) ? text : undefined;
  }
}

/** Undefined while a blank has no usable answer. */
export function commandLines(syntax: Syntax, answers: Answers): string[] | undefined {
  if (blanksOf(syntax).some((blank) => argument(blank, answers[blank]) === undefined)) return undefined;
  return templateOf(syntax)
    .replace(BLANK, (_, blank: Blank) => argument(blank, answers[blank]) ?? '')
    .split('\n');
}
