import type { Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formNote } from '../../../ui/widgets/form.js';
import { type Items, layRow } from '../../../ui/widgets/rows.js';
import { caption } from '../../../ui/widgets/text.js';

const CAPTION = 18;

/** A column of captioned sections, written from the top. */
export class Page {
  readonly #rows: Cut;

  constructor(
    readonly ui: Ui,
    private readonly area: Rect,
  ) {
    this.#rows = new Cut(area, space.s);
  }

  get height(): number {
    return this.#rows.rest.y - this.area.y;
  }

  section(title: string): void {
    if (this.height > 0) this.#rows.top(0);
    caption(this.ui, this.#rows.top(CAPTION, space.xs), title);
  }

  row(...items: Items): void {
    layRow(this.ui, this.#rows.top(size.control), items);
  }

  note(text: string, color?: Color): void {
    if (text !== '') formNote(this.ui, this.#rows, text, color);
  }

  problem(text: string): void {
    this.note(text, this.ui.theme.color.danger);
  }
}
