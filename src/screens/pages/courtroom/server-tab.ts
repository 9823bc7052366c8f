import { CourtSound } from '../../../client/media/sound/court-sound.js';
import { Conversations } from '../../../client/messages/conversations.js';
import { Notebook } from '../../../client/notebook/notebook.js';
import { schema } from '../../../client/settings/schema.js';
import { Drafts } from '../../../client/visit/drafts.js';
import { lossesOf } from '../../../client/visit/losses.js';
import { createVisit, type Visit } from '../../../client/visit/visit.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { ServerContext } from '../../shared/courtroom/parts.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { recordVisit, type VisitRecording } from '../replay/record-visit.js';
import { announceEvents, announceTrackError } from './announcements.js';
import { connectionBanner, connectionPage } from './connection-views.js';
import { Courtroom } from './courtroom.js';
import { type PanelClasses, loadPanels } from './features.js';
import type { JoinTarget } from './join-server.js';
import { followSettings } from './visit-settings.js';

function identityOf({ address, identity }: JoinTarget): string {
  return identity ?? `${address.host}:${address.port}`;
}

/** One server: its connection, character select and courtroom. In the background it draws nothing. */
export class ServerTab implements Tab {
  readonly icon = icons.scales;
  readonly context: ServerContext;
  readonly courtroom: Courtroom;
  unread = 0;
  called = false;
  #entered = false;
  readonly #recording: VisitRecording;
  readonly #unfollow: () => void;

  static async create(services: Services, target: JoinTarget): Promise<ServerTab> {
    const { network, assets, settings, profile } = services;
    const logFolder = settings.get(schema.player.writeLogs) ? profile.folders.logs : undefined;
    const drafts = await Drafts.open(profile.store('drafts'), identityOf(target));
    const panels = await loadPanels();
    const art = { library: target.library ?? assets.library(), keepsOrigin: target.library !== undefined };
    const visit = await createVisit({ ...target, ...art, network, logFolder, drafts });
    if (target.character !== undefined) visit.seat.reserve(target.character);
    return new ServerTab(services, visit, panels, target);
  }

  private constructor(
    services: Services,
    visit: Visit,
    panels: PanelClasses,
    private readonly target: JoinTarget,
  ) {
    const { events, library } = visit.court;
    const isActive = (): boolean => services.tabs.active === this;
    const sound = new CourtSound(services.audio.mixer, library, {
      onTrackError: (error) => announceTrackError(this.context, error),
    });
    this.context = {
      services,
      visit,
      sound,
      isActive,
      conversations: new Conversations(visit),
      notebook: new Notebook(services.profile.store('notebook'), identityOf(target)),
      art: services.artStore.artFor(library),
      reveal: (panel) => this.courtroom.reveal(panel),
    };
    this.#unfollow = followSettings(this.context);
    this.#recording = recordVisit(visit, services);
    this.courtroom = new Courtroom(this.context, panels);
    announceEvents(this.context);
    const count = visit.speech.history.earlier + visit.ooc.history.earlier;
    if (count > 0)
      services.toasts.show(
        t('More unsent lines were kept: {count}. Press Up in the input to see them.', { count }),
      );

    const countUnread = (): void => void (this.unread += isActive() ? 0 : 1);
    events.on('icEntry', countUnread);
    events.on('oocEntry', countUnread);
    events.on('callword', () => (this.called = !isActive()));
    events.on('cues', (cues) => sound.play(cues));
    events.on('changed', services.redraw);
  }

  get title(): string {
    const { name } = this.context.visit;
    return name === 'Practice Court' ? t('Practice Court') : name;
  }

  get immersive(): boolean {
    return (
      this.courtroom.theatre && this.context.visit.link.online && !this.courtroom.features.characters.shown
    );
  }

  losses(): string[] {
    return lossesOf(this.context.visit);
  }

  setActive(active: boolean): void {
    this.context.sound.setActive(active, performance.now());
    [this.unread, this.called] = [0, false];
  }

  draw(ui: Ui, area: Rect): void {
    const { link, court } = this.context.visit;
    // Once in, the player keeps the courtroom through any disconnection, and with it the logs and the draft.
    this.#entered ||= link.online && (court.session.charId !== null || this.context.visit.seat.choosing);
    if (!this.#entered) {
      connectionPage(ui, area, this.context, () => this.context.services.tabs.close(this));
      return;
    }
    this.courtroom.draw(ui, connectionBanner(ui, area, this.context));
    this.#recording.offerActions(ui);
  }

  async close(): Promise<void> {
    const { visit, sound } = this.context;
    this.#unfollow();
    sound.stop(performance.now());
    await Promise.all([this.courtroom.close(), visit.close(), this.#recording.close()]);
    await this.target.afterwards?.();
  }
}
