// The strip over the floor in an investigation. Its menus reach everything that the pointer does.
import { t } from '../../../../common/i18n.js';
import type { Rect } from '../../../../common/rect.js';
import type { InvestigationState } from '../../../../room/case-messages.js';
import { space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { formatTime } from '../../../../ui/units.js';
import { badgeItem, buttonItem, nameItem, spacer } from '../../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../../ui/widgets/menu.js';
import { layRow, type Item } from '../../../../ui/widgets/rows.js';
import type { Action } from '../../../shared/actions/action.js';
import { clockItem, secondsUntil } from '../../../shared/window/countdown.js';
import { investigationActions } from '../actions.js';
import { thingName } from '../names.js';
import type { Context } from './card.js';
import { findsDialog } from './finds.js';
import { goItem, searchItem, talkItem } from './leads.js';
import { overviewDialog } from './overview.js';

const URGENT_SECONDS = 30;

/** Returns true if one of its keys was used, since what follows is then played from the keyboard. */
export function drawBar(
  ui: Ui,
  area: Rect,
  state: InvestigationState,
  hand: string,
  context: Context,
): boolean {
  const { visit, services } = context;
  const play = visit.casePlay;
  const { color, font } = ui.theme;
  const opening: { label?: string; items?: MenuItem[]; anchor?: Rect } = {};
  const keys = { used: false };
  const action = (label: string, does: Action, run: () => void, disabled = false): Item => {
    if (!disabled && services.commands.invoked(ui, does)) {
      keys.used = true;
      run();
    }
    const tooltip = services.commands.hint(does);
    return buttonItem(
      ui,
      { label, icon: does.icon, font: font.smallStrong, tooltip, disabled, run },
      { priority: 'low', leaves: undefined },
    );
  };
  const menu = (label: string, does: Action, count: number, items: () => MenuItem[]): Item => {
    const item = action(label, does, () => Object.assign(opening, { label, items: items() }), count === 0);
    return {
      ...item,
      priority: 'normal',
      draw(place, brief) {
        item.draw(place, brief);
        if (opening.label === label) opening.anchor = place;
      },
    };
  };
  const { search, talk, go, finds, hint, overview } = investigationActions;
  const { things, witnesses, exits, needed, missing } = state;
  const progress = t('Clues: {found} of {needed}', { found: needed - missing, needed });
  const items = [
    nameItem(ui, state.place, { font: font.strong }, { leaves: 'quietly' }),
    needed > 0 &&
      badgeItem(ui, progress, missing === 0 ? color.success : color.info, {
        priority: 'high',
        leaves: 'quietly',
      }),
    play.endsAt !== undefined && timeLeftItem(ui, play.endsAt),
    hand !== '' &&
      nameItem(
        ui,
        t('In hand: {thing}', { thing: hand }),
        { font: font.small, color: color.muted },
        { leaves: 'quietly' },
      ),
    spacer,
    menu(t('Search…'), search, things.length, () =>
      things.map((thing) => searchItem(play, thing, thingName(thing.name))),
    ),
    menu(t('Talk…'), talk, witnesses.length, () => witnesses.map((name) => talkItem(play, name, name))),
    menu(t('Go…'), go, exits.length, () => exits.map((place) => goItem(play, place))),
    action(t('Finds'), finds, () => services.dialogs.open(findsDialog(context))),
    action(t('Hint'), hint, () => play.ask({ type: 'hint' })),
    play.overview.length > 0 &&
      action(t('Overview'), overview, () => services.dialogs.open(overviewDialog(context))),
  ];
  layRow(ui, area, items, { gap: space.xs + 2 });
  contextMenu(ui, t('Investigation'), opening.items, opening.anchor);
  return keys.used;
}

function timeLeftItem(ui: Ui, endsAt: number): Item {
  const { danger, accent } = ui.theme.color;
  const seconds = secondsUntil(ui, endsAt);
  return clockItem(ui, formatTime(seconds * 1000), seconds <= URGENT_SECONDS ? danger : accent);
}
