import { schema } from '../../../client/settings/schema.js';
import { runTool } from '../../../client/visit/commands/tools.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { isTrackUrl } from '../../../content/asset-names.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { fixed, flexible, iconItem, labelItem, sentenceItem, toolItem } from '../../../ui/widgets/items.js';
import { PanelSearch } from '../../../ui/widgets/panel-search.js';
import { popover } from '../../../ui/widgets/popover.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import { slider } from '../../../ui/widgets/slider.js';
import { divider } from '../../../ui/widgets/surfaces.js';
import { caption } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { trackTitle } from '../../shared/stage/names.js';
import { promptForm } from '../../shared/window/prompt.js';
import { musicActions } from './actions.js';
import { Jukebox } from './jukebox.js';
import { HEADPHONES, musicList, musicMenu } from './music-list.js';

type Context = ServerParts<'visit' | 'sound' | 'commands' | 'dialogs' | 'profile' | 'settings'>;

const VOLUMES = [schema.sound.music, schema.sound.ambience, schema.sound.effects, schema.sound.blips];
const SHUFFLE = 'M3 7h3q3 0 5 5t5 5h5M3 17h3q2 0 3.3-2M21 7h-5q-2 0-3.3 2M18 4l3 3-3 3M18 14l3 3-3 3';

export class MusicPanel implements Panel {
  readonly id = 'music';
  readonly icon = icons.music;
  readonly least = { width: 220, height: 170 };
  readonly jukebox: Jukebox;
  readonly #search: PanelSearch;
  #volumesOpen = false;

  constructor(private readonly context: Context) {
    this.jukebox = new Jukebox(context);
    this.#search = new PanelSearch(this.jukebox.query);
  }

  get title(): string {
    return t('Music');
  }

  focus(): void {
    this.#search.wantsFocus = true;
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    if (commands.invoked(ui, musicActions.stopMusic)) this.jukebox.stop();
    if (commands.invoked(ui, musicActions.randomTrack)) this.jukebox.playRandom();
    if (commands.invoked(ui, musicActions.playUrl)) this.#askForLink();
  }

  draw(ui: Ui, area: Rect): void {
    const { jukebox } = this;
    const cut = new Cut(area, space.xs);
    const selected = jukebox.favouritesOnly;
    const star = toolItem(ui, {
      label: t('Favourites only'),
      icon: icons.star,
      selected,
      filled: selected,
      run: () => (jukebox.favouritesOnly = !selected),
    });
    const menu = { label: t('Music options'), items: () => musicMenu(ui, jukebox) };
    const steered = this.#search.draw(ui, cut.top(size.tool, space.s), t('Search music'), [star], menu);
    const footer = cut.bottom(size.small);
    divider(ui, cut.bottom(1));
    musicList(ui, cut.rest, jukebox, steered);
    this.#drawNowPlaying(ui, footer);
  }

  #drawNowPlaying(ui: Ui, area: Rect): void {
    const { jukebox } = this;
    const { color, font } = ui.theme;
    const { playing, previewing } = jukebox;
    const track = previewing || playing;
    const title = trackTitle(track);
    const muted = this.context.services.settings.get(schema.sound.muted);
    const tool = (spec: RowButton & { icon: Icon }): Item => toolItem(ui, spec, { size: size.small });
    const stop = (): void => (previewing ? jukebox.stopPreview() : jukebox.stop());
    const items = [
      iconItem(ui, previewing ? HEADPHONES : icons.music, track ? color.accent : color.faint, 14, {
        size: 28,
      }),
      track
        ? sentenceItem(ui, previewing ? t('Only you hear {track}', { track: title }) : title, title, {
            font: font.small,
          })
        : sentenceItem(ui, t('Nothing is playing'), '', { font: font.small, color: color.faint }),
      tool({
        label: previewing ? t('Stop listening') : t(musicActions.stopMusic.label),
        icon: icons.stop,
        key: 'stop',
        run: stop,
      }),
      tool({ label: t(musicActions.randomTrack.label), icon: SHUFFLE, run: () => jukebox.playRandom() }),
      tool({
        label: t('Volume'),
        icon: muted ? icons.mute : icons.volume,
        run: () => (this.#volumesOpen = true),
      }),
    ];
    if (this.#volumesOpen) this.#volumesOpen = !this.#drawVolumes(ui, new Cut(area).right(size.small));
    layRow(ui, area, items, { gap: space.xs });
  }

  /** Returns true when it is dismissed. */
  #drawVolumes(ui: Ui, anchor: Rect): boolean {
    const { settings } = this.context.services;
    const { color, font } = ui.theme;
    const height = (VOLUMES.length + 1) * size.tool + 2 * space.s;
    const names = Math.max(...VOLUMES.map((it) => textWidth(t(it.label), font.smallStrong)));
    return popover(ui, t('Volumes'), { anchor, width: 300, height }, (area) => {
      const rows = new Cut(inset(area, space.m, space.s));
      for (const volume of VOLUMES) {
        const [name, value] = [t(volume.label), settings.get(volume)];
        layRow(ui, rows.top(size.tool), [
          fixed(names, (place) => caption(ui, place, name)),
          flexible(60, (place) => settings.set(volume, slider(ui, place, name, value, { min: 0, max: 100 }))),
          labelItem(ui, `${value}%`, { font: font.small, color: color.muted, align: 'right' }, { size: 34 }),
        ]);
      }
      const { muted } = schema.sound;
      settings.set(muted, checkbox(ui, rows.rest, t(muted.label), settings.get(muted)));
    });
  }

  #askForLink(): void {
    const { services, visit } = this.context;
    services.dialogs.form(
      promptForm(visit.drafts, {
        place: 'link',
        title: t('Play a link'),
        field: t('Link to a track'),
        placeholder: 'https://example.org/track.opus',
        note: t('Most servers take this only from a CM.'),
        button: t('Play'),
        accepts: (link) => isTrackUrl(link) && URL.canParse(link),
        answer: (link) => runTool(visit, 'play', { text: new URL(link).href }),
      }),
    );
  }
}
