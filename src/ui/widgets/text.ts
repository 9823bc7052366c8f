import { centered, rect, type Rect } from '../../common/rect.js';
import { fade, type Color } from '../../gfx/color.js';
import { drawLine, drawText, paragraphLayout, textWidth } from '../../gfx/text/draw.js';
import type { Align } from '../../gfx/text/layout.js';
import type { Font } from '../../gfx/text/word.js';
import { drawIcon, type Icon } from '../icons.js';
import { Cut, middle } from '../layout.js';
import { lengthOf, share, type Claim } from '../share.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';

export interface TextStyle {
  readonly font?: Font;
  readonly color?: Color;
  readonly align?: Align;
}

/** One line, centred vertically and cut with an ellipsis. For words of our own, see `labelItem`. Returns the width drawn. */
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

/** What a list or a panel shows when it has nothing else. A small area loses the icon, and then the hint. */
export function emptyState(ui: Ui, area: Rect, icon: Icon, title: string, hint = ''): void {
  const { font, color } = ui.theme;
  const width = Math.min(area.w - 2 * space.s, 340);
  const words = (text: string, style: TextStyle & { font: Font }): Part => ({
    size: paragraphLayout(text, style.font, width, 'center').height,
    draw: (place) => paragraph(ui, place, text, { ...style, align: 'center' }),
  });
  const picture = (place: Rect): void => drawIcon(ui.painter, icon, place, color.faint, { size: 34 });
  const parts: Part[] = [
    { size: 44, priority: 'low', leaves: 'quietly', draw: picture },
    { ...words(title, { font: font.strong, color: color.muted }), priority: 'high', leaves: 'quietly' },
  ];
  if (hint) parts.push({ ...words(hint, { font: font.small, color: color.faint }), leaves: 'quietly' });
  const { shown } = share(parts, area.h, space.xs);
  const cut = new Cut(centered(area, width, lengthOf(shown, space.xs)), space.xs);
  for (const { item, size } of shown) item.draw(cut.top(size));
}

interface Part extends Claim {
  draw(area: Rect): void;
}
