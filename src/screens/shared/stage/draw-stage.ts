import { centered, inset, isEmpty, rect, type Rect } from '../../../common/rect.js';
import type { Scaling } from '../../../content/scaling.js';
import type { Layer, Scene } from '../../../court/stage/scene.js';
import { BLACK } from '../../../gfx/color.js';
import { drawLayers, drawStretched, placeLayer, type Easel } from './easel.js';
import type { StageLook } from './look.js';
import { packLook } from './pack-look.js';
import { drawPaintedChatbox, drawPanel, type Lettering } from './painted-chatbox.js';
import { chatboxPictures, drawPicturedChatbox } from './pictured-chatbox.js';

export interface StageOptions extends Lettering {
  /** An AO2 theme's. Without one, everything is drawn inside the viewport. */
  readonly look?: StageLook | undefined;
  /** Anything but `auto` overrides what the content asks for. */
  readonly scaling?: Scaling | undefined;
}

function covers(area: Rect, viewport: Rect): boolean {
  const inner = inset(viewport, 0.25);
  const reaches = area.x + area.w >= inner.x + inner.w && area.y + area.h >= inner.y + inner.h;
  return area.x <= inner.x && area.y <= inner.y && reaches;
}

/** The scene goes down unblended, and what lies behind only if it leaves a gap: overdraw is what software GL pays for. */
function drawGround(
  easel: Easel,
  ground: Layer | undefined,
  viewport: Rect,
  { look, scaling = 'auto' }: StageOptions,
): void {
  const { painter } = easel;
  const behind = look?.behind ?? ((): void => painter.fill(viewport, BLACK));
  const placed = ground && placeLayer(easel, ground, viewport, scaling);
  if (!placed || !covers(placed.area, viewport)) painter.clipped(viewport, behind);
  if (!placed) return;
  painter.clipped(viewport, () => {
    painter.image(placed.picture.region, placed.area, { smooth: placed.smooth, opaque: true });
  });
}

function drawEvidence(easel: Easel, { evidence }: Scene, viewport: Rect, look: StageLook | undefined): void {
  if (!evidence) return;
  if (look) {
    drawStretched(easel, evidence.ref, 0, look.evidence[evidence.side]);
    return;
  }
  // Where the built-in entrance ends, on a 4:3 stage that is 18 steps high.
  const step = viewport.h / 18;
  const stage = centered(viewport, Math.min(viewport.w, 24 * step), viewport.h);
  const x = evidence.side === 'left' ? stage.x + step : stage.x + stage.w - 7 * step;
  const frame = rect(x, stage.y + step, 6 * step, 6 * step);
  drawPanel(easel.painter, frame, viewport.h / 192);
  drawStretched(easel, evidence.ref, 0, inset(frame, step / 3));
}

function drawChat(easel: Easel, scene: Scene, viewport: Rect, options: StageOptions): number {
  const { chat } = scene;
  if (!chat) return Infinity;
  const themed = options.look?.chatbox(chat.misc);
  if (!(chat.open || themed?.alwaysShow)) return Infinity;
  const sticker = (): void => {
    if (chat.sticker) drawLayers(easel, [chat.sticker], viewport, options.scaling ?? 'auto');
  };
  const look = themed ?? packLook(easel.facts, chat, viewport, options);
  return easel.painter.clipped(themed ? easel.painter.clipRect : viewport, () => {
    if (!look) {
      drawPaintedChatbox(easel.painter, chat, viewport, options, sticker);
      return Infinity;
    }
    const pictures = chatboxPictures(easel, options.look?.theme ?? scene.theme, chat, themed !== undefined);
    return drawPicturedChatbox(easel, { ...scene, chat }, viewport, { ...options, look, pictures }, sticker);
  });
}

/** Draws a scene, and returns when it next needs drawing: Infinity when it is still. */
export function drawStage(easel: Easel, scene: Scene, viewport: Rect, options: StageOptions = {}): number {
  if (isEmpty(viewport)) return Infinity;
  const { look, scaling = 'auto' } = options;
  const ground = scene.back[0]?.role === 'scene' ? scene.back[0] : undefined;
  drawGround(easel, ground, viewport, options);
  drawLayers(easel, scene.back.slice(ground ? 1 : 0), viewport, scaling);
  drawEvidence(easel, scene, viewport, look);
  drawLayers(easel, scene.over, viewport, scaling);
  const arrowMovesAt = drawChat(easel, scene, viewport, options);
  drawLayers(easel, scene.front, viewport, scaling);
  for (const ref of scene.upcoming) easel.art.prepare(ref, Math.round(viewport.h * easel.painter.scale));
  return Math.min(scene.changesAt, arrowMovesAt);
}
