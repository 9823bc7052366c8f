// The widgets that a theme draws its own way.
import { BLACK, fade, WHITE } from '../../../../gfx/color.js';
import { inset } from '../../../../common/rect.js';
import { isLight } from '../../../../ui/color.js';
import { drawIcon, icons } from '../../../../ui/icons.js';
import { Cut, middle } from '../../../../ui/layout.js';
import type { WidgetSpec } from '../../../../ui/widget.js';
import { focusRing } from '../../../../ui/widgets/surfaces.js';
import type { Canvas } from './canvas.js';

type Options = Pick<WidgetSpec, 'tooltip'>;

export interface ArtButton extends Options {
  readonly label: string;
  readonly disabled?: boolean;
  /** Its picture: the first of these that the theme has. Without one it shows words. */
  readonly art?: readonly string[];
  /** Shorter words than the label. */
  readonly text?: string;
  /** Makes it a toggle. */
  readonly selected?: boolean;
  readonly selectedArt?: string;
}

const INDICATOR = 13;
const DISABLED = 0.45;

/** Returns whether it was clicked. */
export function artButton(canvas: Canvas, key: string, button: ArtButton): boolean {
  const area = canvas.place(key);
  if (!area) return false;
  const { ui } = canvas;
  const { label, art = [], text = label, selected, selectedArt, disabled, tooltip = label } = button;
  const response = ui.widget(area, { role: 'button', label, key, value: selected, disabled, tooltip });
  const lit = selected === true && selectedArt !== undefined && canvas.picture(area, selectedArt);
  if (!lit && (art.length === 0 || !canvas.picture(area, ...art))) {
    const states = response.hovered ? ['hover', ...(response.held ? ['pressed'] : [])] : [];
    const style = canvas.skin.style({ kind: 'button', key }, states);
    canvas.frame(area, style);
    if (response.hovered) ui.painter.fill(area, fade(WHITE, 0.15));
    canvas.words(inset(area, 2, 0), text, style, 'center');
  }
  if (selected && !lit) ui.painter.stroke(area, ui.theme.color.accent, 0, 2);
  if (disabled) ui.painter.fill(area, fade(BLACK, DISABLED));
  focusRing(ui, area, response, 0);
  return response.clicked;
}

/** Returns whether it was clicked. */
export function tickBox(
  canvas: Canvas,
  key: string,
  label: string,
  checked: boolean,
  options: Options = {},
): boolean {
  const area = canvas.place(key);
  if (!area) return false;
  const { ui, scale, skin } = canvas;
  const response = ui.widget(area, { role: 'checkbox', label, key, value: checked, ...options });
  const states = [checked ? 'checked' : 'unchecked', ...(response.hovered ? ['hover'] : [])];
  const style = canvas.skin.style({ kind: 'checkbox', key }, states);
  const indicator = {
    background: WHITE,
    borderColor: 0x333333ff,
    borderWidth: 1,
    ...skin.style({ kind: 'checkbox', key, part: 'indicator' }, states),
  };
  const cut = new Cut(area, 4 * scale);
  const box = middle(cut.left(INDICATOR * scale), INDICATOR * scale);
  canvas.frame(area, style);
  canvas.frame(box, indicator);
  if (checked)
    drawIcon(ui.painter, icons.check, box, isLight(indicator.background) ? BLACK : WHITE, { size: box.w });
  canvas.words(cut.rest, label, style);
  focusRing(ui, box, response, 0);
  return response.clicked;
}

/** The closed face of a dropdown. Returns whether it was clicked. */
export function comboBox(
  canvas: Canvas,
  key: string,
  label: string,
  value: string,
  options: Options = {},
): boolean {
  const area = canvas.place(key);
  if (!area) return false;
  const { ui, scale } = canvas;
  const response = ui.widget(area, { role: 'button', label, key, value, tooltip: label, ...options });
  const style = canvas.skin.style({ kind: 'dropdown', key }, response.hovered ? ['hover'] : []);
  canvas.frame(area, style);
  if (response.hovered) ui.painter.fill(area, fade(WHITE, 0.15));
  const cut = new Cut(inset(area, 3 * scale, 0));
  drawIcon(ui.painter, icons.down, cut.right(10 * scale), style.color ?? BLACK, { size: 12 * scale });
  canvas.words(cut.rest, value, style);
  focusRing(ui, area, response, 0);
  return response.clicked;
}
