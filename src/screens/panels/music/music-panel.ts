import { schema } from '../../../client/settings/schema.js';
import { runTool } from '../../../client/visit/tools.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { isTrackUrl } from '../../../content/asset-names.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { menuButton } from '../../../ui/widgets/menu.js';
import { PanelSearch } from '../../../ui/widgets/panel-search.js';
import { popover } from '../../../ui/widgets/popover.js';
import { slider } from '../../../ui/widgets/slider.js';
import { divider } from '../../../ui/widgets/surfaces.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { caption, label } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { trackTitle } from '../../shared/stage/names.js';
import { musicActions } from './actions.js';
import { Jukebox } from './jukebox.js';
import { HEADPHONES, musicList, musicMenu } from './music-list.js';

type Context = ServerParts<'visit' | 'sound' | 'commands' | 'dialogs' | 'profile' | 'settings'>;

const VOLUMES = [schema.sound.music, schema.sound.ambience, schema.sound.effects, schema.sound.blips];
const SHUFFLE = 'M3 7h3q3 0 5 5t5 5h5M3 17h3q2 0 3.3-2M21 7h-5q-2 0-3.3 2M18 4l3 3-3 3M18 14l3 3-3 3';

export class MusicPanel implements Panel {
  readonly id = 'music';
  readonly icon = icons.music;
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
    const bar = new Cut(cut.top(size.tool, space.s), space.xs);
    const [more, star] = [bar.right(size.tool), bar.right(size.tool)];
    const steered = this.#search.draw(ui, bar.rest, t('Search music'));
    const selected = jukebox.favouritesOnly;
    if (iconButton(ui, star, t('Favourites only'), icons.star, { selected, filled: selected }))
      jukebox.favouritesOnly = !selected;
    menuButton(ui, more, t('Music options'), () => musicMenu(ui, jukebox));
    const footer = cut.bottom(size.small);
    divider(ui, cut.bottom(1));
    musicList(ui, cut.rest, jukebox, steered);
    this.#drawNowPlaying(ui, footer);
  }

  #drawNowPlaying(ui: Ui, area: Rect): void {
    const { jukebox } = this;
    const { color, font } = ui.theme;
    const { playing, previewing } = jukebox;
    const cut = new Cut(area, space.xs);
    const [volume, random, stop] = [cut.right(size.small), cut.right(size.small), cut.right(size.small)];
    const track = previewing || playing;
    drawIcon(
      ui.painter,
      previewing ? HEADPHONES : icons.music,
      cut.left(28),
      track ? color.accent : color.faint,
      { size: 14 },
    );
    const text = previewing ? t('Only you hear {track}', { track: trackTitle(track) }) : trackTitle(track);
    label(ui, cut.rest, text || t('Nothing is playing'), {
      font: font.small,
      color: track ? color.text : color.faint,
    });
    if (
      iconButton(ui, stop, previewing ? t('Stop listening') : t(musicActions.stopMusic.label), icons.stop, {
        key: 'stop',
      })
    ) {
      if (previewing) jukebox.stopPreview();
      else jukebox.stop();
    }
    if (iconButton(ui, random, t(musicActions.randomTrack.label), SHUFFLE)) jukebox.playRandom();
    if (this.#volumesOpen) this.#volumesOpen = !this.#drawVolumes(ui, volume);
    const muted = this.context.services.settings.get(schema.sound.muted);
    if (iconButton(ui, volume, t('Volume'), muted ? icons.mute : icons.volume)) this.#volumesOpen = true;
  }

  /** Returns true when it is dismissed. */
  #drawVolumes(ui: Ui, anchor: Rect): boolean {
    const { settings } = this.context.services;
    const { color, font } = ui.theme;
    const height = (VOLUMES.length + 1) * size.tool + 2 * space.s;
    return popover(ui, t('Volumes'), { anchor, width: 300, height }, (area) => {
      const rows = new Cut(inset(area, space.m, space.s));
      for (const volume of VOLUMES) {
        const row = new Cut(rows.top(size.tool), space.xs);
        caption(ui, row.left(96), t(volume.label));
        label(ui, row.right(34), `${settings.get(volume)}%`, {
          font: font.small,
          color: color.muted,
          align: 'right',
        });
        settings.set(
          volume,
          slider(ui, row.rest, t(volume.label), settings.get(volume), { min: 0, max: 100 }),
        );
      }
      const { muted } = schema.sound;
      settings.set(muted, checkbox(ui, rows.rest, t(muted.label), settings.get(muted)));
    });
  }

  #askForLink(): void {
    const { services, visit } = this.context;
    const link = new TextEdit();
    const text = (): string => link.text.trim();
    services.dialogs.form({
      title: t('Play a link'),
      height: size.control + space.s + 20,
      button: t('Play'),
      draw: (ui, rows) => {
        const options = { autoFocus: true, placeholder: 'https://example.org/track.opus' };
        const { submitted } = textField(ui, rows.top(size.control), t('Link to a track'), link, options);
        caption(ui, rows.rest, t('Most servers take this only from a CM.'));
        return submitted;
      },
      ready: () => isTrackUrl(text()) && URL.canParse(text()),
      submit: () => runTool(visit, 'play', { text: new URL(text()).href }),
    });
  }
}
