import type { Color } from '../../../gfx/color.js';
import type { Ui } from '../../../ui/ui.js';
import { badgeItem, type Fit } from '../../../ui/widgets/items.js';
import type { Item } from '../../../ui/widgets/rows.js';
import { badgeWidth } from '../../../ui/widgets/text.js';

/** The seconds that a countdown shows. It asks for the frame in which that changes. */
export function secondsUntil(ui: Ui, endsAt: number): number {
  const seconds = Math.max(0, Math.ceil((endsAt - ui.now) / 1000));
  if (seconds > 0) ui.requestFrame(endsAt - (seconds - 1) * 1000);
  return seconds;
}

/** Sized for the widest digits, so that its row does not jiggle as it counts. */
export function clockItem(ui: Ui, text: string, color: Color, fit?: Fit): Item {
  return badgeItem(ui, text, color, {
    size: badgeWidth(ui, text.replace(/\d/g, '0')),
    priority: 'high',
    ...fit,
  });
}
