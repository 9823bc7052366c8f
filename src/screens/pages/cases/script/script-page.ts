import type { Id, Scene } from '../../../../case/case.js';
import { t } from '../../../../common/i18n.js';
import { clamp, inset, type Rect } from '../../../../common/rect.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import type { Cell } from '../../../../ui/widgets/collection.js';
import { hintItem, labelItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { contextMenu } from '../../../../ui/widgets/menu.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import { divider, panel } from '../../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../../ui/widgets/text.js';
import { Listings } from '../../../panels/speak/listings.js';
import type { Desk } from '../desk.js';
import { characterNames } from '../pickers.js';
import { COMPOSER_HEIGHT, drawComposer } from './composer.js';
import { Inspector } from './inspector.js';
import { LineControls } from './line-controls.js';
import { lineMenu, offerLineActions, type Writing } from './line-keys.js';
import { LineDrag } from './line-drag.js';
import { drawLineRow, lineRowHeight } from './line-row.js';
import { type Part, PART_WORDS, type Row, rowsOf } from './rows.js';
import { unevenList } from './uneven-list.js';
import { addAtEnd } from './writing.js';

const HEADING = 44;
const INSPECTOR = { least: 248, share: 0.4, most: 640 };

/** The lists of lines that a page shows. */
export interface Script {
  readonly id: Id;
  readonly parts: readonly Part[];
  readonly scene?: Scene;
  /** Draws a row above the lines. */
  head?(ui: Ui, area: Rect): void;
}

/** Lines to write, beside the stage. */
export class ScriptPage {
  readonly #inspector: Inspector;
  readonly #listings: Listings;
  #controls: LineControls | undefined;

  constructor(private readonly desk: Desk) {
    this.#inspector = new Inspector(desk);
    this.#listings = new Listings(desk.library, desk.services.redraw);
  }

  draw(ui: Ui, area: Rect, script: Script): void {
    const { desk } = this;
    const { value } = desk.editor;
    const { id, parts, scene } = script;
    const rows = ui.memo('rows', [value, id], () => rowsOf(value, parts));
    const names = ui.memo('characters', [desk.choices.assets], () => characterNames(desk));
    // Asked for afresh by each part, since the one before may have changed the case.
    const writing = (): Writing | undefined => this.#writing(rows, names.all);
    const offered = writing();
    if (offered) {
      offerLineActions(ui, offered);
      this.#inspector.offer(ui, offered.controls);
    }

    const columns = new Cut(area, space.s);
    const side = columns.right(Math.round(clamp(area.w * INSPECTOR.share, INSPECTOR.least, INSPECTOR.most)));
    panel(ui, columns.rest);
    const cut = new Cut(inset(columns.rest, space.s), space.s);
    ui.scope(id, () => script.head?.(ui, cut.top(size.control)));
    const composer = cut.bottom(COMPOSER_HEIGHT, space.l);
    const asksMenu = ui.scope(id, () => this.#drawRows(ui, cut.rest, rows));
    divider(ui, { ...columns.rest, y: composer.y - space.s });
    const current = writing();
    contextMenu(ui, t('Line'), asksMenu && current && lineMenu(ui, current, parts));
    if (current) drawComposer(ui, composer, current, parts);
    else emptyState(ui, composer, icons.chat, t('Choose a line, or add one with +'));
    this.#inspector.draw(ui, side, writing()?.controls, scene);
  }

  #writing(rows: readonly Row[], folders: readonly string[]): Writing | undefined {
    const { desk } = this;
    const { line: here, span } = desk.editor;
    if (!here || !span) return undefined;
    if (this.#controls?.id !== here.line.id)
      this.#controls = new LineControls(desk, this.#listings, here.line);
    return { desk, controls: this.#controls, here, span, rows, folders };
  }

  /** Returns whether a line asked for its menu. */
  #drawRows(ui: Ui, area: Rect, rows: readonly Row[]): boolean {
    const { desk } = this;
    const { editor } = desk;
    const { at, span } = editor;
    const spanned = new Set(span?.lines);
    const drag = ui.state('drag', () => new LineDrag(desk));
    const extend = ui.event?.type === 'up' && ui.event.shift;
    const { clicked, menu } = unevenList(ui, area, t('Script'), {
      count: rows.length,
      selected: rows.findIndex(({ line }) => line?.id === at),
      revision: editor.value,
      heightOf(index, width) {
        const row = rows[index];
        return row?.line ? lineRowHeight(ui, width, row) : HEADING;
      },
      labelOf: (index) => rows[index]?.line?.says ?? '',
      draw: (cell) => {
        const row = rows[cell.index];
        if (row?.line && spanned.has(row.line) && !cell.selected)
          ui.painter.fill(cell.area, ui.theme.color.selection, ui.theme.radius);
        if (row?.line) drawLineRow(ui, cell.area, desk, row);
        else if (row) this.#drawHeading(ui, cell, row.place);
        if (row) drag.over(ui, cell, row);
      },
    });
    if (drag.drop(ui)) return false;
    const chosen = rows[clicked ?? menu ?? -1]?.line;
    if (!chosen) return false;
    if (menu === undefined || !spanned.has(chosen)) editor.go(chosen.id, extend);
    if (clicked !== undefined) desk.wantsFocus = true;
    return menu !== undefined;
  }

  #drawHeading(ui: Ui, { area }: Cell, place: Part): void {
    const { color, font } = ui.theme;
    const [title, hint, add] = PART_WORDS[place.part];
    const row = new Cut(inset(area, space.s, 3)).bottom(size.tool);
    divider(ui, { ...row, y: row.y + row.h });
    layRow(ui, row, [
      labelItem(ui, t(title), { font: font.strong }),
      hint !== '' && hintItem(ui, t(hint), { font: font.small, color: color.faint }),
      spacer,
      toolItem(ui, { label: t(add), icon: icons.plus, run: () => addAtEnd(this.desk, place) }),
    ]);
  }
}
