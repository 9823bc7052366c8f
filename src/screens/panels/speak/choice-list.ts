import { t } from '../../../common/i18n.js';
import { centered, fitted, inset, type Rect } from '../../../common/rect.js';
import type { AssetRef } from '../../../content/asset-ref.js';
import type { Rgb } from '../../../content/text-colors.js';
import { opaque } from '../../../ui/color.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { fixed } from '../../../ui/widgets/items.js';
import { popover } from '../../../ui/widgets/popover.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { caption, emptyState } from '../../../ui/widgets/text.js';
import { asideItem, rowToolItem, titleItem } from '../../shared/lists/row-items.js';
import { drawThumbnail } from '../../shared/pictures/thumbnail.js';
import type { Controls } from './controls.js';

export interface Choice {
  readonly label: string;
  /** Shown faint at the right. */
  readonly detail?: string;
  readonly selected?: boolean;
  readonly swatch?: Rgb;
  readonly picture?: AssetRef;
  /** Gives its row a button that plays this. */
  readonly sound?: AssetRef;
  /** Draws what it would look like on stage. */
  readonly show?: (ui: Ui, stage: Rect) => void;
  readonly choose: () => void;
}

export interface ChoiceList {
  readonly title: string;
  /** With this placeholder, a search field takes the place of the title. */
  readonly search?: string;
  readonly choices: readonly Choice[];
  /** Makes a choice of a name that the list lacks. */
  readonly typed?: (text: string) => Choice;
}

type Owner = Pick<Controls, 'context'>;

const ROW = 30;
const MOST_ROWS = 12;
const LIST_WIDTH = 280;
const STAGE = { width: 240, height: 180 };
const PADDING = 6;
/** Running down a list must not download everything on the way. */
const REST_MS = 150;

export function drawSwatch(ui: Ui, area: Rect, rgb: Rgb): void {
  const disc = centered(area, 14, 14);
  ui.painter.fill(disc, opaque(rgb), 7);
  ui.painter.stroke(disc, ui.theme.color.faint, 7);
}

function filtered({ choices, typed }: ChoiceList, query: string): readonly Choice[] {
  if (query === '') return choices;
  const matches = matcher(query);
  const found = choices.filter(({ label, detail = '' }) => matches(`${label} ${detail}`));
  const exact = found.some(({ label, detail }) => label === query || detail === query);
  return typed && !exact ? [...found, typed(query)] : found;
}

function drawChoice(ui: Ui, { area, hovered }: Cell, { context }: Owner, choice: Choice): void {
  const { label, detail = '', selected, swatch, picture, sound } = choice;
  const { color } = ui.theme;
  const row = inset(area, space.xs, 2);
  const drawMark = (slot: Rect): void => {
    const pictured = picture && drawThumbnail(ui, slot, context.art, picture) === 'shown';
    if (swatch !== undefined) drawSwatch(ui, slot, swatch);
    else if (selected && !pictured) drawIcon(ui.painter, icons.check, slot, color.accent, { size: 16 });
  };
  const run = (): void => sound && context.sound.preview(sound, performance.now());
  const listen = {
    label: t('Play {name}', { name: label }),
    icon: icons.play,
    tooltip: t('Listen (Ctrl+Enter)'),
    run,
  };
  const items = [
    fixed(row.h, drawMark),
    titleItem(ui, label),
    asideItem(ui, detail, color.faint, row.w * 0.4),
    sound && rowToolItem(ui, listen, row.h),
  ];
  ui.scope('row', () => layRow(ui, row, items, { gap: space.xs }), false);
  if (sound && hovered && ui.key('ctrl+enter')) run();
}

function drawPreview(ui: Ui, area: Rect, choice: Choice | undefined): void {
  const stage = { ...fitted(area, 4, 3), y: area.y };
  ui.painter.fill(stage, ui.theme.color.field);
  if (ui.lasted(`shown ${choice?.label ?? ''}`, REST_MS)) choice?.show?.(ui, stage);
}

/** A list beside `anchor`. Call it while it is open; it returns true once a choice is made or it is dismissed. */
export function choiceList(ui: Ui, anchor: Rect, speaker: Owner, source: ChoiceList): boolean {
  const { title, search, choices } = source;
  const staged = choices.some(({ show }) => show);
  const header = search === undefined ? 22 : size.control;
  const rows = Math.min(MOST_ROWS, choices.length + (source.typed ? 1 : 0));
  const height = Math.max(rows * ROW + header + PADDING, staged ? STAGE.height : 0) + 2 * PADDING;
  const width = LIST_WIDTH + (staged ? STAGE.width + PADDING : 0) + 2 * PADDING;
  const result: { chosen?: Choice; hovered?: Choice } = {};

  const dismissed = popover(ui, title, { anchor, width, height }, (area) => {
    const cut = new Cut(inset(area, PADDING), PADDING);
    const aside = staged ? cut.right(STAGE.width) : undefined;
    const query = ui.state('query', () => new TextEdit());
    if (search === undefined) caption(ui, inset(cut.top(header), space.s, 0), title);
    else searchField(ui, cut.top(header), t('Search'), query, { autoFocus: true, placeholder: search });
    const text = query.text.trim();
    const found = ui.memo('found', [source, text], () => filtered(source, text));
    if (found.length === 0) emptyState(ui, cut.rest, icons.search, t('Nothing matches'));
    const { clicked = -1 } = list(ui, cut.rest, title, {
      count: found.length,
      rowHeight: ROW,
      selected: found.findIndex(({ selected }) => selected),
      revision: text,
      steered: true,
      labelOf: (index) => found[index]?.label ?? '',
      draw: (cell) => {
        const choice = found[cell.index];
        if (choice) drawChoice(ui, cell, speaker, choice);
        if (cell.hovered) result.hovered = choice;
      },
    });
    if (aside) drawPreview(ui, aside, result.hovered);
    result.chosen = found[clicked];
  });
  result.chosen?.choose();
  return dismissed || result.chosen !== undefined;
}
