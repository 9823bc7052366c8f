import { inset, rect } from '../../common/rect.js';
import { drawText, paragraphLayout } from '../../gfx/text/draw.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import { placeBeside } from './popover.js';
import { hintCard } from './surfaces.js';

const DELAY_MS = 500;

/** Shows the tooltip of the widget that the pointer rests on, or else of the one that Tab reached. */
export function tooltip(ui: Ui): void {
  const { pointer, focus, painter } = ui;
  const widget = focus.byKeyboard ? ui.widgets.find(({ id }) => id === focus.id) : pointer.owner;
  if (!widget?.tooltip || pointer.held) return;
  if (!focus.byKeyboard && ui.now < pointer.restingSince + DELAY_MS) {
    ui.requestFrame(pointer.restingSince + DELAY_MS);
    return;
  }
  const { color, font } = ui.theme;
  const layout = paragraphLayout(widget.tooltip, font.small, 300);
  const [width, height] = [Math.ceil(layout.width) + 2 * space.s, layout.height + space.s + 2];
  const { x, y, w, h } = widget.visible;
  const area = placeBeside(ui.bounds, rect(x + (w - width) / 2, y, width, h), width, height);
  ui.overlay('top', () => {
    hintCard(ui, area);
    drawText(painter, layout, inset(area, space.s, space.xs + 1), color.text);
  });
}
