import { t } from '../../common/i18n.js';
import { inset, rect, type Rect } from '../../common/rect.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, icons } from '../../ui/icons.js';
import { Cut, middle } from '../../ui/layout.js';
import { space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import { layRow, rowWidth, type Item } from '../../ui/widgets/rows.js';
import { focusRing } from '../../ui/widgets/surfaces.js';
import { badge, badgeWidth } from '../../ui/widgets/text.js';
import type { Tab, Tabs } from '../shared/window/tabs.js';

const MAX_WIDTH = 240;
const LEAST_WORDY = 110;
const ICON_WIDTH = 36;

/** Returns the part of `area` that the tabs leave empty. */
export function tabStrip(ui: Ui, area: Rect, tabs: Tabs, leave: (tab: Tab) => void): Rect {
  const items = tabs.all.map((tab): Item => {
    const active = tab === tabs.active;
    const width = Math.min(MAX_WIDTH, textWidth(tab.title, ui.theme.font.body) + (tab.close ? 84 : 48));
    return {
      size: width,
      // A server or a file names the tabs that close.
      least: tab.close ? LEAST_WORDY : width,
      brief: active ? undefined : ICON_WIDTH,
      leaves: active ? undefined : 'overflow',
      menu: () => [{ label: tab.title, icon: tab.icon, run: () => tabs.activate(tab) }],
      draw: (place) => ui.scope(`strip ${tabs.idOf(tab)}`, () => drawTab(ui, place, tab, tabs, leave)),
    };
  });
  layRow(ui, area, items, { gap: space.xs });
  return new Cut(area).right(Math.max(0, area.w - rowWidth(items, space.xs) - space.s));
}

function drawTab(ui: Ui, area: Rect, tab: Tab, tabs: Tabs, leave: (tab: Tab) => void): void {
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  const active = tab === tabs.active;
  const response = ui.widget(area, {
    role: 'tab',
    label: tab.title,
    key: '',
    value: active,
    tooltip: tab.title,
  });
  const hovered = ui.pointer.owner?.id.startsWith(response.id) === true;
  if (active || hovered) painter.fill(area, active ? color.raised : color.hover, radius);
  if (active) painter.stroke(area, color.border, radius);
  focusRing(ui, area, response);

  const cut = new Cut(inset(area, 6, 0), space.xs);
  drawIcon(painter, tab.icon, cut.left(24), active ? color.accent : color.muted, { size: 16 });
  const wordy = area.w > ICON_WIDTH;
  const news = tab.called ? color.danger : tab.unread ? color.accent : undefined;
  if (!wordy) {
    if (news) painter.fill(rect(area.x + area.w - 10, area.y + 4, 6, 6), news, 3);
  } else if (tab.close && (active || hovered)) {
    if (iconButton(ui, middle(cut.right(22), 22), t('Close tab'), icons.close)) leave(tab);
  } else if (news) {
    const count = (tab.unread ?? 0) > 99 ? '99+' : String(tab.unread || '');
    const text = tab.called ? `@${count}` : count;
    badge(ui, cut.right(badgeWidth(ui, text)), text, news);
  }
  if (wordy) drawLine(painter, tab.title, cut.rest, font.body, active ? color.text : color.muted);

  if (response.clicked) tabs.activate(tab);
  if (response.hovered && ui.event?.type === 'down' && ui.event.button === 'middle') leave(tab);
}
