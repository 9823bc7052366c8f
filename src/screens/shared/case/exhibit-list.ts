import type { Art } from '../../../client/media/art/art.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { evidenceRef } from '../../../content/asset-names.js';
import { untagged } from '../../../content/demo-evidence.js';
import type { Evidence } from '../../../protocol/shared-packets.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { fixed } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { emptyState, paragraph } from '../../../ui/widgets/text.js';
import { titledItem } from '../lists/row-items.js';
import { drawThumbnail } from '../pictures/thumbnail.js';

export const EXHIBITS_SIZE = { width: 580, height: 290 };
const ROW = 44;
const PICTURE = 110;

/** Evidence by name, beside the picture and description of the one that is chosen. */
export class ExhibitList {
  selected = 0;

  constructor(
    private readonly art: Art,
    private readonly whenEmpty: string,
  ) {}

  /** Returns true if an item was double-clicked, or given Enter. */
  draw(ui: Ui, area: Rect, name: string, items: readonly Evidence[]): boolean {
    if (items.length === 0) {
      emptyState(ui, area, icons.briefcase, this.whenEmpty);
      return false;
    }
    const cut = new Cut(area, space.l);
    if (ui.appeared('exhibits')) ui.focusOn(name);
    const { clicked, moved, opened } = list(ui, cut.left(area.w * 0.45), name, {
      count: items.length,
      rowHeight: ROW,
      selected: this.selected,
      labelOf: (index) => items[index]?.name ?? '',
      draw: ({ area: cell, index }) => {
        const row = inset(cell, space.xs);
        layRow(ui, row, [
          fixed(row.h, (place) => this.#drawPicture(ui, place, items[index])),
          titledItem(ui, items[index]?.name ?? '', ''),
        ]);
      },
    });
    this.selected = Math.min(clicked ?? moved ?? this.selected, items.length - 1);
    const item = items[this.selected];
    this.#drawPicture(ui, cut.top(PICTURE, space.m), item);
    const words = item ? untagged(item).description.trim() : '';
    scrollArea(ui, cut.rest, t('Description'), (page) => paragraph(ui, page, words));
    return opened !== undefined;
  }

  #drawPicture(ui: Ui, area: Rect, item: Evidence | undefined): void {
    if (item?.image) drawThumbnail(ui, area, this.art, evidenceRef(item.image));
  }
}
