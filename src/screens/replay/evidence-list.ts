import { evidenceRef } from '../../content/asset-names.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { fitted, rect, type Rect } from '../../gfx/rect.js';
import { t } from '../../ui/i18n.js';
import { drawIcon, icons } from '../../ui/icons.js';
import { space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { scrollArea } from '../../ui/widgets/scroll.js';
import { emptyState, paragraph } from '../../ui/widgets/text.js';
import type { Art } from '../art/art.js';

const ICON = 56;

function drawPicture(ui: Ui, tile: Rect, art: Art, image: string): void {
  const { painter, theme } = ui;
  if (!painter.shows(tile)) return;
  painter.fill(tile, theme.color.field, theme.radius);
  const picture = art.thumbnail(evidenceRef(image), Math.round(ICON * painter.scale));
  if (picture === 'missing') drawIcon(painter, icons.briefcase, tile, theme.color.faint);
  else if (picture !== 'pending') painter.image(picture, fitted(tile, picture.w, picture.h));
}

/** The court record as it stands, to read only. */
export function evidenceList(ui: Ui, area: Rect, art: Art, items: readonly Evidence[]): void {
  if (items.length === 0) {
    emptyState(ui, area, icons.briefcase, t('No evidence at this point'));
    return;
  }
  const { font, color } = ui.theme;
  scrollArea(ui, area, t('Evidence'), (page) => {
    let y = page.y + space.xs;
    for (const { name, description, image } of items) {
      drawPicture(ui, rect(page.x, y, ICON, ICON), art, image);
      const words = (top: number): Rect => rect(page.x + ICON + space.m, top, page.w - ICON - space.m, 0);
      const title = paragraph(ui, words(y), name, { font: font.strong });
      const body = paragraph(ui, words(y + title), description, { font: font.small, color: color.muted });
      y += Math.max(ICON, title + body) + space.m;
    }
    return y - page.y;
  });
}
