import { t } from '../../../../common/i18n.js';
import { inset } from '../../../../common/rect.js';
import type { Area } from '../../../../court/session/areas.js';
import { BLACK, type Color } from '../../../../gfx/color.js';
import { opaque } from '../../../../ui/color.js';
import { searchField } from '../../../../ui/widgets/text-field.js';
import { label } from '../../../../ui/widgets/text.js';
import { areaList, statusKey } from '../../../panels/areas/area-list.js';
import { musicList } from '../../../panels/music/music-list.js';
import { muteList, playerList } from '../../../panels/players/player-list.js';
import { trackTitle } from '../../../shared/stage/names.js';
import type { Panels } from '../features.js';
import type { Canvas } from './canvas.js';
import { artButton } from './widgets.js';

const STATUS_COLORS = new Map([
  ['LOOKING-FOR-PLAYERS', 'lfp'],
  ['CASING', 'casing'],
  ['RECESS', 'recess'],
  ['RP', 'rp'],
  ['GAMING', 'gaming'],
]);

function band({ skin }: Canvas, key: string): Color | undefined {
  const rgb = skin.design.color(key);
  return rgb === undefined ? undefined : opaque(rgb);
}

function areaBand(canvas: Canvas, { lock, status }: Area): Color | undefined {
  const state = lock === 'locked' ? lock : STATUS_COLORS.get(statusKey(status));
  return band(canvas, `area_${state ?? 'free'}_color`);
}

/** As dense as Qt's lists, in the font that is in force. */
export function rowHeight({ ui }: Canvas): number {
  return Math.max(20, Math.round(ui.theme.font.body.size * 1.6));
}

/** The music and areas, which share a place, the track's name, the players and the mute list. */
export class ListWidgets {
  #showsAreas = false;
  #showsMutes = false;
  #searchWantsFocus = false;

  constructor(private readonly panels: Pick<Panels, 'music' | 'players'>) {}

  /** Brings one of the two lists up, ready to be searched. */
  show(list: 'music' | 'areas'): void {
    this.#showsAreas = list === 'areas';
    this.#searchWantsFocus = true;
  }

  drawLists(canvas: Canvas): void {
    const { ui, context } = canvas;
    const { jukebox } = this.panels.music;
    const search = t('Search music and areas');
    if (this.#searchWantsFocus && canvas.place('music_search')) {
      ui.focusOn(search);
      jukebox.query.selectAll();
    }
    this.#searchWantsFocus = false;
    canvas.control({ kind: 'field', key: 'music_search' }, (area) =>
      searchField(ui, area, search, jukebox.query, { icon: undefined, placeholder: t('Search') }),
    );
    const steered = ui.hasFocus(search);
    const name = this.#showsAreas ? 'area_list' : 'music_list';
    canvas.framed({ kind: 'tree', key: 'music_list', name, font: name }, (area) => {
      const look = { rowHeight: rowHeight(canvas) };
      const bandOf = (it: Area): Color | undefined => areaBand(canvas, it);
      if (this.#showsAreas)
        areaList(ui, area, context.visit, jukebox.query.text, steered, { ...look, bandOf });
      else musicList(ui, area, jukebox, steered, { ...look, band: band(canvas, 'found_song_color') });
    });
    this.#drawTrackName(canvas);
    canvas.framed({ kind: 'list', key: 'player_list' }, (area) =>
      playerList(ui, area, this.panels.players.company, rowHeight(canvas) + 8),
    );
  }

  /** The mute list opens over other widgets, so these are drawn late. */
  drawButtons(canvas: Canvas): void {
    const { ui } = canvas;
    const switcher = { label: this.#showsAreas ? t('Show the music') : t('Show the areas'), text: t('A/M') };
    if (artButton(canvas, 'switch_area_music', { ...switcher, art: ['switch_area_music'] })) {
      this.#showsAreas = !this.#showsAreas;
    }
    const mute = { label: t('Mute'), art: ['mute'], selectedArt: 'mute_pressed', selected: this.#showsMutes };
    if (artButton(canvas, 'mute_button', mute)) this.#showsMutes = !this.#showsMutes;
    if (!this.#showsMutes) return;
    canvas.framed({ kind: 'list', key: 'mute_list' }, (area) => {
      // What lies under it would show through a theme that gives it no background.
      if (ui.theme.color.field === 0) ui.painter.fill(area, ui.theme.color.panel);
      muteList(ui, area, this.panels.players.company);
    });
    if (ui.key('escape')) this.#showsMutes = false;
  }

  #drawTrackName(canvas: Canvas): void {
    const { track } = canvas.context.visit.court.session;
    canvas.within('music_display', (display) => {
      display.picture(display.area, 'music_display');
      const area = display.place('music_name');
      if (!area) return;
      const style = canvas.skin.style({ kind: 'label', key: 'music_name', font: 'music_name' });
      const look = { font: canvas.font(style), color: style.color ?? BLACK };
      label(canvas.ui, inset(area, area.h / 3, 0), track === '' ? t('None') : trackTitle(track), look);
    });
  }
}
