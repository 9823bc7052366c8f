// What the keys and the buttons of a script do to its lines.
import { BLANK_LINE, type Case, isSpoken, isStatement, type Line, newLine } from '../../../../case/case.js';
import { findLine, linesAt, type Place, type PlacedLine } from '../../../../case/edit.js';
import { lettersOf, matchCharacter } from '../../../../case/import/match-character.js';
import { importScript } from '../../../../case/import/script.js';
import { characterOf, itemNamed, roleNamed } from '../../../../case/names.js';
import {
  bearingBefore,
  bearingOf,
  copyOf,
  type Edited,
  endOf,
  gapAfter,
  replaceLines,
  type Span,
} from '../../../../client/cases/editing/line-edits.js';
import { pasteScript, scriptText, withPartsOf } from '../../../../client/cases/editing/merge.js';
import { t } from '../../../../common/i18n.js';
import type { Clipboard } from '../../../../ui/ui.js';
import { addRole } from '../cast.js';
import { askCasting } from '../casting.js';
import type { Desk } from '../desk.js';

/** The system's clipboard holds only words, so the rest of what was copied waits here, for any open case. */
let copied: { readonly text: string; readonly lines: readonly Line[]; readonly from: Case } | undefined;

export function applyAndType(desk: Desk, edited: Edited): void {
  desk.editor.apply(edited);
  desk.wantsFocus = true;
}

/** A new line in the gap, whose speaker stands as in `like`. */
export function addLine(desk: Desk, gap: Span, like: Line = BLANK_LINE, set: Partial<Line> = {}): void {
  applyAndType(desk, replaceLines(desk.editor.value, gap, [newLine({ ...bearingOf(like), ...set })]));
}

export function addAtEnd(desk: Desk, place: Place): void {
  const { value, line } = desk.editor;
  addLine(desk, endOf(value, place), linesAt(value, place).at(-1) ?? line?.line);
}

/** From a statement into what pressing it brings out, and from any other line of a scene to a new statement. */
export function branch(desk: Desk, { line, place }: PlacedLine): void {
  const { value } = desk.editor;
  const { scene } = place;
  if (scene === undefined) return;
  const statement = place.part === 'pressed' ? findLine(value, place.statement) : undefined;
  if (isStatement(line)) addLine(desk, endOf(value, { part: 'pressed', scene, statement: line.id }), line);
  else if (statement)
    addLine(desk, { place: statement.place, start: statement.index + 1, lines: [] }, statement.line);
  else addAtEnd(desk, { part: 'statements', scene });
}

/** They stand as they last did. */
export function setSpeaker({ editor }: Desk, { id }: Line, who: string, set: Partial<Line> = {}): void {
  editor.changeLine(id, { ...bearingBefore(editor.value, id, who), pre: null, ...set });
}

export function stepSpeaker(desk: Desk, line: Line, step: 1 | -1): void {
  const { value } = desk.editor;
  const names = ['', ...value.cast.map(({ name }) => name)];
  const index = names.indexOf(roleNamed(value, line.who)?.name ?? '');
  setSpeaker(desk, line, names.at((index + step) % names.length) ?? '');
}

/** Takes a `Name: ` that has just been typed for the line's speaker, who joins the cast if need be. */
export function takeSpeaker(desk: Desk, line: Line, typed: string, folders: readonly string[]): boolean {
  const name = /^([^:]+): $/.exec(typed)?.[1]?.trim();
  if (name === undefined) return false;
  // "I told Cook: " holds a name, but is not one.
  const isMeant = (match: string): boolean => lettersOf(match).includes(lettersOf(name));
  const only = (names: readonly string[]): string | undefined => {
    const [first, second] = matchCharacter(name, names).filter(isMeant);
    return second === undefined ? first : undefined;
  };
  const { value } = desk.editor;
  const roles = value.cast.map((role) => role.name);
  const [known, folder] = [only([...roles, t('Narrator')]), only(folders)];
  const meant = known ?? folder;
  if (meant === undefined) return false;
  const role = roles.find((one) => (known === undefined ? characterOf(value, one) : one) === meant);
  desk.editor.typing(`speaker ${line.id}`, () => {
    const who = role ?? (known === undefined ? addRole(desk, meant).name : '');
    setSpeaker(desk, line, who, { says: line.says.slice(typed.length) });
  });
  return true;
}

export function copyLines({ editor }: Desk, clipboard: Clipboard, { lines }: Span): void {
  copied = { text: scriptText(lines), lines, from: editor.value };
  clipboard.write(copied.text);
}

/** Just the roles and the items that these lines name. */
function partsFor(from: Case, lines: readonly Line[], into: Case): Case {
  const all = lines.flatMap((line) => (isStatement(line) ? [line, ...line.pressed] : [line]));
  const roles = new Set(all.flatMap((line) => [line.who, line.with]).map((name) => roleNamed(from, name)));
  const names = all.flatMap((line) => [line.shows, line.enters, isStatement(line) ? line.answer : '']);
  const items = new Set(names.map((name) => itemNamed(from, name)));
  return {
    ...into,
    cast: from.cast.filter((role) => roles.has(role)),
    evidence: from.evidence.filter((item) => items.has(item)),
  };
}

/** Whether a line holds nothing that would be missed. */
export function isBlank(line: Line): boolean {
  const { says, background, music, banner, enters, shows, shout, tip, note } = line;
  const held = isStatement(line) && line.pressed.length + line.answer.length > 0;
  return !held && [says, background, music, banner, enters, shows, shout, tip, note].join('') === '';
}

/** Pastes copied lines or a plain script. Returns false for words that belong in the field. */
export function pasteLines(
  desk: Desk,
  clipboard: Clipboard,
  span: Span,
  folders: readonly string[],
): boolean {
  const { value } = desk.editor;
  const text = clipboard.read().replaceAll('\r\n', '\n');
  const target = span.lines.every(isBlank) ? span : gapAfter(span);
  if (text === copied?.text) {
    const { from, lines } = copied;
    applyAndType(
      desk,
      replaceLines(withPartsOf(value, partsFor(from, lines, value)), target, lines.map(copyOf)),
    );
    return true;
  }
  if (!text.includes('\n')) return false;
  const script = importScript(text, folders, value.cast);
  if (!script.value.scenes.some(({ lines }) => lines.some((line) => isSpoken(line) && line.who !== '')))
    return false;
  applyAndType(desk, pasteScript(value, target, script.value));
  askCasting(desk, script.unmatched);
  return true;
}
