import { Choices } from '../../../client/hosting/choices.js';
import { HostedGame } from '../../../client/hosting/hosted-game.js';
import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import type { ServerAddress } from '../../../net/server-address.js';
import { icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import {
  badgeItem,
  buttonItem,
  fixed,
  flexible,
  labelItem,
  nameItem,
  paragraphItem,
  spacer,
} from '../../../ui/widgets/items.js';
import { type Items, layColumn, layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import type { Services } from '../../shared/window/services.js';
import type { Tab } from '../../shared/window/tabs.js';
import { joinServer } from '../courtroom/join-server.js';
import type { ServerTab } from '../courtroom/server-tab.js';
import { Page } from './page.js';
import { RunningView } from './running-view.js';
import { SetupView } from './setup-view.js';

const MOST = { width: 720, height: 680 };
const HEADING = 36;
const PROBLEM_LENGTH = 600;

/** "Host a game": the choices, and then the running server, which lives as long as this tab. */
export class HostingTab implements Tab {
  readonly icon = icons.users;
  readonly game: HostedGame;
  readonly #setup: SetupView;
  readonly #running: RunningView;
  /** The owner's own tab on the game. */
  #court: ServerTab | undefined;
  #entering = false;

  /** `script` is the server's. */
  static async create(services: Services, script: string): Promise<HostingTab> {
    const store = services.profile.store('hosting');
    await store.ready;
    const choices = new Choices(store, services.redraw);
    await choices.chooseCase(undefined);
    return new HostingTab(services, choices, script);
  }

  private constructor(
    private readonly services: Services,
    readonly choices: Choices,
    script: string,
  ) {
    this.game = new HostedGame(script, services.profile, services.redraw);
    this.#setup = new SetupView(services, choices);
    this.#running = new RunningView(services.toasts, choices, this.game);
  }

  get title(): string {
    return this.game.address ? t('Hosting') : t('Host a game');
  }

  losses(): string[] {
    const count = this.game.players - Number(this.#court?.context.visit.link.online ?? false);
    return this.game.address && count > 0
      ? [t('The game that you host would end. Others in it: {count}.', { count })]
      : [];
  }

  async close(): Promise<void> {
    if (this.#court) this.services.tabs.close(this.#court);
    await this.game.stop();
  }

  draw(ui: Ui, area: Rect): void {
    const { address, problem } = this.game;
    const { color, font } = ui.theme;
    const room = inset(area, space.m);
    const card = centered(room, Math.min(room.w, MOST.width), Math.min(room.h, MOST.height));
    const inside = inset(card, space.xl, space.l);
    const display = { font: { ...font.display, size: 24 } };
    const heading = address
      ? [
          nameItem(ui, this.choices.name, display),
          spacer,
          badgeItem(ui, t('Players: {count}', { count: this.game.players }), color.success),
        ]
      : [labelItem(ui, t('Host a game'), display)];
    const drawPage = (place: Rect): number => {
      const page = new Page(ui, place);
      if (address) this.#running.draw(page, address.port);
      else this.#setup.draw(page);
      return page.height;
    };
    panel(ui, card);
    layColumn(
      inside,
      [
        fixed(HEADING, (place) => layRow(ui, place, heading)),
        flexible(0, (place) => scrollArea(ui, place, this.title, drawPage)),
        problem !== '' &&
          paragraphItem(ui, inside.w, problem.slice(0, PROBLEM_LENGTH), {
            font: font.small,
            color: color.danger,
          }),
        fixed(size.control, (place) => layRow(ui, place, this.#buttons(ui), { align: 'right' })),
      ],
      space.m,
    );
  }

  #buttons(ui: Ui): Items {
    const { game, choices } = this;
    const { address, starting } = game;
    if (address) {
      return [
        buttonItem(ui, { label: t('Stop hosting'), icon: icons.stop, run: () => this.#askToStop() }),
        buttonItem(ui, {
          label: t('Enter the court'),
          kind: 'primary',
          icon: icons.scales,
          run: () => this.#enter(address),
        }),
      ];
    }
    const disabled = starting || choices.port === undefined || choices.listen === undefined;
    const label = starting ? t('Starting…') : t('Start hosting');
    return [
      buttonItem(ui, {
        label,
        kind: 'primary',
        icon: icons.play,
        disabled,
        run: () => void game.start(choices),
      }),
    ];
  }

  #askToStop(): void {
    const losses = [...this.losses(), ...(this.#court?.losses() ?? [])];
    if (losses.length === 0) void this.close();
    else
      this.services.dialogs.confirm(
        t('Stop hosting?'),
        losses.join('\n'),
        t('Stop'),
        () => void this.close(),
      );
  }

  #enter(address: ServerAddress): void {
    const { tabs, toasts } = this.services;
    if (this.#court?.context.visit.link.online) tabs.activate(this.#court);
    else if (!this.#entering) {
      // A tab that has lost its connection holds an address or an invitation that may have changed since.
      if (this.#court) tabs.close(this.#court);
      this.#entering = true;
      this.#join({ ...address, invitation: this.game.invitation })
        .catch(toasts.showError)
        .finally(() => (this.#entering = false));
    }
  }

  async #join(address: ServerAddress): Promise<void> {
    this.services.network.allowDirect(address.url);
    const tab = await joinServer(this.services, {
      address,
      name: this.choices.name,
      identity: 'hosted',
      reach: 'any',
    });
    const { court, ooc } = tab.context.visit;
    court.events.on('joined', () => ooc.login(this.game.password));
    this.#court = tab;
  }
}
