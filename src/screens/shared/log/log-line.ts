import type { Icon } from '../../../ui/icons.js';
import type { Ink } from './inks.js';

export interface LogPart {
  readonly text: string;
  readonly ink?: Ink;
  readonly bold?: boolean;
  /** Somebody else's name, which an AO2 theme may colour. */
  readonly isName?: boolean;
}

/** What one entry says and how it stands out, in any theme and at any width. */
export interface LogLine {
  readonly parts: readonly LogPart[];
  readonly icon?: Icon;
  /** The colour of the icon. */
  readonly tone?: Ink;
  /** Lays a band of this colour behind the line. */
  readonly band?: Ink;
}

export interface LogEntry {
  /** Wall-clock time in ms, or NaN if it has none. */
  readonly at: number;
  readonly queued?: boolean;
  /** It may change once the speaker's char.ini arrives. */
  readonly showname?: string;
}

export interface LogSource<Entry extends LogEntry> {
  /** The view's name and the words of its empty state, marked with `msg`. */
  readonly label: string;
  readonly empty: string;
  readonly icon: Icon;
  /** It may grow, shrink or be replaced between passes. */
  entries(): readonly Entry[];
  describe(entry: Entry): LogLine;
  /** What else `describe` reads. Lines are described again when one of these is no longer the same value. */
  inputs(): readonly unknown[];
}

export function textOf({ parts }: LogLine): string {
  return parts.map(({ text }) => text).join('');
}

export function clockTime(at: number): string {
  return Number.isNaN(at) ? '' : new Date(at).toTimeString().slice(0, 5);
}

/** Finds a phrase as it was typed, in any case and with any spacing. Undefined for a blank one. */
export function phrasePattern(query: string): RegExp | undefined {
  const literal = query.trim().replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return literal === '' ? undefined : new RegExp(literal.replace(/\s+/g, '\\s+'), 'giu');
}
