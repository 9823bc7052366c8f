import { t } from '../../../../common/i18n.js';
import { centered, clamp, contains, inset, type Rect } from '../../../../common/rect.js';
import { fade } from '../../../../gfx/color.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { button, buttonWidth } from '../../../../ui/widgets/button.js';
import { contextMenu, type MenuItem } from '../../../../ui/widgets/menu.js';
import { panel as card } from '../../../../ui/widgets/surfaces.js';
import { tabs } from '../../../../ui/widgets/tabs.js';
import type { Panel } from '../../../shared/courtroom/panel.js';
import { GUTTER, placePanels, zoneArea, zoneAt, type GroupPlace, type SplitPlace } from './places.js';
import type { SavedLayout } from './saved-layout.js';
import { movePanel, resize, type Arrangement, type Zone } from './tree.js';

const TAB_HEIGHT = 36;
const DRAG_AFTER = 10;
const NUDGE = 8;

/** Shows panels where an arrangement puts them, and lets the player drag, resize and hide them. */
export class Dock {
  /** Every panel shows a handle, and the dividers take the keyboard. */
  arranging = false;
  /** Panel ids, the most recently chosen first. Each group shows the first of these that it holds. */
  #recent: string[] = [];
  #dragged: Panel | undefined;
  #resizing = false;

  constructor(private readonly layout: Pick<SavedLayout, 'change'>) {}

  bringForward(id: string): void {
    this.#recent = [id, ...this.#recent.filter((other) => other !== id)];
  }

  draw(ui: Ui, area: Rect, panels: readonly Panel[], arrangement: Arrangement): void {
    const shown = panels.filter(({ id }) => !arrangement.hidden.includes(id));
    const { groups, splits } = placePanels(arrangement.root, area, shown);
    for (const group of groups) this.#drawGroup(ui, group, groups, arrangement);
    for (const split of splits) this.#drawDivider(ui, split, arrangement);
    this.#drawDrop(ui, groups, arrangement);
  }

  #drawGroup(ui: Ui, group: GroupPlace, groups: readonly GroupPlace[], arrangement: Arrangement): void {
    const { area, panels } = group;
    const front = this.#recent.flatMap((id) => panels.filter((it) => it.id === id))[0] ?? panels[0];
    const cut = new Cut(area);
    const options = (panel: Panel): MenuItem[] => this.#menuFor(panel, groups, arrangement);
    card(ui, area);
    if (panels.length > 1 || !front.bare)
      this.#drawTabs(ui, inset(cut.top(TAB_HEIGHT), 1, 0), group, front, options);

    const body = inset(cut.rest, front.flush ? 1 : space.s);
    ui.painter.clipped(inset(cut.rest, 1), () =>
      ui.scope(front.id, () => front.draw(ui, body), !this.arranging),
    );
    if (!this.arranging) return;
    ui.scope(`handle ${front.id}`, () => {
      ui.widget(cut.rest, { role: 'surface', label: '', cursor: 'sizeall', scrolls: true });
      ui.painter.fill(inset(cut.rest, 1), fade(ui.theme.color.window, 0.8), ui.theme.radius * 1.5);
      const style = { icon: front.icon, tooltip: t('Drag it, or click for more') };
      const handle = centered(cut.rest, buttonWidth(ui, front.title, style) + space.l, size.large);
      contextMenu(ui, t('Panel'), button(ui, handle, front.title, style) && options(front), handle);
      if (ui.pointer.held?.startsWith(ui.idOf(''))) this.#noteHeld(ui, front);
    });
  }

  #drawTabs(
    ui: Ui,
    area: Rect,
    { panels }: GroupPlace,
    front: Panel,
    options: (of: Panel) => MenuItem[],
  ): void {
    const choices = panels.map((it) => ({
      value: it,
      label: it.title,
      icon: it.icon,
      marked: it !== front && it.marked,
    }));
    const chosen = tabs(ui, area, choices, front);
    if (chosen !== front) this.bringForward(chosen.id);
    const { event, pointer } = ui;
    for (const panel of panels) {
      const id = ui.idOf(panel.title);
      const asked = pointer.owner?.id === id && event?.type === 'down' && event.button === 'right';
      contextMenu(ui, panel.title, asked && options(panel));
      if (pointer.held === id) this.#noteHeld(ui, panel);
    }
  }

  #noteHeld({ pointer: { at, pressedAt } }: Ui, panel: Panel): void {
    if (Math.hypot(at.x - pressedAt.x, at.y - pressedAt.y) > DRAG_AFTER) this.#dragged = panel;
  }

  #menuFor(panel: Panel, groups: readonly GroupPlace[], arrangement: Arrangement): MenuItem[] {
    const hide = (): void =>
      this.layout.change({ ...arrangement, hidden: [...arrangement.hidden, panel.id] });
    const moves = groups.flatMap(({ panels }) => {
      const other = panels.find(({ id }) => id !== panel.id);
      if (!other) return [];
      const item = (label: string, zone: Zone): MenuItem => ({
        label,
        separated: zone === 'centre',
        run: () => this.#move(panel, other, zone, arrangement),
      });
      const values = { panel: other.title };
      return [
        item(t('Move in with {panel}', values), 'centre'),
        item(t('Move below {panel}', values), 'bottom'),
        item(t('Move beside {panel}', values), 'right'),
      ];
    });
    return [{ label: t('Hide {panel}', { panel: panel.title }), icon: icons.close, run: hide }, ...moves];
  }

  #move(panel: Panel, target: Panel, zone: Zone, arrangement: Arrangement): void {
    this.layout.change({ ...arrangement, root: movePanel(arrangement.root, panel.id, target.id, zone) });
    this.bringForward(panel.id);
  }

  #drawDrop(ui: Ui, groups: readonly GroupPlace[], arrangement: Arrangement): void {
    const dragged = this.#dragged;
    if (!dragged) return;
    const { at, held } = ui.pointer;
    if (!held) this.#dragged = undefined;
    const group = groups.find(({ area }) => contains(area, at));
    const target = group?.panels.find(({ id }) => id !== dragged.id);
    if (!group || !target) return;
    const zone = zoneAt(group.area, at);
    if (!held) {
      this.#move(dragged, target, zone, arrangement);
      ui.unsettled = true;
      return;
    }
    const { color, radius } = ui.theme;
    ui.painter.fill(zoneArea(group.area, zone), fade(color.accent, 0.18), radius * 1.5);
    ui.painter.stroke(zoneArea(group.area, zone), color.accent, radius * 1.5, 2);
  }

  #drawDivider(ui: Ui, { path, direction, area, gutter }: SplitPlace, arrangement: Arrangement): void {
    const row = direction === 'row';
    const [axis, total] = row ? (['x', area.w - GUTTER] as const) : (['y', area.h - GUTTER] as const);
    const length = gutter[axis] - area[axis];
    const response = ui.widget(gutter, {
      role: 'slider',
      label: row ? t('Column divider') : t('Row divider'),
      key: `divider ${path}`,
      value: length,
      cursor: row ? 'sizewe' : 'sizens',
      focusable: this.arranging,
    });
    const dragging = response.held && ui.event?.type === 'move';
    let wanted = dragging ? ui.pointer.at[axis] - area[axis] - GUTTER / 2 : length;
    if (response.focused && ui.key(row ? 'left' : 'up')) wanted -= NUDGE;
    if (response.focused && ui.key(row ? 'right' : 'down')) wanted += NUDGE;
    if (response.pressed) this.#resizing = false;
    if (wanted !== length) {
      const root = resize(arrangement.root, path, clamp(wanted / total, 0.05, 0.95));
      this.layout.change({ ...arrangement, root }, dragging && this.#resizing);
      this.#resizing = dragging;
    }
    const { color } = ui.theme;
    const lit = response.hovered || response.held || response.focused;
    const grip = row ? centered(gutter, 4, 48) : centered(gutter, 48, 4);
    if (lit || this.arranging)
      ui.painter.fill(grip, response.ringed ? color.info : lit ? color.accent : color.faint, 2);
  }
}
