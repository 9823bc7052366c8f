import type { AssetRef } from '../../content/asset-ref.js';
import { fitted, type Rect } from '../../gfx/rect.js';
import type { Ui } from '../../ui/ui.js';
import type { Art } from '../art/art.js';

/** Sizes are rounded up to this many pixels, so that resizing a panel does not decode at every step. */
const SIZE_STEP = 32;

/** Fits a small picture in `area`. Returns false while it is on its way, or if there is none. */
export function drawThumbnail(ui: Ui, area: Rect, art: Art, ref: AssetRef): boolean {
  const pixels = Math.max(area.w, area.h) * ui.painter.scale;
  const region = art.thumbnail(ref, Math.ceil(pixels / SIZE_STEP) * SIZE_STEP);
  if (typeof region === 'string') return false;
  ui.painter.image(region, fitted(area, region.w, region.h));
  return true;
}
