import type { Art } from '../../../client/media/art/art.js';
import { t } from '../../../common/i18n.js';
import { clamp, type Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { fixed, nameItem, toolItem } from '../../../ui/widgets/items.js';
import { linkedText } from '../../../ui/widgets/linked-text.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { evidenceTile, THUMBNAIL } from '../../shared/pictures/evidence-pictures.js';
import { openLink } from '../../shared/window/links.js';
import type { EvidenceView } from './tiles.js';

/** All that looking at evidence takes: no connection. */
export interface Viewer {
  readonly art: Art;
  readonly services: Parameters<typeof openLink>[0];
}

/** The compact view is for seeing everything, so it gives up room later. */
const SIDE_BY_SIDE = { tiles: 460, rows: 460, compact: 800 };

function evidenceDescription(ui: Ui, area: Rect, { services }: Viewer, item: ListedEvidence): void {
  ui.scope(item.index, () =>
    scrollArea(ui, area, t('Description'), (page) =>
      linkedText(ui, page, item.description, { follow: (url) => openLink(services, url) }),
    ),
  );
}

/** Whether the open item fits beside the grid. If not, it takes the grid's place. */
export function fitsDetailBeside(area: Rect, view: EvidenceView = 'tiles'): boolean {
  return area.w >= SIDE_BY_SIDE[view];
}

export function detailWidth(area: Rect): number {
  return clamp(area.w * 0.46, 240, 460);
}

export function cutDetailColumn(ui: Ui, cut: Cut): Rect {
  const column = cut.right(detailWidth(cut.rest), space.m);
  ui.painter.fill(cut.right(1, space.s), ui.theme.color.border);
  return column;
}

/** Holds the column while no item is open, so that opening one does not move the grid under the pointer. */
export function detailHint(ui: Ui, area: Rect): void {
  emptyState(ui, area, icons.briefcase, t('Pick an item to read it'));
}

/** The picture, name and description. Returns true when the player closes it. */
export function evidenceDetail(ui: Ui, area: Rect, viewer: Viewer, item: ListedEvidence): boolean {
  const cut = new Cut(area, space.s);
  const head = cut.top(area.h < 170 ? size.control : area.h < 260 ? 56 : THUMBNAIL);
  const closing = { asked: false };
  evidenceDescription(ui, cut.rest, viewer, item);
  layRow(ui, head, [
    fixed(head.h, (place) => evidenceTile(ui, place, viewer.art, item.image)),
    nameItem(ui, item.name, { font: ui.theme.font.strong }, { grow: 1 }),
    toolItem(
      ui,
      { label: t('Close the item'), icon: icons.close, run: () => (closing.asked = true) },
      { height: size.tool },
    ),
  ]);
  return closing.asked;
}
