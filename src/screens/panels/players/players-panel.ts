import { nameOf, peopleOf } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { hintItem, segmentedItem, sentenceItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { moderationActions } from '../../shared/moderation/actions.js';
import { Company } from './company.js';
import { playerList } from './player-list.js';

type Context = ServerParts<
  'visit' | 'conversations' | 'reveal' | 'art' | 'commands' | 'dialogs' | 'redraw' | 'toasts'
>;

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
    const { color, font } = ui.theme;
    const choices = [
      { value: false, label: t('This area') },
      { value: true, label: t('Everywhere') },
    ];
    const scope =
      visit.court.session.players.size === 0
        ? hintItem(ui, t('Characters in this area'), { font: font.smallStrong, color: color.muted })
        : segmentedItem(ui, choices, company.everywhere, (everywhere) => (company.everywhere = everywhere));
    const tools = [moderationActions.call, moderationActions.tools].map((action) =>
      toolItem(ui, services.commands.button(ui, action)),
    );
    layRow(ui, cut.top(size.tool), [scope, spacer, ...tools], { gap: space.xs });
    const { leader } = visit.following;
    const followed =
      leader === undefined ? undefined : peopleOf(visit.court.session).find(({ id }) => id === leader);
    if (followed) {
      const name = nameOf(followed);
      layRow(ui, cut.top(size.small), [
        sentenceItem(ui, t('Following {name}', { name }), name, {
          font: font.smallStrong,
          color: color.accent,
        }),
        toolItem(ui, {
          label: t('Stop following'),
          icon: icons.close,
          run: () => visit.following.follow(undefined),
        }),
      ]);
    }
    playerList(ui, cut.rest, company);
  }
}
