import type { Rect } from '../../gfx/rect.js';
import { t } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { TextEdit } from '../../ui/text-edit.js';
import { space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import { searchField } from '../../ui/widgets/text-field.js';
import type { Panel } from '../dock/panel.js';
import { moderationActions } from '../moderation/actions.js';
import type { ServerContext } from '../server/context.js';
import { venueActions } from './actions.js';
import { areaList } from './area-list.js';
import { openBackgroundPicker } from './background-picker.js';
import { CaseAlerts } from './case-alerts.js';
import { menuButton, TOOL } from './toolbar.js';

export class AreasPanel implements Panel {
  readonly id = 'areas';
  readonly icon = icons.door;
  readonly query = new TextEdit();
  readonly #alerts: CaseAlerts;

  constructor(private readonly context: ServerContext) {
    this.#alerts = new CaseAlerts(context);
  }

  get title(): string {
    return t('Areas');
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    if (commands.invoked(ui, venueActions.background)) openBackgroundPicker(this.context);
    if (!this.#alerts.available) return;
    if (commands.invoked(ui, venueActions.announceCase)) this.#alerts.announce();
    if (commands.invoked(ui, venueActions.caseAlerts)) this.#alerts.choose();
  }

  draw(ui: Ui, area: Rect): void {
    const { services, visit } = this.context;
    const cut = new Cut(area, space.s);
    const bar = new Cut(cut.top(TOOL), space.xs);
    const [more, background] = [bar.right(TOOL), bar.right(TOOL)];
    const search = t('Search areas');
    searchField(ui, bar.rest, search, this.query);
    if (iconButton(ui, background, t(venueActions.background.label), icons.image))
      openBackgroundPicker(this.context);
    menuButton(ui, more, t('Area options'), () =>
      [moderationActions.tools, venueActions.announceCase, venueActions.caseAlerts].map((action) =>
        services.commands.menuItem(ui, action),
      ),
    );
    areaList(ui, cut.rest, visit, this.query.text, ui.hasFocus(search) && this.query.text !== '');
  }
}
