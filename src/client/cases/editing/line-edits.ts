/** What an author does to whole lines. */
import {
  BLANK_LINE,
  type Case,
  type Id,
  isStatement,
  type Line,
  newLine,
  newStatement,
} from '../../../case/case.js';
import { allLines, linesAt, type Place, withLines } from '../../../case/edit.js';
import { sameName } from '../../../case/names.js';

/** A case, and where an edit leaves the author. */
export interface Edited {
  readonly value: Case;
  readonly at: Id;
}

/** Lines that follow each other in one list. With none, it is the gap before `start`. */
export interface Span {
  readonly place: Place;
  readonly start: number;
  readonly lines: readonly Line[];
}

/** Where the author is among the endings, when at none of their lines. */
export const ENDINGS: Id = '#endings';

/** What stays as it is while one speaker goes on talking. */
const BEARING = [
  ...['who', 'emote', 'narrator', 'side', 'showname', 'color', 'flip', 'blips', 'desk', 'x', 'y'],
  ...['with', 'withEmote', 'withX', 'withY', 'withFlip', 'behind'],
] as const satisfies readonly (keyof Line)[];

export const bearingOf = (line: Line): Partial<Line> =>
  Object.fromEntries(BEARING.map((key) => [key, line[key]]));

/** How a role stood when it last spoke before this line. */
export function bearingBefore(value: Case, id: Id, who: string): Partial<Line> {
  const lines = allLines(value).map(({ line }) => line);
  const earlier = lines.slice(
    0,
    lines.findIndex((line) => line.id === id),
  );
  return { ...bearingOf(earlier.findLast((line) => sameName(line.who, who)) ?? BLANK_LINE), who };
}

export const copyOf = (line: Line): Line => (isStatement(line) ? newStatement(line) : newLine(line));

export const gapAfter = ({ place, start, lines }: Span): Span => ({
  place,
  start: start + lines.length,
  lines: [],
});

export const endOf = (value: Case, place: Place): Span => ({
  place,
  start: linesAt(value, place).length,
  lines: [],
});

function holderOf(place: Place): Id {
  if ('owner' in place) return place.owner;
  return place.part === 'pressed' ? place.statement : (place.scene ?? ENDINGS);
}

/** Leaves the author at the last of the new lines or, with none, beside where the old ones were. */
export function replaceLines(value: Case, { place, start, lines }: Span, added: readonly Line[]): Edited {
  const all = linesAt(value, place).toSpliced(start, lines.length, ...added);
  const at = (added.at(-1) ?? all[start - 1] ?? all[start])?.id ?? holderOf(place);
  return { value: withLines(value, place, all), at };
}

/** One step up or down their list. At its end, nothing changes. */
export function shiftLines(value: Case, { place, start, lines }: Span, step: 1 | -1): Case {
  const rest = linesAt(value, place).toSpliced(start, lines.length);
  const to = start + step;
  return to < 0 || to > rest.length ? value : withLines(value, place, rest.toSpliced(to, 0, ...lines));
}

/** To just before a line of any list, or with none to its end. Lines cannot be moved into themselves. */
export function moveLines(value: Case, span: Span, place: Place, before?: Id): Edited {
  const own = span.lines.find(({ id }) => id === before || id === holderOf(place));
  if (own) return { value, at: own.id };
  const without = replaceLines(value, span, []).value;
  const all = linesAt(without, place);
  const start = before === undefined ? all.length : all.findIndex(({ id }) => id === before);
  return replaceLines(without, { place, start, lines: [] }, span.lines);
}
