import { t } from '../../../../common/i18n.js';
import { inset } from '../../../../common/rect.js';
import { BLACK, fade } from '../../../../gfx/color.js';
import { drawLine } from '../../../../gfx/text/draw.js';
import { list, type Cell } from '../../../../ui/widgets/collection.js';
import { searchField, textField } from '../../../../ui/widgets/text-field.js';
import { windowActions } from '../../../shared/actions/window-actions.js';
import { drawPortrait } from '../../../shared/pictures/portrait.js';
import { spritePreview } from '../../../shared/pictures/sprite-preview.js';
import type { Roster } from '../../characters/roster.js';
import { shelfPicker } from '../../characters/tile-grid.js';
import type { Canvas } from './canvas.js';
import { rowHeight } from './list-widgets.js';
import { pagedButtons } from './pages.js';
import { artButton, tickBox } from './widgets.js';

/** No theme can change it. */
const CHARACTER_BUTTON = { w: 60, h: 60 };

/** A tick box has no body, so themes let the end of its place run under the next widget. */
const FILTER_SHARE = 0.87;

function drawTile(canvas: Canvas, roster: Roster, { index, area, hovered }: Cell): void {
  const { ui, context, scale } = canvas;
  const tile = roster.tiles[index];
  if (!tile) return;
  drawPortrait(ui, context.art, area, tile.folder);
  const taken = context.visit.court.session.taken[tile.index] === true;
  if (taken && !canvas.picture(area, 'char_taken')) ui.painter.fill(area, fade(BLACK, 0.6));
  if (!hovered) return;
  if (!canvas.picture(inset(area, -scale), 'char_selector'))
    ui.painter.stroke(area, ui.theme.color.accent, 0, 2);
  if (ui.hasKeyboard) spritePreview(ui, area, context, { character: tile.folder }, tile.folder);
}

function drawCharacters(canvas: Canvas, roster: Roster, searching: boolean): void {
  const { ui } = canvas;
  const { tiles, shelves } = roster;
  const common = {
    count: tiles.length,
    revision: `${shelves.shelf}\n${shelves.query.text}`,
    labelOf: (index: number) => tiles[index]?.folder ?? '',
  };
  const choose = (index = -1): void => {
    if (tiles[index]) roster.choose(tiles[index].index);
  };
  canvas.framed({ kind: 'tree', key: 'char_list' }, (area) => {
    const { color, font } = ui.theme;
    const draw = (cell: Cell): void => {
      const icon = inset({ ...cell.area, w: cell.area.h }, 1);
      const name = { ...cell.area, x: icon.x + icon.w + 4, w: cell.area.w - icon.w - 6 };
      drawPortrait(ui, canvas.context.art, icon, common.labelOf(cell.index));
      drawLine(ui.painter, common.labelOf(cell.index), name, font.body, color.text);
    };
    choose(
      list(ui, area, t('Character names'), {
        ...common,
        rowHeight: rowHeight(canvas),
        steered: searching,
        draw,
      }).opened,
    );
  });
  const { clicked } = pagedButtons(canvas, {
    ...common,
    label: t('Characters'),
    keys: {
      area: 'char_buttons',
      spacing: 'char_button_spacing',
      previous: 'char_select_left',
      next: 'char_select_right',
    },
    arrowLabels: { previous: t('Previous characters'), next: t('More characters') },
    button: CHARACTER_BUTTON,
    draw: (cell) => drawTile(canvas, roster, cell),
  });
  choose(searching && ui.key('enter') ? 0 : clicked);
}

/** Character select, on the canvas that the theme has for it. */
export function drawCharacterPage(canvas: Canvas, roster: Roster): void {
  const { ui, context } = canvas;
  const { query } = roster.shelves;
  const search = t('Search characters');
  canvas.backdrop('charselect_background');
  drawCharacters(canvas, roster, ui.hasFocus(search) && query.text !== '');
  canvas.control({ kind: 'field', key: 'char_search' }, (area) =>
    searchField(ui, area, search, query, {
      icon: undefined,
      placeholder: t('Search'),
      autoFocus: true,
      catchesTyping: true,
    }),
  );
  canvas.control({ kind: 'field', key: 'char_password' }, (area) =>
    textField(ui, area, t('Character password'), roster.password, {
      secret: true,
      placeholder: t('Password'),
    }),
  );
  // No server says which characters have a password, so that filter's place goes to stars and categories.
  canvas.control({ kind: 'dropdown', key: 'char_passworded' }, (area) =>
    shelfPicker(ui, { ...area, w: area.w * FILTER_SHARE }, roster.shelves),
  );
  if (tickBox(canvas, 'char_taken', t('Taken'), !roster.hideTaken)) roster.hideTaken = !roster.hideTaken;
  if (artButton(canvas, 'spectator', { label: t('Spectate') })) roster.spectate();
  const back = artButton(canvas, 'back_to_lobby', {
    label: roster.canCancel ? t('Back to court') : t('Back to lobby'),
  });
  if (roster.canCancel && (back || ui.key('escape'))) roster.cancel();
  else if (back) context.services.commands.choose(ui, windowActions.lobby);
}
