import type { Id } from '../../../../case/case.js';
import { linesAt, type Place, type PlacedLine } from '../../../../case/edit.js';
import { moveLines } from '../../../../client/cases/editing/line-edits.js';
import { contains, rect } from '../../../../common/rect.js';
import type { Ui } from '../../../../ui/ui.js';
import type { Cell } from '../../../../ui/widgets/collection.js';
import type { Desk } from '../desk.js';
import type { Row } from './rows.js';
import { applyAndType } from './writing.js';

/** A press that strays less than this is a click. */
const LEAST_DRAG = 8;

/** Dragging lines to another place in the script. */
export class LineDrag {
  #held: PlacedLine | undefined;
  #target: { readonly place: Place; readonly before: Id | undefined } | undefined;

  constructor(private readonly desk: Desk) {}

  /** Call it for each row in view. It marks where the lines would land. */
  over(ui: Ui, { area, hovered }: Cell, row: Row): void {
    const { event, pointer } = ui;
    if (!contains(area, pointer.at)) return;
    if (event?.type === 'down' && event.button === 'left' && hovered && row.line) this.#held = row;
    if (!this.#held || Math.abs(pointer.at.y - pointer.pressedAt.y) < LEAST_DRAG) return;
    const below = !row.line || pointer.at.y > area.y + area.h / 2;
    const index = row.line ? row.index + Number(below) : 0;
    this.#target = { place: row.place, before: linesAt(this.desk.editor.value, row.place)[index]?.id };
    ui.painter.fill(rect(area.x, area.y + (below ? area.h - 2 : 0), area.w, 2), ui.theme.color.accent);
  }

  /** Call it after the rows. Returns whether this pass dropped lines. */
  drop(ui: Ui): boolean {
    const { editor } = this.desk;
    const [held, target] = [this.#held, this.#target];
    this.#target = undefined;
    if (ui.event?.type !== 'up') return false;
    this.#held = undefined;
    if (!held || !target) return false;
    const { place, index, line } = held;
    const span = editor.span?.lines.includes(line) ? editor.span : { place, start: index, lines: [line] };
    applyAndType(this.desk, moveLines(editor.value, span, target.place, target.before));
    return true;
  }
}
