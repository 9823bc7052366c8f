import { schema } from '../../client/settings/schema.js';
import { clamp, inset, NO_RECT, type Rect } from '../../common/rect.js';
import { icons, type Icon } from '../../ui/icons.js';
import { Cut, middle } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { fixed, flexible, toolItem } from '../../ui/widgets/items.js';
import { type Item, layRow } from '../../ui/widgets/rows.js';
import type { Action } from '../shared/actions/action.js';
import { settingsActions } from '../shared/actions/settings-actions.js';
import { windowActions } from '../shared/actions/window-actions.js';
import type { WindowFeature } from '../shared/window/feature.js';
import { askToQuit, leaveTab } from '../shared/window/leaving.js';
import type { Services } from '../shared/window/services.js';
import { menuBarItem } from './menu-bar.js';
import { commandPalette } from './palette.js';
import { tabStrip } from './tab-strip.js';

const BAR_HEIGHT = 42;
const SCALE_STEP = 10;

/** One pass of the whole window: the bar, the active tab, and what floats over them. */
export function drawShell(ui: Ui, services: Services, features: readonly WindowFeature[]): void {
  const { commands, tabs } = services;
  commands.begin();
  const cut = new Cut(ui.bounds);
  const spare = tabs.active?.immersive ? NO_RECT : drawBar(ui, cut.top(BAR_HEIGHT), services);
  const notices = services.toasts.place(ui, spare, cut);
  const { active } = tabs;
  try {
    if (active) ui.scope(`tab ${tabs.idOf(active)}`, () => active.draw(ui, cut.rest));
    for (const feature of features) feature(ui, cut.rest);
  } catch (error) {
    // A fault in one screen leaves the bar, the other tabs and their connections working.
    services.desktop.fault(error);
  }
  offerActions(ui, services);
  services.dialogs.draw(ui, (error) => services.desktop.fault(error));
  services.toasts.draw(ui, notices);
}

/** Returns its empty stretch. */
function drawBar(
  ui: Ui,
  area: Rect,
  services: Pick<Services, 'commands' | 'dialogs' | 'settings' | 'tabs'>,
): Rect {
  const { commands, settings, tabs } = services;
  let spare = NO_RECT;
  const tool = (action: Action, icon: Icon): Item =>
    toolItem(ui, { ...commands.button(ui, action), icon }, { size: size.control });
  const items = [
    menuBarItem(ui, commands),
    fixed(17, (place) => ui.painter.fill(inset(place, space.s, 6), ui.theme.color.border)),
    flexible(0, (place) => (spare = tabStrip(ui, place, tabs, (tab) => leaveTab(services, tab)))),
    tool(windowActions.palette, icons.search),
    tool(windowActions.mute, settings.get(schema.sound.muted) ? icons.mute : icons.volume),
    tool(settingsActions.open, icons.settings),
  ];
  layRow(ui, middle(inset(area, space.s, 0), size.tool), items, { gap: 2 });
  return inset(spare, 0, -space.xs);
}

function offerActions(ui: Ui, { commands, desktop, dialogs, settings, tabs }: Services): void {
  const invoked = (action: Action, checked?: boolean): boolean => commands.invoked(ui, action, checked);
  const { active } = tabs;
  const muted = settings.get(schema.sound.muted);
  const rescale = (step: number): void =>
    settings.set(schema.look.scale, clamp(settings.get(schema.look.scale) + step, 75, 300));

  if (invoked(windowActions.palette)) dialogs.open((inner) => commandPalette(inner, commands));
  if (invoked(windowActions.lobby)) tabs.activate(tabs.all[0]);
  if (invoked(windowActions.nextTab)) tabs.step(1);
  if (invoked(windowActions.previousTab)) tabs.step(-1);
  if (active?.close && invoked(windowActions.closeTab)) leaveTab({ dialogs, tabs }, active);
  if (invoked(windowActions.larger)) rescale(SCALE_STEP);
  if (invoked(windowActions.smaller)) rescale(-SCALE_STEP);
  if (invoked(windowActions.fullscreen, desktop.fullscreen)) desktop.setFullscreen(!desktop.fullscreen);
  if (invoked(windowActions.mute, muted)) settings.set(schema.sound.muted, !muted);
  if (invoked(windowActions.quit)) askToQuit({ desktop, dialogs, tabs });
}
