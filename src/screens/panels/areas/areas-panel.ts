import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { toolItem } from '../../../ui/widgets/items.js';
import { PanelSearch } from '../../../ui/widgets/panel-search.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { moderationActions } from '../../shared/moderation/actions.js';
import { areaActions } from './actions.js';
import { areaList } from './area-list.js';
import { openBackgroundPicker } from './background-picker.js';
import { CaseAlerts } from './case-alerts.js';

type Context = ServerParts<
  | 'visit'
  | 'art'
  | 'isActive'
  | 'commands'
  | 'desktop'
  | 'dialogs'
  | 'profile'
  | 'redraw'
  | 'settings'
  | 'toasts'
>;

export class AreasPanel implements Panel {
  readonly id = 'areas';
  readonly icon = icons.door;
  readonly #query = new TextEdit();
  readonly #search = new PanelSearch(this.#query);
  readonly #alerts: CaseAlerts;
  /** Most servers list no backgrounds, so the picker also offers those met on the way. */
  readonly #backgrounds = new Set<string>();

  constructor(private readonly context: Context) {
    this.#alerts = new CaseAlerts(context);
    const { court } = context.visit;
    court.events.on('packet', ({ type }) => {
      if (type === 'BN') this.#backgrounds.add(court.session.background);
    });
  }

  get title(): string {
    return t('Areas');
  }

  focus(): void {
    this.#search.wantsFocus = true;
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    if (commands.invoked(ui, areaActions.background)) openBackgroundPicker(this.context, this.#backgrounds);
    if (!this.#alerts.available) return;
    if (commands.invoked(ui, areaActions.announceCase)) this.#alerts.announce();
    if (commands.invoked(ui, areaActions.caseAlerts)) this.#alerts.choose();
  }

  draw(ui: Ui, area: Rect): void {
    const { services, visit } = this.context;
    const cut = new Cut(area, space.s);
    const background = toolItem(ui, services.commands.button(ui, areaActions.background));
    const actions = [moderationActions.tools, areaActions.announceCase, areaActions.caseAlerts];
    const steered = this.#search.draw(ui, cut.top(size.tool), t('Search areas'), [background], {
      label: t('Area options'),
      items: () => actions.map((action) => services.commands.menuItem(ui, action)),
    });
    if (!areaList(ui, cut.rest, visit, this.#query.text, steered)) return;
    this.#query.set('');
    if (steered) services.commands.choose(ui, typeInCharacter);
  }
}
