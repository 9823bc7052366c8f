import type { Visit } from '../../../client/visit/visit.js';
import { msg, t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Area } from '../../../court/session/areas.js';
import type { Color } from '../../../gfx/color.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { middle } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { size, space, type Palette } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import {
  badgeItem,
  fixed,
  flexible,
  hintItem,
  iconItem,
  nameItem,
  spacer,
} from '../../../ui/widgets/items.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import { badge, emptyState } from '../../../ui/widgets/text.js';
import { placesOf, type Place } from './places.js';

const STATUSES = new Map<string, { label: string; tone: keyof Palette }>([
  ['LOOKING-FOR-PLAYERS', { label: msg('Needs players'), tone: 'success' }],
  ['CASING', { label: msg('Casing'), tone: 'accent' }],
  ['RECESS', { label: msg('Recess'), tone: 'muted' }],
  ['RP', { label: msg('Role-play'), tone: 'info' }],
  ['GAMING', { label: msg('Gaming'), tone: 'info' }],
]);

const LOCKS = {
  free: { icon: icons.door, label: '' },
  spectatable: { icon: icons.eye, label: msg('Spectators only') },
  locked: { icon: icons.lock, label: msg('Locked') },
} as const;

const KIND_ICONS = { hub: icons.globe, back: icons.back } as const;

const ROW = 34;
/** The count of players, or the button that takes its place. */
const ROW_END = 40;

/** How an AO2 theme wants the rows. */
export interface AreaLook {
  readonly rowHeight: number;
  bandOf(area: Area): Color | undefined;
}

/** The one spelling of a status that servers write in several ways. */
export function statusKey(status: string): string {
  return status.toUpperCase().replaceAll('_', '-');
}

function statusOf({ status }: Area, color: Palette): { text: string; color: Color } | undefined {
  if (status === '' || status.toUpperCase() === 'IDLE') return undefined;
  const known = STATUSES.get(statusKey(status));
  return { text: known ? t(known.label) : status, color: color[known?.tone ?? 'muted'] };
}

function managerText({ manager }: Area): string {
  return manager && t('CM: {names}', { names: manager });
}

function search(areas: readonly Place[], query: string): readonly Place[] {
  const matches = matcher(query);
  return areas.filter(({ name, status, manager }) => matches(`${name} ${status} ${manager}`));
}

/**
 * The areas that match `query`. It takes a double click, Enter or the row's button to move, never a stray click.
 * Returns whether the player asked to move.
 */
export function areaList(
  ui: Ui,
  view: Rect,
  visit: Visit,
  query: string,
  steered = false,
  look?: AreaLook,
): boolean {
  const { areas, area, hubs } = visit.court.session;
  const { browsingHubs } = visit.seat;
  const shown = ui.memo('areas', [areas, area, hubs, browsingHubs, query, t('Areas')], () =>
    search(placesOf(visit), query),
  );
  if (shown.length === 0) {
    emptyState(ui, view, icons.door, query ? t('No area matches') : t('No areas'));
    return false;
  }
  const pressed: Place[] = [];
  const { opened = -1 } = list(ui, view, t('Areas'), {
    count: shown.length,
    rowHeight: look?.rowHeight ?? ROW,
    selected: shown.findIndex(({ here }) => here),
    revision: `${browsingHubs} ${query}`,
    steered,
    labelOf: (index) => shown[index]?.name ?? '',
    tooltipOf: (index) => {
      const it = shown[index];
      const facts = it && [statusOf(it, ui.theme.color)?.text, t(LOCKS[it.lock].label), managerText(it)];
      return facts?.filter(Boolean).join('\n');
    },
    bandOf: (index) => shown[index] && look?.bandOf(shown[index]),
    draw: (cell) => {
      const it = shown[cell.index];
      if (it) drawArea(ui, cell, it, () => pressed.push(it));
    },
  });
  const to = pressed[0] ?? shown[opened];
  if (to) ui.unsettled = true;
  return to?.open() ?? false;
}

/** A dot of its colour stands in where the words do not fit, and the row's tooltip has them. */
function statusItem(ui: Ui, text: string, color: Color): Item {
  const draw = (area: Rect, brief: boolean): void => {
    if (brief) ui.painter.fill(middle(area, area.w), color, area.w / 2);
    else badge(ui, area, text, color);
  };
  return badgeItem(ui, text, color, { brief: 8, draw });
}

function playersItem(ui: Ui, players: number | null): Item {
  const { color, font } = ui.theme;
  const tone = players ? color.muted : color.faint;
  return fixed(ROW_END, (area) => {
    if (players === null) return;
    const number = flexible(0, (place) =>
      drawLine(ui.painter, String(players), place, font.smallStrong, tone, 'right'),
    );
    layRow(ui, area, [number, iconItem(ui, icons.user, tone, 14)], { gap: space.xs });
  });
}

function drawArea(ui: Ui, { area, selected, hovered }: Cell, it: Place, go: () => void): void {
  const { color, font } = ui.theme;
  const ink = it.lock === 'locked' ? color.danger : selected ? color.accent : color.faint;
  const status = statusOf(it, color);
  const manager = managerText(it);
  const move = (place: Rect): void => {
    if (button(ui, place, t('Go'), { font: font.smallStrong })) go();
  };
  layRow(ui, inset(area, space.s, 0), [
    iconItem(ui, it.kind === 'area' ? LOCKS[it.lock].icon : KIND_ICONS[it.kind], ink),
    nameItem(ui, it.name, { font: selected ? font.strong : font.body }, { priority: 'high' }),
    manager !== '' && hintItem(ui, manager, { font: font.small, color: color.faint }, { least: 80 }),
    spacer,
    status && statusItem(ui, status.text, status.color),
    hovered && !selected ? fixed(ROW_END, move, { height: size.small }) : playersItem(ui, it.players),
  ]);
}
