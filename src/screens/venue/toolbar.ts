import type { Rect } from '../../gfx/rect.js';
import { icons } from '../../ui/icons.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import { contextMenu, type MenuItem } from '../../ui/widgets/menu.js';

/** The height of a panel's toolbar, and the side of its icon buttons. */
export const TOOL = 30;

export function menuButton(ui: Ui, area: Rect, label: string, items: () => readonly MenuItem[]): void {
  contextMenu(ui, label, iconButton(ui, area, label, icons.more, { key: `${label} button` }) && items(), area);
}
