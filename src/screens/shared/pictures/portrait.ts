import type { Art } from '../../../client/media/art/art.js';
import type { Rect } from '../../../common/rect.js';
import { charIconRef } from '../../../content/asset-names.js';
import { fade, mix, WHITE } from '../../../gfx/color.js';
import { drawLine } from '../../../gfx/text/draw.js';
import type { Ui } from '../../../ui/ui.js';
import { drawThumbnail } from './thumbnail.js';

const TINTS = [
  0xd9825bff, 0xd4a947ff, 0x6fb071ff, 0x4fb0a8ff, 0x5e9be0ff, 0x8f86e0ff, 0xc277c4ff, 0xd9708aff,
];

/** The last part of a folder's path. */
export function shortName(folder: string): string {
  return folder.slice(folder.lastIndexOf('/') + 1) || folder;
}

function initials(folder: string): string {
  const letters = shortName(folder).match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]/gu) ?? ['?'];
  return letters.slice(0, 2).join('').toUpperCase();
}

function tintOf(folder: string): number {
  let hash = 0;
  for (let at = 0; at < folder.length; at++) hash = (hash * 31 + folder.charCodeAt(at)) % 65_521;
  return TINTS[hash % TINTS.length] ?? WHITE;
}

/** A character's icon, or a monogram if it has none. It asks for the icon, so call it only for what is on screen. */
export function drawPortrait(ui: Ui, art: Art, area: Rect, folder: string, opacity = 1): void {
  const { painter, theme } = ui;
  const icon = drawThumbnail(ui, area, art, charIconRef(folder), { opacity });
  if (icon === 'pending') painter.fill(area, theme.color.hover, theme.radius);
  else if (icon === 'missing') {
    const tint = tintOf(folder);
    const font = { ...theme.font.display, size: Math.round(area.h / 10) * 4 };
    painter.fill(area, fade(tint, 0.22 * opacity), theme.radius);
    drawLine(
      painter,
      initials(folder),
      area,
      font,
      fade(mix(tint, theme.color.text, 0.35), opacity),
      'center',
    );
  }
}
