import type { Id } from '../../../case/case.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { dropdown, type Option } from '../../../ui/widgets/dropdown.js';
import { formNote } from '../../../ui/widgets/form.js';
import { flexible, toolItem } from '../../../ui/widgets/items.js';
import { type Item, layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { slider } from '../../../ui/widgets/slider.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { type FieldOptions, textField } from '../../../ui/widgets/text-field.js';
import { caption, label } from '../../../ui/widgets/text.js';
import type { Desk } from './desk.js';

/** A wider sheet is hard to read. */
const READING_WIDTH = 760;
const CAPTION = 18;
const TEXT_LINE = 20;
/** A control narrower than this goes under its name. */
const LEAST_CONTROL = 190;
/** Far more than anyone writes in one field, where the kit's own limit would cut a long brief. */
const LONGEST_TEXT = 200_000;

export interface TextOptions extends FieldOptions {
  /** Text that fails this stays in the field, and does not reach the case. */
  readonly accepts?: (text: string) => boolean;
  /** Selects its text in this pass, so that typing replaces it. */
  readonly selectsAll?: boolean;
}

/** A field that shows a text of the case, and gives `set` each change. */
export function caseField(
  ui: Ui,
  area: Rect,
  { editor }: Desk,
  [name, value, set]: [name: string, value: string, set: (text: string) => void],
  { accepts = () => true, selectsAll, ...options }: TextOptions = {},
): boolean {
  const state = ui.state(`text ${ui.idOf(name)}`, () => ({ edit: new TextEdit(value), value }));
  const { edit } = state;
  if (value !== state.value || !ui.hasFocus(name)) edit.set(value);
  state.value = value;
  if (selectsAll) edit.selectAll();
  const invalid = edit.text !== value;
  const events = textField(ui, area, name, edit, { maxLength: LONGEST_TEXT, invalid, ...options });
  if (events.changed && accepts(edit.text)) editor.typing(ui.idOf(name), () => set(edit.text));
  return events.submitted;
}

/** Named controls, one under another. */
export class Sheet {
  widestName = 0;

  constructor(
    readonly ui: Ui,
    readonly rows: Cut,
    private readonly desk: Desk,
    private readonly nameWidth: number,
  ) {}

  /** Draws the name, and gives the place for its control. */
  row(name: string): Rect {
    const { ui, rows, nameWidth } = this;
    this.widestName = Math.max(this.widestName, textWidth(name, ui.theme.font.smallStrong));
    if (rows.rest.w - nameWidth < LEAST_CONTROL) return this.block(name, size.tool);
    const row = new Cut(rows.top(size.tool), space.m);
    caption(ui, row.left(nameWidth), name);
    return row.rest;
  }

  /** The same for a control that takes the whole width. */
  block(name: string, height: number): Rect {
    caption(this.ui, this.rows.top(CAPTION, 2), name);
    return this.rows.top(height);
  }

  note(text: string): void {
    formNote(this.ui, this.rows, text);
  }

  problems(id: Id): void {
    const { color } = this.ui.theme;
    for (const { message, severity } of this.desk.review.about(id))
      formNote(this.ui, this.rows, message, severity === 'error' ? color.danger : color.accent);
  }

  text(name: string, value: string, set: (text: string) => void, options?: TextOptions): void {
    caseField(this.ui, this.row(name), this.desk, [name, value, set], options);
  }

  prose(name: string, value: string, set: (text: string) => void, placeholder: string, lines = 4): void {
    const area = this.block(name, lines * TEXT_LINE + space.l);
    caseField(this.ui, area, this.desk, [name, value, set], { multiline: true, placeholder });
  }

  choice<Value>(
    name: string,
    choices: readonly Option<Value>[],
    value: Value,
    set: (value: Value) => void,
  ): void {
    // A value that is none of the choices, such as a misspelt name, shows as it is.
    const chosen = dropdown(this.ui, this.row(name), name, choices, value, { placeholder: String(value) });
    if (chosen !== value) set(chosen);
  }

  /** A file's name, to be typed or picked. */
  file(
    name: string,
    value: string,
    set: (name: string) => void,
    pick: (anchor: Rect) => void,
    more?: Item,
  ): void {
    const { ui, desk } = this;
    const area = this.row(name);
    const items = [
      flexible(0, (place) => caseField(ui, place, desk, [name, value, set], { placeholder: t('None') })),
      toolItem(ui, {
        label: t('Choose: {name}', { name }),
        icon: icons.grid,
        kind: 'normal',
        run: () => pick(area),
      }),
      more,
    ];
    layRow(ui, area, items, { gap: space.xs });
  }

  number(
    name: string,
    value: number,
    [min, max]: readonly [number, number],
    set: (value: number) => void,
  ): void {
    const { ui } = this;
    const row = new Cut(this.row(name), space.xs);
    label(ui, row.right(36), String(value), { font: ui.theme.font.small, align: 'right' });
    const next = slider(ui, row.rest, name, value, { min, max });
    if (next !== value) this.desk.editor.typing(ui.idOf(name), () => set(next));
  }

  flag(name: string, on: boolean, set: (on: boolean) => void): void {
    if (checkbox(this.ui, this.rows.top(size.small), name, on) !== on) set(!on);
  }

  button(name: string, words: string, run: () => void): void {
    if (button(this.ui, this.row(name), words, { key: name, font: this.ui.theme.font.body })) run();
  }
}

/** A sheet that scrolls. Its fields start afresh when `id` changes. */
export function drawSheet(ui: Ui, area: Rect, desk: Desk, id: Id, fill: (sheet: Sheet) => void): void {
  const names = ui.state('names', () => ({ width: 0 }));
  ui.scope(id, () =>
    scrollArea(ui, area, t('Details'), (page) => {
      const sheet = new Sheet(ui, new Cut(page, space.s), desk, names.width);
      fill(sheet);
      if (sheet.widestName !== names.width) ui.unsettled = true;
      names.width = sheet.widestName;
      return sheet.rows.rest.y - page.y - space.s;
    }),
  );
}

/** A sheet that has a panel to itself. */
export function drawSheetPanel(ui: Ui, area: Rect, desk: Desk, id: Id, fill: (sheet: Sheet) => void): void {
  const page = inset(area, space.l);
  panel(ui, area);
  drawSheet(ui, { ...page, w: Math.min(page.w, READING_WIDTH) }, desk, id, fill);
}

/** The names of roles, items or places, after a choice of none if there is one. */
export function namesOf(all: readonly { name: string }[], none?: string): Option<string>[] {
  const names = all.map(({ name }) => ({ value: name, label: name }));
  return none === undefined ? names : [{ value: '', label: none }, ...names];
}
