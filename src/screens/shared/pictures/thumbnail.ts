import type { Art } from '../../../client/media/art/art.js';
import { fitted, type Rect } from '../../../common/rect.js';
import type { AssetRef, Known } from '../../../content/asset-ref.js';
import { fade, WHITE } from '../../../gfx/color.js';
import type { Ui } from '../../../ui/ui.js';

/** Sizes are rounded up to this many pixels, so that resizing a panel does not decode at every step. */
const SIZE_STEP = 32;

export interface ThumbnailOptions {
  /** Decodes it at this many points, whatever the area, for a picture that is shown at several sizes. */
  readonly points?: number;
  readonly opacity?: number;
}

/** Fits a small picture in `area`. It asks for the picture, so call it only for what is on screen. */
export function drawThumbnail(
  { painter }: Ui,
  area: Rect,
  art: Art,
  ref: AssetRef,
  { points, opacity = 1 }: ThumbnailOptions = {},
): Known<'shown'> {
  const pixels =
    points === undefined
      ? Math.ceil((Math.max(area.w, area.h) * painter.scale) / SIZE_STEP) * SIZE_STEP
      : Math.round(points * painter.scale);
  const region = art.thumbnail(ref, pixels);
  if (typeof region === 'string') return region;
  painter.image(region, fitted(area, region.w, region.h), { tint: fade(WHITE, opacity) });
  return 'shown';
}
