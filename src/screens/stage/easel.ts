import type { AssetRef, Facts } from '../../content/asset-ref.js';
import type { Scaling } from '../../content/scaling.js';
import type { Layer, Role } from '../../court/stage/scene.js';
import type { Painter } from '../../gfx/painter.js';
import { type Rect, centered, rect, shift } from '../../gfx/rect.js';
import type { Art, Picture } from '../art/art.js';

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

/** Stretches a picture over `area`. Small art that is enlarged a lot keeps its pixels sharp. */
export function drawStretched({ painter, art }: Easel, ref: AssetRef, frame: number, area: Rect): void {
  const height = Math.round(area.h * painter.scale);
  const picture = art.picture(ref, frame, height);
  if (typeof picture === 'string') return;
  const smooth = picture.canvasHeight > 100 || picture.canvasHeight * 2 > height;
  painter.image(picture.region, within(area, picture, false), { smooth });
}
