import { linesAt, type PlacedLine } from '../../../../case/edit.js';
import {
  copyOf,
  gapAfter,
  moveLines,
  replaceLines,
  shiftLines,
  type Span,
} from '../../../../client/cases/editing/line-edits.js';
import { t } from '../../../../common/i18n.js';
import { clamp } from '../../../../common/rect.js';
import { chordOf } from '../../../../ui/input.js';
import type { Ui } from '../../../../ui/ui.js';
import type { MenuItem } from '../../../../ui/widgets/menu.js';
import { caseActions } from '../actions.js';
import type { Desk } from '../desk.js';
import type { LineControls } from './line-controls.js';
import { PART_WORDS, type Part, type Row } from './rows.js';
import { addLine, applyAndType, branch, copyLines, isBlank, pasteLines, stepSpeaker } from './writing.js';

const PAGE = 10;

/** The line that is being written, and what is around it. */
export interface Writing {
  readonly desk: Desk;
  readonly controls: LineControls;
  readonly here: PlacedLine;
  readonly span: Span;
  readonly rows: readonly Row[];
  /** The characters that a typed name may mean. */
  readonly folders: readonly string[];
}

const remove = ({ desk, span }: Writing): void =>
  applyAndType(desk, replaceLines(desk.editor.value, span, []));

function cut(ui: Ui, writing: Writing): void {
  copyLines(writing.desk, ui.clipboard, writing.span);
  remove(writing);
}

/** The speaker goes on as they stand, so a preanimation is not played again. */
export function nextLine({ desk, controls, here, span }: Writing): void {
  const settled = controls.draft.pre || here.line.pre === false;
  addLine(desk, gapAfter(span), here.line, { pre: settled ? false : null });
}

/** The actions that work wherever the keyboard is. */
export function offerLineActions(ui: Ui, writing: Writing): void {
  const { desk, here, span } = writing;
  const { editor, preview } = desk;
  const { commands } = desk.services;
  if (commands.invoked(ui, caseActions.playLine)) preview.play();
  if (commands.invoked(ui, caseActions.previousSpeaker)) stepSpeaker(desk, here.line, -1);
  if (commands.invoked(ui, caseActions.nextSpeaker)) stepSpeaker(desk, here.line, 1);
  if (commands.invoked(ui, caseActions.moveUp)) editor.apply({ value: shiftLines(editor.value, span, -1) });
  if (commands.invoked(ui, caseActions.moveDown)) editor.apply({ value: shiftLines(editor.value, span, 1) });
  if (commands.invoked(ui, caseActions.remove)) remove(writing);
  if (commands.invoked(ui, caseActions.duplicate))
    applyAndType(desk, replaceLines(editor.value, gapAfter(span), span.lines.map(copyOf)));
}

function move(ui: Ui, { desk: { editor }, here, rows }: Writing): void {
  const extension = ui.keyAmong({ 'shift+up': -1, 'shift+down': 1 });
  const neighbour = extension && linesAt(editor.value, here.place)[here.index + extension];
  if (neighbour) editor.go(neighbour.id, true);
  const step = ui.keyAmong({ up: -1, down: 1, pageup: -PAGE, pagedown: PAGE });
  if (step === undefined) return;
  const ids = rows.flatMap(({ line }) => line?.id ?? []);
  editor.go(ids[clamp(ids.indexOf(here.line.id) + step, 0, ids.length - 1)] ?? editor.at);
}

/** The keys that the line's field gives up. With no words selected, the clipboard's keys take whole lines. */
export function takeLineKeys(ui: Ui, writing: Writing): void {
  const { desk, controls, here, span, folders } = writing;
  const several = span.lines.length > 1;
  move(ui, writing);
  if (ui.key('enter')) nextLine(writing);
  if (ui.key('ctrl+enter')) branch(desk, here);
  if ((several || isBlank(here.line)) && (ui.key('backspace') || ui.key('delete'))) remove(writing);
  if (several && ui.key('escape')) desk.editor.go(here.line.id);
  if (several || controls.line.edit.selected === '') {
    if (ui.key('ctrl+c')) copyLines(desk, ui.clipboard, span);
    if (ui.key('ctrl+x')) cut(ui, writing);
  }
  const pastes = ui.keyEvent && ['ctrl+v', 'shift+insert'].includes(chordOf(ui.keyEvent));
  if (pastes && pasteLines(desk, ui.clipboard, span, folders)) ui.consume();
}

export function lineMenu(ui: Ui, writing: Writing, parts: readonly Part[]): MenuItem[] {
  const { desk, span, folders } = writing;
  const { rehearse, moveUp, moveDown, duplicate } = caseActions;
  const { commands } = desk.services;
  return [
    ...[rehearse, moveUp, moveDown, duplicate, caseActions.remove].map((action) =>
      commands.menuItem(ui, action),
    ),
    { label: t('Cut'), chord: 'ctrl+x', separated: true, run: () => cut(ui, writing) },
    { label: t('Copy'), chord: 'ctrl+c', run: () => copyLines(desk, ui.clipboard, span) },
    { label: t('Paste'), chord: 'ctrl+v', run: () => void pasteLines(desk, ui.clipboard, span, folders) },
    ...parts
      .filter(({ part }) => part !== span.place.part)
      .map((place, index) => ({
        label: t('Move to: {name}', { name: t(PART_WORDS[place.part][0]) }),
        separated: index === 0,
        run: () => applyAndType(desk, moveLines(desk.editor.value, span, place)),
      })),
  ];
}
