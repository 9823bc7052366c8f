import { rect, type Rect } from '../../common/rect.js';
import { fade, type Color } from '../../gfx/color.js';
import { drawLine, drawText, paragraphLayout, textWidth } from '../../gfx/text/draw.js';
import type { Align } from '../../gfx/text/layout.js';
import type { Font } from '../../gfx/text/word.js';
import { drawIcon, type Icon } from '../icons.js';
import { middle } from '../layout.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';

export interface TextStyle {
  readonly font?: Font;
  readonly color?: Color;
  readonly align?: Align;
}

/** One line, centred vertically and cut with an ellipsis. Returns the width drawn. */
export function label(ui: Ui, area: Rect, text: string, style: TextStyle = {}): number {
  const { font = ui.theme.font.body, color = ui.theme.color.text, align } = style;
  ui.widget(area, { role: 'text', label: text, key: 'text' });
  return drawLine(ui.painter, text, area, font, color, align);
}

/** Wraps to the width of `area`, from its top. Returns the height that it takes. */
export function paragraph(ui: Ui, area: Rect, text: string, style: TextStyle = {}): number {
  const { font = ui.theme.font.body, color = ui.theme.color.text, align } = style;
  const layout = paragraphLayout(text, font, area.w, align);
  ui.widget(rect(area.x, area.y, area.w, layout.height), { role: 'text', label: text, key: 'text' });
  drawText(ui.painter, layout, area, color);
  return layout.height;
}

/** The small title over a group of controls or rows. */
export function caption(ui: Ui, area: Rect, text: string): void {
  label(ui, area, text, { font: ui.theme.font.smallStrong, color: ui.theme.color.muted });
}

export function badgeWidth(ui: Ui, text: string): number {
  return Math.max(20, textWidth(text, ui.theme.font.smallStrong) + 14);
}

/** A tinted pill as wide as `area`, for a count or a status. */
export function badge(ui: Ui, area: Rect, text: string, color: Color): void {
  const pill = middle(area, 20);
  ui.painter.fill(pill, fade(color, 0.16), 10);
  label(ui, pill, text, { font: ui.theme.font.smallStrong, color, align: 'center' });
}

/** What a list or a panel shows when it has nothing else. */
export function emptyState(ui: Ui, area: Rect, icon: Icon, title: string, hint = ''): void {
  const { font, color } = ui.theme;
  const width = Math.min(area.w - 2 * space.l, 340);
  const hintHeight = hint ? paragraphLayout(hint, font.small, width, 'center').height : 0;
  const iconHeight = area.h >= 96 + hintHeight ? 44 : 0;
  const top = area.y + Math.max(0, (area.h - iconHeight - 24 - hintHeight) / 2);
  const row = (y: number, h: number): Rect => rect(area.x + (area.w - width) / 2, top + y, width, h);
  if (iconHeight > 0) drawIcon(ui.painter, icon, row(0, 36), color.faint, { size: 34 });
  label(ui, row(iconHeight, 22), title, { font: font.strong, color: color.muted, align: 'center' });
  const style = { font: font.small, color: color.faint, align: 'center' } as const;
  if (hint) paragraph(ui, row(iconHeight + 24, hintHeight), hint, style);
}
