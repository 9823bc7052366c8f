import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { segmented } from '../../../ui/widgets/tabs.js';
import { caption } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { moderationActions } from '../../shared/moderation/actions.js';
import { Company } from './company.js';
import { playerList } from './player-list.js';

type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs' | 'redraw' | 'toasts'>;

export class PlayersPanel implements Panel {
  readonly id = 'players';
  readonly icon = icons.users;
  readonly company: Company;

  constructor(private readonly context: Context) {
    this.company = new Company(context);
  }

  get title(): string {
    return t('Players');
  }

  draw(ui: Ui, area: Rect): void {
    const { company } = this;
    const { services, visit } = this.context;
    const cut = new Cut(area, space.s);
    const bar = new Cut(cut.top(size.tool), space.xs);
    const tools = new Cut(bar.right(2 * size.tool + space.xs), space.xs);
    if (visit.court.session.players.size === 0) caption(ui, bar.rest, t('Characters in this area'));
    else {
      const choices = [
        { value: false, label: t('This area') },
        { value: true, label: t('Everywhere') },
      ];
      company.everywhere = segmented(ui, bar.left(190), choices, company.everywhere);
    }
    for (const action of [moderationActions.call, moderationActions.tools]) {
      if (iconButton(ui, tools.left(size.tool), t(action.label), action.icon))
        services.commands.choose(ui, action);
    }
    playerList(ui, cut.rest, company);
  }
}
