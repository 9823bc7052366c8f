// What lies over a floor's corner and top.
import { t } from '../../../common/i18n.js';
import { centered, inset, rect, type Rect } from '../../../common/rect.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import type { Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton, type ButtonOptions } from '../../../ui/widgets/button.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { paragraph } from '../../../ui/widgets/text.js';
import type { Remark } from './floor-model.js';

interface Tool extends ButtonOptions {
  readonly label: string;
  readonly icon: Icon;
  run(bar: Rect): void;
}

/** The width that the most tools take, with their margin. */
const TOOLS_WIDTH = 6 * size.small + 2 * space.s;
const LEAST_BESIDE_TOOLS = 480;

/** Where a card lies beside the tools. A floor that is too narrow gives it their place, since above them it would hide the room. */
export function besideTools(area: Rect): Rect | undefined {
  if (area.w - 2 * TOOLS_WIDTH >= LEAST_BESIDE_TOOLS) return inset(area, TOOLS_WIDTH, 0);
  return area.w - TOOLS_WIDTH >= LEAST_BESIDE_TOOLS ? { ...area, w: area.w - TOOLS_WIDTH } : undefined;
}

export function drawTools(ui: Ui, area: Rect, offered: readonly (Tool | false)[]): void {
  const tools = offered.filter((tool) => tool !== false);
  const [w, h] = [tools.length * size.small + 2 * space.xs, size.small + 2 * space.xs];
  const bar = rect(area.x + area.w - w - space.s, area.y + area.h - h - space.s, w, h);
  ui.widget(bar, { role: 'surface', label: t('Floor tools') });
  panel(ui, bar);
  const row = new Cut(inset(bar, space.xs));
  for (const tool of tools)
    if (iconButton(ui, row.left(size.small), tool.label, tool.icon, tool)) tool.run(bar);
}

/** At the top, clear of an investigation's cards. */
export function drawNotice(ui: Ui, area: Rect, notice: Remark | undefined): void {
  if (!notice || notice.until <= ui.now) return;
  ui.requestFrame(notice.until);
  const font = ui.theme.font.small;
  const words = paragraphLayout(notice.text, font, area.w - 2 * space.s - 2 * space.m);
  const height = words.height + 2 * space.s;
  const card = centered(
    new Cut(area).top(height + 2 * space.s),
    Math.ceil(words.width) + 2 * space.m + 1,
    height,
  );
  panel(ui, card);
  paragraph(ui, inset(card, space.m, space.s), notice.text, { font, align: 'center' });
}
