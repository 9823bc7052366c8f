import { basename, extname } from 'node:path';
import type { Library } from '../../../assets/library.js';
import { CourtSound } from '../../../client/media/sound/court-sound.js';
import { demoFlaws, libraryFor, type DemoFile } from '../../../client/replay/demo-file.js';
import { Player } from '../../../client/replay/player.js';
import { Survey } from '../../../client/replay/survey.js';
import type { Logs } from '../../../client/replay/transcript.js';
import { schema } from '../../../client/settings/schema.js';
import { systemClock } from '../../../common/clock.js';
import { t } from '../../../common/i18n.js';
import { centered, fitted, inset, type Rect } from '../../../common/rect.js';
import { timeLeft } from '../../../court/session/timers.js';
import { BLACK, fade, WHITE } from '../../../gfx/color.js';
import { hostOf, isLocalHost } from '../../../net/address-rule.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { badge, badgeWidth, label } from '../../../ui/widgets/text.js';
import { ChosenTheme } from '../../shared/ao2-theme/chosen-theme.js';
import { viewportLook } from '../../shared/ao2-theme/stage-look.js';
import { spokenEntries } from '../../shared/log/ic-log.js';
import { oocWords } from '../../shared/log/ooc-log.js';
import { drawStage } from '../../shared/stage/draw-stage.js';
import { timerText } from '../../shared/stage/gauges.js';
import { stageOptions, stageSettings } from '../../shared/stage/stage-settings.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { replayActions } from './actions.js';
import { ExportDialog } from './export-dialog.js';
import { SidePanel } from './side-panel.js';
import { drawTransport, offerTransport, TRANSPORT_HEIGHT } from './transport.js';

const SIDE_WIDTH = { least: 260, most: 420 };
const TIMER_HEIGHT = 20;

/** A shorter wait is not worth a notice. */
const LOADING_NOTICE_MS = 300;

/** A demo, played like a video. */
export class ReplayTab implements Tab {
  readonly icon = icons.film;
  readonly title: string;
  readonly player: Player;
  readonly #library: Library;
  readonly #theme: ChosenTheme | undefined;
  readonly #side: SidePanel;
  readonly #exporter: ExportDialog;
  readonly #closing = new AbortController();

  /** `assets` is a URL to fetch content from, in place of the demo's own server. */
  constructor(
    private readonly services: Services,
    private readonly file: DemoFile,
    private readonly assets?: string,
  ) {
    const { audio, redraw, settings, toasts } = services;
    this.title = basename(file.path, extname(file.path));
    const library = (this.#library = libraryFor(services.assets, file, assets));
    const survey = new Survey(file.demo, library, {
      recordedAt: file.recordedAt,
      settings: stageSettings(settings),
    });
    const sound = new CourtSound(audio.mixer, library, {
      timeOf: (time) => this.player.clockTimeOf(time),
      onTrackError: ({ reason, message }) => {
        if (reason !== 'missing') toasts.show(message, { tone: 'warning' });
      },
    });
    this.player = new Player(survey, systemClock, {
      sound,
      changed: redraw,
      tell: (logs) => speak(services, logs),
    });
    // A demo that brings its own content sees no mounts, and so no theme.
    const sealed = file.bundled || (assets === undefined && file.practicePack !== undefined);
    this.#theme = sealed ? undefined : new ChosenTheme(services, library);
    this.#side = new SidePanel(services, this.player, library);
    this.#exporter = new ExportDialog(services);

    const wake = (): void => {
      this.player.advance();
      redraw();
    };
    library.subscribe(wake);
    void survey.extend(Infinity, this.#closing.signal, wake);
    this.player.setPlaying(true);
    for (const flaw of demoFlaws(file.demo)) toasts.show(flaw);
    void this.#offerPrivateOrigin();
  }

  setActive(active: boolean): void {
    if (!active) this.player.setPlaying(false);
  }

  draw(ui: Ui, area: Rect): void {
    const { commands } = this.services;
    const { player } = this;
    // First, so that Space pauses even while a list has the keyboard.
    offerTransport(ui, player, commands);
    player.advance();
    const page = new Cut(inset({ ...area, y: area.y - space.s, h: area.h + space.s }, space.s), space.s);
    const stageHeight = page.rest.h - TRANSPORT_HEIGHT - space.s;
    const spare = page.rest.w - (stageHeight * 4) / 3 - space.s;
    const side = page.right(Math.max(SIDE_WIDTH.least, Math.min(spare, SIDE_WIDTH.most)));
    const transport = page.bottom(TRANSPORT_HEIGHT);
    this.#drawStage(ui, page.rest);
    drawTransport(ui, transport, player, commands);
    this.#side.draw(ui, side);

    if (commands.invoked(ui, replayActions.export)) {
      player.setPlaying(false);
      const { position, survey } = player;
      this.#exporter.open({ path: this.file.path, replay: { position, survey }, assets: this.assets });
    }
  }

  close(): Promise<void> {
    this.#closing.abort();
    this.player.close();
    this.#theme?.close();
    this.#library.close();
    return this.#exporter.close();
  }

  #drawStage(ui: Ui, area: Rect): void {
    const { artStore, settings } = this.services;
    const { player } = this;
    const { painter } = ui;
    const viewport = fitted(area, 4, 3);
    const { clicked } = ui.widget(area, { role: 'surface', label: t('Viewport') });
    if (clicked) player.setPlaying(!player.playing);
    painter.fill(area, BLACK, ui.theme.radius);
    const easel = { painter, art: artStore.artFor(this.#library), facts: this.#library };
    const options = stageOptions(settings, viewportLook(this.#theme?.skin, viewport));
    ui.animate(() => {
      player.advance();
      const scene = player.scene();
      const changesAt = scene ? drawStage(easel, scene, viewport, options) : Infinity;
      return player.moving ? player.clockTimeOf(changesAt) : Infinity;
    });
    drawTimers(ui, viewport, player);
    if (player.buffering && ui.lasted('loading', LOADING_NOTICE_MS)) drawLoading(ui, viewport);
  }

  /** A demo may not point the client at a private address, but the player may. */
  async #offerPrivateOrigin(): Promise<void> {
    const { services, file } = this;
    const url = file.origin?.reach === 'public' ? URL.parse(file.origin.url) : null;
    if (
      !url ||
      this.assets !== undefined ||
      file.practicePack !== undefined ||
      !(await isLocalHost(hostOf(url)))
    )
      return;
    const allow = (): void => {
      services.tabs.close(this);
      services.tabs.open(new ReplayTab(services, file, url.href));
    };
    services.toasts.show(t('This demo’s art is at the private address {host}.', { host: url.host }), {
      action: { label: t('Fetch it from there'), run: allow },
    });
  }
}

function speak({ settings, voice }: Services, { ic, ooc }: Logs): void {
  if (!settings.get(schema.access.speech)) return;
  for (const words of [spokenEntries(ic), ...ooc.map(oocWords)]) if (words !== '') voice.say(words);
}

/** The case timers, in the viewport's top right corner. They count in the demo's time. */
function drawTimers(ui: Ui, viewport: Rect, player: Player): void {
  const row = new Cut({ ...inset(viewport, space.s), h: TIMER_HEIGHT }, space.xs);
  for (const timer of player.session?.timers.filter(({ visible }) => visible).reverse() ?? []) {
    const left = timeLeft(timer, player.position);
    const text = timerText(ui, { ...timer, endsAt: null, pausedMs: left });
    if (timer.endsAt !== null && left > 0 && player.moving)
      ui.requestFrame(player.clockTimeOf(player.position + (left % 1000 || 1000)));
    const pill = row.right(badgeWidth(ui, text.replace(/\d/g, '0')));
    ui.widget(pill, { role: 'surface', label: t('Timer'), value: text });
    ui.painter.fill(pill, 0x000000c0, TIMER_HEIGHT / 2);
    badge(ui, pill, text, WHITE);
  }
}

function drawLoading(ui: Ui, viewport: Rect): void {
  const pill = centered(viewport, 124, 36);
  ui.painter.fill(pill, 0x000000c0, 18);
  const row = new Cut(inset(pill, space.l, 0), space.s);
  drawIcon(ui.painter, icons.download, row.left(18), fade(WHITE, 0.8));
  label(ui, row.rest, t('Loading'), { font: ui.theme.font.strong, color: WHITE });
}
