import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const lobbyActions = {
  practice: { id: 'lobby.practice', label: msg('Practice Court'), menu: 'app', icon: icons.scales },
} as const satisfies Record<string, Action>;
