import type { Scene } from '../../../../case/case.js';
import { changed } from '../../../../case/edit.js';
import { t } from '../../../../common/i18n.js';
import { clamp, inset, type Rect } from '../../../../common/rect.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { type Cell, list } from '../../../../ui/widgets/collection.js';
import { flexible, hintItem, labelItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../../ui/widgets/menu.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import { divider, panel } from '../../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../../ui/widgets/text.js';
import { Listings } from '../../../panels/speak/listings.js';
import type { Desk } from '../desk.js';
import { characterNames } from '../pickers.js';
import { caseField } from '../sheet.js';
import { COMPOSER_HEIGHT, drawComposer } from './composer.js';
import { Inspector } from './inspector.js';
import { LineControls } from './line-controls.js';
import { lineMenu, offerLineActions, type Writing } from './line-keys.js';
import { drawLineRow } from './line-row.js';
import { type Part, PART_WORDS, partsOf, type Row, rowsOf } from './rows.js';
import { addAtEnd } from './writing.js';

const ROW = 44;
const INSPECTOR = { least: 248, share: 0.4, most: 640 };

interface SceneHead {
  readonly scene: Scene;
  readonly label: string;
  menu(): readonly MenuItem[];
}

/** The lines of a scene or of the endings, beside the stage. */
export class ScriptPage {
  readonly #inspector: Inspector;
  readonly #listings: Listings;
  #controls: LineControls | undefined;

  constructor(private readonly desk: Desk) {
    this.#inspector = new Inspector(desk);
    this.#listings = new Listings(desk.library, desk.services.redraw);
  }

  /** With no `head`, it shows the endings. */
  draw(ui: Ui, area: Rect, head?: SceneHead): void {
    const { desk } = this;
    const { value } = desk.editor;
    const scene = head?.scene;
    const rows = ui.memo('rows', [scene ?? value], () => rowsOf(value, scene));
    const names = ui.memo('characters', [desk.choices.assets], () => characterNames(desk));
    // Asked for afresh by each part, since the one before may have changed the case.
    const writing = (): Writing | undefined => this.#writing(rows, names.all);
    const parts = partsOf(scene);
    const offered = writing();
    if (offered) {
      offerLineActions(ui, offered);
      this.#inspector.offer(ui, offered.controls);
    }

    const columns = new Cut(area, space.s);
    const side = columns.right(Math.round(clamp(area.w * INSPECTOR.share, INSPECTOR.least, INSPECTOR.most)));
    panel(ui, columns.rest);
    const cut = new Cut(inset(columns.rest, space.s), space.s);
    if (head) this.#drawHead(ui, cut.top(size.control), head);
    const composer = cut.bottom(COMPOSER_HEIGHT, space.l);
    const asksMenu = ui.scope(scene?.id ?? '', () => this.#drawRows(ui, cut.rest, rows));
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

  #drawHead(ui: Ui, area: Rect, head: SceneHead): void {
    const { desk } = this;
    const { editor } = desk;
    const { id, title } = head.scene;
    const rename = (text: string): void =>
      editor.change({ scenes: changed(editor.value.scenes, id, { title: text }) });
    const field = (place: Rect): void => {
      const options = { placeholder: head.label, font: ui.theme.font.strong };
      if (caseField(ui, place, desk, [t('Scene title'), title, rename], options)) desk.wantsFocus = true;
    };
    const menu = { label: t('Scene menu'), items: () => head.menu() };
    ui.scope(id, () => layRow(ui, area, [flexible(0, field)], { gap: space.xs, menu }));
  }

  /** Returns whether a line asked for its menu. */
  #drawRows(ui: Ui, area: Rect, rows: readonly Row[]): boolean {
    const { desk } = this;
    const { editor } = desk;
    const { at, span } = editor;
    const spanned = new Set(span?.lines);
    const extend = ui.event?.type === 'up' && ui.event.shift;
    const { clicked, moved, menu } = list(ui, area, t('Script'), {
      count: rows.length,
      rowHeight: ROW,
      selected: rows.findIndex(({ line }) => line?.id === at),
      labelOf: (index) => rows[index]?.line?.says ?? '',
      tooltipOf: (index) => desk.review.about(rows[index]?.line?.id ?? '#')[0]?.message,
      draw: (cell) => {
        const row = rows[cell.index];
        if (row?.line && spanned.has(row.line) && !cell.selected)
          ui.painter.fill(cell.area, ui.theme.color.selection, ui.theme.radius);
        if (row?.line) drawLineRow(ui, cell.area, desk, row);
        else if (row) this.#drawHeading(ui, cell, row.place);
      },
    });
    const chosen = rows[clicked ?? moved ?? menu ?? -1]?.line;
    if (!chosen) return false;
    if (menu === undefined || !spanned.has(chosen)) editor.go(chosen.id, extend);
    if (clicked !== undefined) desk.wantsFocus = true;
    return menu !== undefined;
  }

  #drawHeading(ui: Ui, { area }: Cell, place: Part): void {
    const { color, font } = ui.theme;
    const [title, hint, add] = PART_WORDS[place.part];
    const row = new Cut(inset(area, space.s, 2)).bottom(size.tool);
    divider(ui, { ...row, y: row.y + row.h });
    layRow(ui, row, [
      labelItem(ui, t(title), { font: font.strong }),
      hint !== '' && hintItem(ui, t(hint), { font: font.small, color: color.faint }),
      spacer,
      toolItem(ui, { label: t(add), icon: icons.plus, run: () => addAtEnd(this.desk, place) }),
    ]);
  }
}
