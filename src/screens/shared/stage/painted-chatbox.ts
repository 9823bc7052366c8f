// The built-in chatbox: drawn rather than pictured, so it is crisp at any size.
import type { Chat } from '../../../court/stage/scene.js';
import { cssColor } from '../../../gfx/color.js';
import type { Painter } from '../../../gfx/painter.js';
import { type Rect, clamp, inset, rect, shift } from '../../../common/rect.js';
import { drawLine, textWidth } from '../../../gfx/text/draw.js';
import type { Font } from '../../../gfx/text/word.js';
import { LINE_SPACING, drawMessage } from './message-text.js';

/** The stage is the same picture in every interface theme, and in exports. */
const INK = {
  panel: 0x0c1020e6,
  brass: 0xe3b25cff,
  rim: 0xe3b25cb0,
  inlay: 0xe3b25c2c,
  name: 0x1d1504ff,
  plateEdge: 0x8f6524ff,
};
const STOCK_POINTS = 10;
const SMALLEST_TEXT = 11;

export interface Lettering {
  /** The player's choice, which beats a character's own font. */
  readonly fontFamily?: string | undefined;
  readonly textScale?: number | undefined;
}

/** The size of one pixel of AO2's 256 x 192 stage, the measure that all chatbox proportions are given in. */
export function unitOf(viewport: Rect): number {
  return Math.min(viewport.h / 192, viewport.w / 256);
}

function drawNameplate(painter: Painter, name: string, panel: Rect, font: Font, unit: number): void {
  const padding = font.size * 0.85;
  const height = Math.round(font.size * 1.6);
  const width = Math.min(textWidth(name, font) + 2 * padding, panel.w - 12 * unit);
  const plate = rect(panel.x + 6 * unit, Math.round(panel.y - height * 0.68), width, height);
  painter.fill(shift(plate, 0, Math.max(1, unit * 0.6)), INK.plateEdge, 2 * unit);
  painter.fill(plate, INK.brass, 2 * unit);
  drawLine(painter, name, inset(plate, padding - 1, 0), font, INK.name, 'center');
}

/** It stands still, so that a finished message costs no frames. */
export function drawArrow(painter: Painter, area: Rect): void {
  painter.drawing('chat-arrow', area, (canvas) => {
    canvas.fillStyle = cssColor(INK.brass);
    canvas.beginPath();
    canvas.moveTo(0, 0);
    canvas.lineTo(area.w, area.h / 2);
    canvas.lineTo(0, area.h);
    canvas.lineTo(area.w * 0.22, area.h / 2);
    canvas.fill();
  });
}

export function drawPanel(painter: Painter, panel: Rect, unit: number): void {
  painter.fill(panel, INK.panel, 3.5 * unit);
  painter.stroke(panel, INK.rim, 3.5 * unit, Math.max(1, unit * 0.45));
  painter.stroke(inset(panel, 1.6 * unit), INK.inlay, 2.2 * unit);
}

/** `between` draws what goes over the box and under its text. */
export function drawPaintedChatbox(
  painter: Painter,
  chat: Chat,
  viewport: Rect,
  { fontFamily, textScale = 1 }: Lettering,
  between: () => void,
): void {
  const unit = unitOf(viewport);
  const size = Math.max(SMALLEST_TEXT, Math.round(7.8 * unit * textScale));
  const lineHeight = Math.round(size * LINE_SPACING);
  const rows = clamp(Math.round((41 * unit) / lineHeight), 3, 4);
  const [margin, above, below] = [3.5 * unit, size * 0.72, size * 0.48];
  const height = Math.min(above + rows * lineHeight + below, viewport.h * 0.7);
  const width = Math.min(viewport.w, 342 * unit) - 2 * margin;
  const panel = rect(
    viewport.x + (viewport.w - width) / 2,
    viewport.y + viewport.h - margin - height,
    width,
    height,
  );
  const shaken = shift(panel, chat.drift.x * viewport.h, chat.drift.y * viewport.h);

  drawPanel(painter, shaken, unit);
  const nameFont = {
    size: Math.max(SMALLEST_TEXT - 1, Math.round(size * 0.8)),
    bold: true,
    family: fontFamily,
  };
  if (chat.showname !== '') drawNameplate(painter, chat.showname, shaken, nameFont, unit);
  between();
  if (chat.arrowSince !== null) {
    drawArrow(
      painter,
      rect(shaken.x + width - 8.6 * unit, shaken.y + height - 9.6 * unit, 4.6 * unit, 5.4 * unit),
    );
  }
  // A character's size was chosen for some other theme's box, so it only nudges ours.
  const emphasis = clamp((chat.fontSize ?? STOCK_POINTS) / STOCK_POINTS, 0.85, 1.25);
  const font = { size: Math.round(size * emphasis), family: fontFamily ?? chat.font };
  const text = rect(panel.x + 9 * unit, panel.y + above, width - 19 * unit, height - above - below);
  drawMessage(painter, chat, text, font);
}
