import { msg, t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { box, type Icon, icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { ButtonOptions } from '../../../ui/widgets/button.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { type Fit, fixed, flexible, iconItem } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { type Item, layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { asideItem, rowToolItem, titleItem, wordsItem } from '../../shared/lists/row-items.js';
import { trackTitle } from '../../shared/stage/names.js';
import { musicActions } from './actions.js';
import type { Jukebox, MusicEffect } from './jukebox.js';
import { categoryTitle, type CategoryRow, type MusicRow, type TrackRow } from './music-rows.js';

export const HEADPHONES = `M4 15v-3a8 8 0 0 1 16 0v3${box(4, 14, 4.5, 6.5)}${box(15.5, 14, 4.5, 6.5)}`;

const ROW = 28;
const BESIDE_TITLE: Fit = { priority: 'low', leaves: 'quietly' };

/** How an AO2 theme wants the rows. */
export interface MusicLook {
  readonly rowHeight: number;
  readonly band?: Color;
}

const EFFECT_LABELS: readonly [MusicEffect, string][] = [
  ['fadeOut', msg('Fade out the last track')],
  ['fadeIn', msg('Fade in')],
  ['syncPosition', msg('Start where the last track was')],
  ['noRepeat', msg('Do not repeat')],
];

function titleOf(row: MusicRow | undefined): string {
  if (!row) return '';
  return row.kind === 'track' ? trackTitle(row.name) : categoryTitle(row.name);
}

/** The tree, or the results. A double click, Enter or the row's button plays a track for everybody. */
export function musicList(ui: Ui, view: Rect, jukebox: Jukebox, steered = false, look?: MusicLook): void {
  const { rows } = jukebox;
  if (rows.length === 0) {
    drawNothing(ui, view, jukebox);
    return;
  }
  const events = list(ui, view, t('Tracks'), {
    count: rows.length,
    rowHeight: look?.rowHeight ?? ROW,
    revision: `${String(jukebox.favouritesOnly)} ${jukebox.query.text}`,
    steered,
    labelOf: (index) => titleOf(rows[index]),
    bandOf: () => look?.band,
    draw: (cell) => {
      const row = rows[cell.index];
      if (row?.kind === 'track') drawTrack(ui, cell, jukebox, row);
      else if (row) drawCategory(ui, cell, jukebox, row);
    },
  });
  const [clicked, opened, asked] = [events.clicked, events.opened, events.menu].map(
    (index) => rows[index ?? -1],
  );
  if (clicked?.kind === 'category') jukebox.toggleFold(clicked.name);
  if (opened?.kind === 'track') jukebox.play(opened.name);
  contextMenu(
    ui,
    t('Track menu'),
    asked && [...(asked.kind === 'track' ? trackMenu(jukebox, asked.name) : []), ...musicMenu(ui, jukebox)],
  );
}

export function musicMenu(ui: Ui, jukebox: Jukebox): MenuItem[] {
  const { commands } = jukebox.context.services;
  const effects = EFFECT_LABELS.map(([effect, label], index) => ({
    label: t(label),
    checked: jukebox.hasEffect(effect),
    separated: index === 0,
    run: () => jukebox.toggleEffect(effect),
  }));
  return [
    { ...commands.menuItem(ui, musicActions.randomTrack), separated: true },
    commands.menuItem(ui, musicActions.playUrl),
    commands.menuItem(ui, musicActions.stopMusic),
    ...effects,
    { label: t('Collapse all'), icon: icons.right, separated: true, run: () => jukebox.foldAll(true) },
    { label: t('Expand all'), icon: icons.down, run: () => jukebox.foldAll(false) },
  ];
}

function trackMenu(jukebox: Jukebox, track: string): MenuItem[] {
  return [
    { label: t('Play'), icon: icons.play, run: () => jukebox.play(track) },
    {
      label: t('Listen alone'),
      icon: HEADPHONES,
      checked: jukebox.previewing === track,
      run: () => jukebox.togglePreview(track),
    },
    {
      label: t('Favourite'),
      icon: icons.star,
      checked: jukebox.isFavourite(track),
      run: () => jukebox.toggleFavourite(track),
    },
  ];
}

function drawNothing(ui: Ui, view: Rect, { query, favouritesOnly }: Jukebox): void {
  if (query.text !== '') emptyState(ui, view, icons.search, t('No track matches'));
  else if (favouritesOnly)
    emptyState(ui, view, icons.star, t('No favourites here'), t('Star a track to keep it in this list.'));
  else emptyState(ui, view, icons.music, t('This server lists no music'));
}

function drawCategory(ui: Ui, { area }: Cell, jukebox: Jukebox, row: CategoryRow): void {
  const { color, font } = ui.theme;
  layRow(ui, inset(area, space.s, 0), [
    iconItem(ui, jukebox.isFolded(row.name) ? icons.right : icons.down, color.muted, 14, { size: 16 }),
    titleItem(ui, titleOf(row), { font: font.smallStrong, color: color.muted }),
    asideItem(ui, String(row.count), color.faint),
  ]);
}

function drawTrack(ui: Ui, { area, hovered }: Cell, jukebox: Jukebox, row: TrackRow): void {
  const { color, font } = ui.theme;
  const { name } = row;
  const [playing, starred, previewing] = [
    jukebox.playing === name,
    jukebox.isFavourite(name),
    jukebox.previewing === name,
  ];
  const tool = (label: string, icon: Icon, run: () => void, look?: ButtonOptions): Item =>
    rowToolItem(ui, { label, icon, run, ...look }, size.small);
  const gap = fixed(size.small, () => undefined);
  const sounding = playing ? iconItem(ui, icons.volume, color.accent, 14, { size: size.small }) : gap;
  const starLook = { filled: starred, tint: starred ? color.accent : undefined };
  const words = [
    wordsItem(ui, titleOf(row), { color: playing ? color.accent : color.text }, { priority: 'high' }),
    jukebox.sifted &&
      wordsItem(ui, categoryTitle(row.category), { font: font.small, color: color.faint }, BESIDE_TITLE),
  ];
  const items = [
    hovered ? tool(t('Play'), icons.play, () => jukebox.play(name)) : sounding,
    flexible(0, (place) => layRow(ui, inset(place, 3, 0), words)),
    (hovered || previewing) &&
      tool(t('Listen alone'), HEADPHONES, () => jukebox.togglePreview(name), { selected: previewing }),
    hovered || starred
      ? tool(t('Favourite'), icons.star, () => jukebox.toggleFavourite(name), starLook)
      : gap,
  ];
  layRow(ui, inset(area, 3, 0), items, { gap: 0 });
}
