import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { hintItem, spacer } from '../../../ui/widgets/items.js';
import type { Item } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { tabs } from '../../../ui/widgets/tabs.js';
import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { CaseList } from '../cases/case-list.js';
import { ReplayList } from '../replay/replay-list.js';
import { lobbyActions } from './actions.js';
import { DIRECT_CONNECT_HEIGHT, DirectConnect } from './direct-connect.js';
import { EXAMPLE_CARD_HEIGHT, ExampleCard } from './example-card.js';
import { ServerDesk } from './server-desk.js';
import { ServerPane } from './server-pane.js';
import { Welcome } from './welcome.js';

export interface LobbyOptions {
  /** Overrides the server list of the settings. */
  readonly master?: string;
  readonly openPractice: () => Promise<void>;
}

type Page = 'servers' | 'saved' | 'cases' | 'replays';

const MAX = { width: 1560, height: 1100 };
const WORDMARK_HEIGHT = 60;

/** The first tab: the built-in cases, direct connect, the server list, the phone book, cases and replays. */
export class LobbyTab implements Tab {
  readonly icon = icons.globe;
  readonly #desk: ServerDesk;
  readonly #welcome: Welcome;
  readonly #example: ExampleCard;
  readonly #direct: DirectConnect;
  readonly #pages: Record<Page, { draw(ui: Ui, area: Rect): void }>;
  #page: Page = 'servers';

  constructor(
    private readonly services: Services,
    private readonly options: LobbyOptions,
  ) {
    this.#desk = new ServerDesk(services, options.master);
    this.#welcome = new Welcome(services);
    this.#example = new ExampleCard(services);
    this.#direct = new DirectConnect(this.#desk);
    this.#pages = {
      servers: new ServerPane(this.#desk, 'listed'),
      saved: new ServerPane(this.#desk, 'saved'),
      cases: new CaseList(services),
      replays: new ReplayList(services),
    };
  }

  get title(): string {
    return t('Lobby');
  }

  /** Offers the lobby's actions, whichever tab is active. */
  readonly offer: WindowFeature = (ui) => {
    const { commands, toasts } = this.services;

    if (commands.invoked(ui, lobbyActions.practice)) this.options.openPractice().catch(toasts.showError);
    if (commands.invoked(ui, lobbyActions.example)) this.#example.play().catch(toasts.showError);
    if (commands.invoked(ui, lobbyActions.importAo2)) this.#import().catch(toasts.showError);
    if (commands.invoked(ui, lobbyActions.phoneBook)) {
      this.#page = 'saved';
      this.services.tabs.activate(this);
    }
    if (commands.invoked(ui, lobbyActions.connect)) {
      this.#direct.focus();
      this.services.tabs.activate(this);
    }
  };

  draw(ui: Ui, area: Rect): void {
    const { directory } = this.#desk;
    directory.follow(ui.appeared('lobby'));
    if (this.services.commands.invoked(ui, lobbyActions.refresh) && !directory.loading) directory.refresh();

    const roomy = area.w >= 1000;
    const margin = roomy ? space.xl : space.m;
    const page = centered(area, Math.min(area.w, MAX.width), Math.min(area.h, MAX.height));
    const cut = new Cut(inset(page, margin, roomy ? space.l : space.s), margin);
    this.#drawSide(ui, cut.left(roomy ? 312 : 236));
    this.#drawPages(ui, cut.rest);
  }

  #drawSide(ui: Ui, area: Rect): void {
    const side = new Cut(area, space.s);
    const footer = side.bottom(size.control);
    const hosting = side.bottom(size.control);
    scrollArea(ui, side.rest, t('Start'), (page) => {
      const gap = area.h > 620 ? space.xl : space.l;
      const cut = new Cut(page, gap);
      this.#welcome.drawWordmark(ui, cut.top(WORDMARK_HEIGHT));
      const room =
        side.rest.h - WORDMARK_HEIGHT - EXAMPLE_CARD_HEIGHT - DIRECT_CONNECT_HEIGHT - 2 * gap - space.s;
      cut.top(this.#welcome.drawPracticeCard(ui, { ...cut.rest, h: room }), space.s);
      this.#example.draw(ui, cut.top(EXAMPLE_CARD_HEIGHT));
      return cut.rest.y - page.y + this.#direct.draw(ui, cut.rest);
    });
    const { host, importAo2 } = lobbyActions;
    if (button(ui, hosting, t(host.label), { icon: host.icon })) this.services.commands.choose(ui, host);
    if (button(ui, footer, t(importAo2.label), { kind: 'ghost', icon: importAo2.icon }))
      this.services.commands.choose(ui, importAo2);
  }

  #drawPages(ui: Ui, area: Rect): void {
    panel(ui, area);
    const cut = new Cut(area);
    const strip = inset(cut.top(46), space.m, 0);
    const choices = [
      { value: 'servers', label: t('Servers') },
      { value: 'saved', label: t('Phone book') },
      { value: 'cases', label: t('Cases') },
      { value: 'replays', label: t('Replays') },
    ] as const;
    this.#page = tabs(ui, strip, choices, this.#page, [spacer, this.#page === 'servers' && this.#totals(ui)]);
    ui.scope(this.#page, () => this.#pages[this.#page].draw(ui, inset(cut.rest, space.m)));
  }

  #totals(ui: Ui): Item | undefined {
    const { servers } = this.#desk.directory;
    if (servers.length === 0) return undefined;
    const players = servers.reduce((sum, server) => sum + server.players, 0);
    const total = t('Servers: {servers} · Players: {players}', { servers: servers.length, players });
    return hintItem(ui, total, { font: ui.theme.font.small, color: ui.theme.color.muted });
  }

  async #import(): Promise<void> {
    const { importFromAo2 } = await import('./import-dialog.js');
    await importFromAo2(this.services, this.#desk.phoneBook);
  }
}
