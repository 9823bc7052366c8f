import { t } from '../../common/i18n.js';
import { caretAt, lineIndexAt, offsetAt } from '../../gfx/text/caret.js';
import type { TextLayout } from '../../gfx/text/layout.js';
import { chordOf, type KeyEvent } from '../input.js';
import type { TextEdit } from '../text-edit.js';
import type { Ui } from '../ui.js';
import type { MenuItem } from './menu.js';

export interface EditRules {
  readonly multiline?: boolean;
  /** One paragraph that runs on to further lines. Up and Down past its ends are left for the caller. */
  readonly wraps?: boolean;
  /** Shown as dots, and never copied. */
  readonly secret?: boolean;
  /** In UTF-16 units. What would not fit is left out. */
  readonly maxLength?: number;
}

const DEFAULT_MAX_LENGTH = 16_384;

/** Applies the typing or editing key of this pass to the focused field, and consumes it. */
export function editWithKeys(ui: Ui, edit: TextEdit, layout: TextLayout, rules: EditRules): void {
  const { event } = ui;
  if (event?.type === 'text') {
    insert(edit, event.text, rules, true);
    ui.consume();
  } else if (event?.type === 'key' && (move(edit, layout, event, rules) || change(ui, edit, event, rules))) {
    ui.consume();
  }
}

/** The clipboard commands, for both the keys and the context menu. */
export function editCommands(ui: Ui, edit: TextEdit, rules: EditRules): MenuItem[] {
  const disabled = edit.selected === '' || rules.secret === true;
  const copy = (): void => ui.clipboard.write(edit.selected);
  const cut = (): void => {
    copy();
    edit.insert('');
  };
  return [
    { label: t('Undo'), chord: 'ctrl+z', run: () => edit.undo() },
    { label: t('Redo'), chord: 'ctrl+shift+z', run: () => edit.redo() },
    { label: t('Cut'), chord: 'ctrl+x', disabled, separated: true, run: cut },
    { label: t('Copy'), chord: 'ctrl+c', disabled, run: copy },
    { label: t('Paste'), chord: 'ctrl+v', run: () => insert(edit, ui.clipboard.read(), rules, false) },
    { label: t('Select all'), chord: 'ctrl+a', separated: true, run: () => edit.selectAll() },
  ];
}

const ALIASES: Readonly<Record<string, string>> = {
  'ctrl+y': 'ctrl+shift+z',
  'shift+insert': 'ctrl+v',
  'ctrl+insert': 'ctrl+c',
  'shift+delete': 'ctrl+x',
};

function insert(edit: TextEdit, text: string, rules: EditRules, typed: boolean): void {
  const room = (rules.maxLength ?? DEFAULT_MAX_LENGTH) - edit.text.length + edit.selected.length;
  const lines = text
    .slice(0, Math.max(0, room))
    .replace(/[\ud800-\udbff]$/, '')
    .split(/\r\n?|\n/);
  edit.insert(rules.multiline ? lines.join('\n') : lines.filter(Boolean).join(' '), typed);
}

function byWord(event: KeyEvent): boolean {
  return process.platform === 'darwin' ? event.alt : event.ctrl && !event.alt;
}

function move(edit: TextEdit, layout: TextLayout, event: KeyEvent, rules: EditRules): boolean {
  const { key, shift, ctrl, alt } = event;
  if (alt && !byWord(event)) return false;
  const index = lineIndexAt(layout, edit.caret);
  const line = layout.lines[index];
  const collapsing = !shift && edit.selected !== '';
  let target: number | undefined;
  if (key === 'left') target = collapsing ? edit.start : edit.boundary(-1, byWord(event));
  if (key === 'right') target = collapsing ? edit.end : edit.boundary(1, byWord(event));
  if (key === 'home') target = ctrl ? 0 : line?.start;
  if (key === 'end') target = ctrl ? edit.text.length : line && lastStop(layout, line.start, line.end);
  const further = rules.wraps && layout.lines[key === 'up' ? index - 1 : index + 1] !== undefined;
  if ((rules.multiline || further) && (key === 'up' || key === 'down')) {
    const { x, y } = caretAt(layout, edit.caret);
    target = offsetAt(layout, { x, y: y + (key === 'up' ? -0.5 : 1.5) * layout.lineHeight });
  }
  if (target !== undefined) edit.moveTo(target, shift);
  return target !== undefined;
}

/** The end of a wrapped line is also the start of the next, so End stops before the space between them. */
function lastStop(layout: TextLayout, start: number, end: number): number {
  const wrapped = lineIndexAt(layout, end) !== lineIndexAt(layout, start);
  return wrapped && layout.text[end - 1] === ' ' ? end - 1 : end;
}

function change(ui: Ui, edit: TextEdit, event: KeyEvent, rules: EditRules): boolean {
  const chord = ALIASES[chordOf(event)] ?? chordOf(event);
  const command = editCommands(ui, edit, rules).find((item) => item.chord === chord);
  if (command) {
    // With nothing to copy, the key is left for a log that has a selection.
    if (command.disabled) return false;
    command.run();
  } else if (event.key === 'backspace' || event.key === 'delete') {
    edit.deleteTo(edit.boundary(event.key === 'delete' ? 1 : -1, byWord(event)));
  } else if (rules.multiline && event.key === 'enter' && !event.ctrl) {
    insert(edit, '\n', rules, false);
  } else {
    return false;
  }
  return true;
}
