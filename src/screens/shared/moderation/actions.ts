import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../actions/action.js';

export const moderationActions = {
  call: { id: 'moderation.call', label: msg('Call a moderator'), menu: 'court', icon: icons.bell },
  tools: {
    id: 'moderation.tools',
    label: msg('CM and moderator tools'),
    menu: 'court',
    chord: 'f6',
    icon: icons.shield,
  },
  login: { id: 'moderation.login', label: msg('Log in as a moderator'), icon: icons.lock },
  kick: { id: 'moderation.kick', label: msg('Kick a player'), icon: icons.door },
  ban: { id: 'moderation.ban', label: msg('Ban a player'), icon: icons.gavel },
} as const satisfies ActionGroup;
