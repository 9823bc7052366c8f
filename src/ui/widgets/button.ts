import { rect, type Rect } from '../../common/rect.js';
import { CLEAR, fade, mix, WHITE, type Color } from '../../gfx/color.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import type { Font } from '../../gfx/text/word.js';
import { drawIcon, type Icon } from '../icons.js';
import { size } from '../theme.js';
import type { Ui } from '../ui.js';
import type { WidgetSpec } from '../widget.js';
import { focusRing } from './surfaces.js';

export interface ButtonOptions extends Pick<WidgetSpec, 'key' | 'disabled' | 'tooltip'> {
  /** `ghost` has no body until it is hovered. */
  readonly kind?: 'normal' | 'primary' | 'ghost' | 'danger';
  readonly icon?: Icon;
  /** Shows the icon alone, with the label as its tooltip. */
  readonly iconOnly?: boolean;
  /** Makes it a toggle, lit while true. */
  readonly selected?: boolean;
  /** Fills the icon, as for a starred star. */
  readonly filled?: boolean;
  /** Replaces the accent colour. */
  readonly tint?: Color;
  readonly font?: Font;
}

const ICON_SLOT = 22;
const PADDING = 12;
const LEAST_PADDING = 6;

export function buttonWidth(ui: Ui, label: string, options: ButtonOptions = {}): number {
  if (options.iconOnly) return size.control;
  const font = options.font ?? ui.theme.font.strong;
  return textWidth(label, font) + 2 * PADDING + (options.icon ? ICON_SLOT : 0);
}

/** The least width that shows its words whole. */
export function snugWidth(ui: Ui, label: string, options: ButtonOptions = {}): number {
  return buttonWidth(ui, label, options) - 2 * (PADDING - LEAST_PADDING);
}

/** Returns whether it was clicked. */
export function button(ui: Ui, area: Rect, label: string, options: ButtonOptions = {}): boolean {
  const { key, disabled, icon, iconOnly, selected, filled, font = ui.theme.font.strong } = options;
  const { painter, theme } = ui;
  const iconWidth = icon ? ICON_SLOT : 0;
  const room = area.w - iconWidth - 8;
  // A button too narrow for its words keeps its icon, and says the rest on hover.
  const cramped = textWidth(label, font) > room;
  const bare = icon !== undefined && (iconOnly === true || cramped);
  const tooltip = options.tooltip ?? (bare || cramped ? label : undefined);
  const response = ui.widget(area, { role: 'button', label, key, value: selected, disabled, tooltip });

  const { body, edge, ink } = colors(ui, options, response.hovered);
  const opacity = disabled ? 0.4 : response.held && response.hovered ? 0.8 : 1;
  painter.fill(area, fade(body, opacity), theme.radius);
  painter.stroke(area, fade(edge, opacity), theme.radius);
  const width = bare ? ICON_SLOT : iconWidth + Math.min(room, textWidth(label, font));
  const x = area.x + (area.w - width) / 2;
  if (icon) {
    const slot = rect(bare ? x : x - 3, area.y, ICON_SLOT, area.h);
    drawIcon(painter, icon, slot, fade(ink, opacity), {
      size: bare && area.h > size.small ? 18 : 16,
      filled,
    });
  }
  if (!bare) drawLine(painter, label, rect(x + iconWidth, area.y, room, area.h), font, fade(ink, opacity));
  focusRing(ui, area, response);
  return response.clicked;
}

/** A quiet button that shows only an icon. */
export function iconButton(ui: Ui, area: Rect, label: string, icon: Icon, options?: ButtonOptions): boolean {
  return button(ui, area, label, { kind: 'ghost', ...options, icon, iconOnly: true });
}

function colors(ui: Ui, options: ButtonOptions, hovered: boolean): Record<'body' | 'edge' | 'ink', Color> {
  const { color } = ui.theme;
  const { kind = 'normal', tint = kind === 'danger' ? color.danger : color.accent } = options;
  if (kind === 'primary')
    return { body: mix(tint, WHITE, hovered ? 0.16 : 0), edge: CLEAR, ink: color.onAccent };
  if (options.selected === true || kind === 'danger') {
    const edge = kind === 'ghost' ? CLEAR : fade(tint, 0.6);
    return { body: fade(tint, hovered ? 0.26 : 0.16), edge, ink: tint };
  }
  if (kind === 'ghost') {
    const ink = options.tint ?? (hovered ? color.text : color.muted);
    return { body: hovered ? color.hover : CLEAR, edge: CLEAR, ink };
  }
  const body = mix(color.raised, color.text, hovered ? 0.07 : 0);
  return { body, edge: color.border, ink: options.tint ?? color.text };
}

export interface RowButton extends ButtonOptions {
  readonly label: string;
  run(): void;
}
