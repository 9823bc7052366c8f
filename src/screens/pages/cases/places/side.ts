// The column beside the floor of a place: what the tool offers, what is selected, or else all that is there.
import type { CasePlace, Topic, Witness } from '../../../../case/places.js';
import { t } from '../../../../common/i18n.js';
import { inset, type Rect } from '../../../../common/rect.js';
import { FURNITURE_KINDS } from '../../../../room/catalogue.js';
import { FLOORINGS, WALLS } from '../../../../room/decor.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { matcher } from '../../../../ui/search.js';
import { TextEdit } from '../../../../ui/text-edit.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { grid, list } from '../../../../ui/widgets/collection.js';
import { fixed, iconItem, nameItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { type Item, type Items, layRow } from '../../../../ui/widgets/rows.js';
import { searchField } from '../../../../ui/widgets/text-field.js';
import { caption, emptyState } from '../../../../ui/widgets/text.js';
import { decorName, furnitureName } from '../../../panels/floor/names.js';
import type { Sprites } from '../../../panels/floor/sprites.js';
import { drawThumbnail } from '../../../panels/floor/thumbnail.js';
import { titleItem } from '../../../shared/lists/row-items.js';
import type { Desk } from '../desk.js';
import { orderItems } from '../roster.js';
import { drawSheet } from '../sheet.js';
import {
  changePart,
  changePlace,
  type Fixture,
  fixturesOf,
  isDoor,
  isFurniture,
  isWitness,
  nameOf,
} from './parts.js';
import { fillTopic, type Talks } from './sheets.js';
import { type Toolbox, turned } from './tools.js';

const ROW = 32;
const CELL = 60;
const HIGHEST_LEVEL = 4;

/** The way back, a name and some tools. */
export function drawHead(ui: Ui, area: Rect, name: string, back: () => void, tools: Items = []): void {
  const items = [
    toolItem(ui, { label: t('Back'), icon: icons.left, run: back }, { priority: 'high' }),
    nameItem(ui, name, { font: ui.theme.font.strong }, { least: size.large }),
    spacer,
  ];
  layRow(ui, area, [...items, ...tools], { gap: 2 });
}

export function drawPalette(ui: Ui, area: Rect, toolbox: Toolbox, sprites: Sprites): void {
  const cut = new Cut(area, space.s);
  const query = ui.state('furniture query', () => new TextEdit());
  searchField(ui, cut.top(size.control), t('Search furniture'), query);
  const matches = matcher(query.text);
  const kinds = FURNITURE_KINDS.filter((kind) => matches(furnitureName(kind)));
  const labelOf = (index: number): string => furnitureName(kinds[index] ?? toolbox.kind);
  const { clicked, moved } = grid(ui, cut.rest, t('Pieces'), {
    count: kinds.length,
    cellWidth: CELL,
    gap: 2,
    labelOf,
    tooltipOf: labelOf,
    selected: kinds.indexOf(toolbox.kind),
    revision: query.text,
    draw: (cell) => drawThumbnail(ui, sprites, inset(cell.area, 2), kinds[cell.index] ?? toolbox.kind),
  });
  if (ui.hasFocus(t('Pieces')) && ui.key('r')) toolbox.facing = turned(toolbox.facing);
  toolbox.kind = kinds[clicked ?? moved ?? -1] ?? toolbox.kind;
}

export function drawBrush(ui: Ui, area: Rect, desk: Desk, place: CasePlace, toolbox: Toolbox): void {
  const floorings = FLOORINGS.map((value) => ({ value, label: decorName(value) }));
  const walls = WALLS.map((value) => ({ value, label: decorName(value) }));
  drawSheet(ui, area, desk, 'brush', (sheet) => {
    sheet.choice(t('Flooring'), floorings, place.flooring, (flooring) =>
      changePlace(desk, place, { flooring }),
    );
    sheet.choice(t('Walls'), walls, place.walls, (next) => changePlace(desk, place, { walls: next }));
    if (toolbox.tool !== 'lay') return;
    sheet.choice(
      t('Tiles to lay'),
      floorings,
      toolbox.flooring ?? place.flooring,
      (next) => (toolbox.flooring = next),
    );
    sheet.number(t('Height'), toolbox.level, [0, HIGHEST_LEVEL], (level) => (toolbox.level = level));
  });
}

function pictureItem(ui: Ui, part: Fixture, sprites: Sprites, side: number): Item {
  if (isFurniture(part)) return fixed(side, (area) => drawThumbnail(ui, sprites, area, part.kind));
  const icon = isDoor(part) ? icons.door : isWitness(part) ? icons.user : icons.eye;
  return iconItem(ui, icon, ui.theme.color.muted, 16, { size: side });
}

/** A problem, or else a clue. */
function markItem(ui: Ui, desk: Desk, part: Fixture): Item | false {
  const { color } = ui.theme;
  const own = isWitness(part) ? [part, ...part.topics, ...part.answers] : [part];
  if (own.some(({ id }) => desk.review.about(id).length > 0)) return iconItem(ui, icons.alert, color.danger);
  return 'clue' in part && part.clue !== '' && iconItem(ui, icons.star, color.accent);
}

export function drawContents(ui: Ui, area: Rect, desk: Desk, place: CasePlace, sprites: Sprites): void {
  const all = fixturesOf(place);
  if (all.length === 0) {
    emptyState(ui, area, icons.floor, t('An empty room'), t('Furnish it with the tools above the floor.'));
    return;
  }
  const cut = new Cut(area);
  caption(ui, inset(cut.top(size.tool), space.s, 0), t('In this place'));
  const { clicked = -1 } = list(ui, cut.rest, t('In this place'), {
    count: all.length,
    rowHeight: ROW,
    labelOf: (index) => (all[index] ? nameOf(all[index]) : ''),
    draw(cell) {
      const part = all[cell.index];
      if (!part) return;
      const row = inset(cell.area, space.xs, 2);
      layRow(ui, row, [
        pictureItem(ui, part, sprites, row.h),
        titleItem(ui, nameOf(part)),
        markItem(ui, desk, part),
      ]);
    },
  });
  if (all[clicked]) desk.go(all[clicked].id);
}

export function drawTopic(
  ui: Ui,
  area: Rect,
  desk: Desk,
  witness: Witness,
  talks: Talks,
  topic: Topic,
): void {
  const cut = new Cut(area, space.s);
  const tools = orderItems(witness[talks], topic, witness.id, (all, at) =>
    changePart(desk, witness, { [talks]: all }, at),
  );
  drawHead(
    ui,
    cut.top(size.control),
    witness.who,
    () => desk.editor.go(witness.id),
    tools.map((it) => toolItem(ui, it)),
  );
  drawSheet(ui, cut.rest, desk, topic.id, (sheet) => fillTopic(sheet, desk, witness, talks, topic));
}
