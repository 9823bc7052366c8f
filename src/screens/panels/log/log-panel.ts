import { schema } from '../../../client/settings/schema.js';
import type { IcEntry } from '../../../client/visit/log/log-entries.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { logActions } from '../../shared/log/actions.js';
import { icLog } from '../../shared/log/ic-log.js';
import type { LogView } from '../../shared/log/log-view.js';
import { pinItems } from '../../shared/log/pinning.js';
import { readAloud } from './read-aloud.js';
import { SpokenLog } from './spoken-log.js';

type Context = ServerParts<
  | 'visit'
  | 'notebook'
  | 'isActive'
  | 'reveal'
  | 'commands'
  | 'desktop'
  | 'dialogs'
  | 'settings'
  | 'toasts'
  | 'voice'
>;

/** What has been said in character, to read or to hear. */
export class LogPanel implements Panel {
  readonly id = 'log';
  readonly icon = icons.scales;
  readonly view: LogView<IcEntry>;
  readonly close: () => void;
  readonly #spoken: SpokenLog;

  constructor(private readonly context: Context) {
    const { court } = context.visit;

    this.view = icLog(
      context.services,
      () => court.logs.ic,
      () => court.props.palette(''),
    );
    this.view.lineItems = pinItems(context);
    this.close = readAloud(context);
    this.#spoken = new SpokenLog(context);
  }

  get title(): string {
    return t('Log');
  }

  get marked(): boolean {
    return this.view.unseen;
  }

  offer(ui: Ui): void {
    const { commands, settings } = this.context.services;
    this.#spoken.offer(ui);
    const reading = settings.get(schema.access.readAloud);
    if (commands.invoked(ui, logActions.readAloud, reading)) settings.set(schema.access.readAloud, !reading);
    if (commands.invoked(ui, logActions.search)) {
      this.context.reveal(this.id);
      this.view.openSearch();
    }
  }

  draw(ui: Ui, area: Rect): void {
    this.view.draw(ui, area);
  }
}
