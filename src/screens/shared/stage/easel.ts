import type { Art, Picture } from '../../../client/media/art/art.js';
import { type Rect, centered, isEmpty, rect, shift } from '../../../common/rect.js';
import type { AssetRef, Facts } from '../../../content/asset-ref.js';
import type { Scaling } from '../../../content/scaling.js';
import type { Layer, Role } from '../../../court/stage/scene.js';
import type { Painter } from '../../../gfx/painter.js';

/** What the stage is drawn with. */
export interface Easel {
  readonly painter: Painter;
  readonly art: Pick<Art, 'picture' | 'prepare'>;
  readonly facts: Facts;
}

/** A picture and the rectangle that its pixels cover. */
export interface Placed {
  readonly picture: Picture;
  readonly area: Rect;
  readonly flip: boolean;
  readonly smooth: boolean;
}

/** These keep their last picture up while the next is decoded, so that the stage never blinks. */
const HELD: readonly Role[] = ['scene', 'desk', 'speaker'];

/** Both black and white lettering can be read on it. */
const NO_BACKDROP = 0x808080ff;

/** A picture's transparent borders are trimmed, so it covers only part of its canvas. */
function within(canvas: Rect, picture: Picture, flip: boolean): Rect {
  const [sx, sy] = [canvas.w / picture.canvasWidth, canvas.h / picture.canvasHeight];
  const x = flip ? picture.canvasWidth - picture.x - picture.width : picture.x;
  return rect(canvas.x + x * sx, canvas.y + picture.y * sy, picture.width * sx, picture.height * sy);
}

/** `forced` is the player's choice of filter, which beats the content's. */
export function placeLayer(
  { painter, art }: Easel,
  layer: Layer,
  viewport: Rect,
  forced: Scaling,
): Placed | null {
  const { role, stretch, flip, offset, drift } = layer;
  const height = Math.round(viewport.h * painter.scale);
  const picture = art.picture(layer.ref, layer.frame, height, HELD.includes(role) ? role : undefined);
  if (typeof picture === 'string') return null;
  const width = stretch ? viewport.w : (picture.canvasWidth * viewport.h) / picture.canvasHeight;
  const canvas = shift(
    centered(viewport, width, viewport.h),
    (offset.x * viewport.w) / 100 + drift.x * viewport.h,
    (offset.y * viewport.h) / 100 + drift.y * viewport.h,
  );
  const scaling = forced === 'auto' ? layer.scaling : forced;
  const smooth = scaling === 'auto' ? stretch || picture.canvasHeight >= height : scaling === 'smooth';
  return { picture, area: within(canvas, picture, flip), flip, smooth };
}

export function drawLayers(easel: Easel, layers: readonly Layer[], viewport: Rect, forced: Scaling): void {
  easel.painter.clipped(viewport, () => {
    for (const layer of layers) {
      const placed = placeLayer(easel, layer, viewport, forced);
      if (placed) easel.painter.image(placed.picture.region, placed.area, placed);
    }
  });
}

/**
 * Stretches a picture over `area`, and returns false if there is no such picture. By default, small art that is
 * enlarged a lot keeps its pixels sharp.
 */
export function drawStretched(
  { painter, art }: Easel,
  ref: AssetRef,
  frame: number,
  area: Rect,
  scaling: 'auto' | 'smooth' = 'auto',
): boolean {
  if (isEmpty(area)) return true;
  const height = Math.round(area.h * painter.scale);
  const picture = art.picture(ref, frame, height);
  if (typeof picture === 'string') return picture === 'pending';
  const smooth = scaling === 'smooth' || picture.canvasHeight > 100 || picture.canvasHeight * 2 > height;
  painter.image(picture.region, within(area, picture, false), { smooth });
  return true;
}

/** Fills `area` with a picture, unblended and around `hole`: overdraw is what software GL pays for. */
export function drawBackdrop({ painter, art }: Easel, ref: AssetRef, area: Rect, hole: Rect): void {
  const picture = art.picture(ref, 0, Math.round(area.h * painter.scale));
  const [right, below] = [hole.x + hole.w, hole.y + hole.h];
  const strips = [
    rect(area.x, area.y, area.w, hole.y - area.y),
    rect(area.x, hole.y, hole.x - area.x, hole.h),
    rect(right, hole.y, area.x + area.w - right, hole.h),
    rect(area.x, below, area.w, area.y + area.h - below),
  ];
  for (const strip of strips) {
    painter.clipped(strip, () => {
      if (typeof picture === 'string') painter.fill(area, NO_BACKDROP);
      else painter.image(picture.region, within(area, picture, false), { opaque: true });
    });
  }
}
