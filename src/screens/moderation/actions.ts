import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const moderationActions = {
  call: { id: 'moderation.call', label: msg('Call a moderator'), menu: 'court', icon: icons.bell },
} as const satisfies Record<string, Action>;
