import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../actions/action.js';

export const logActions = {
  search: {
    id: 'logs.search',
    label: msg('Search the log'),
    menu: 'view',
    chord: 'ctrl+f',
    icon: icons.search,
  },
  searchOoc: { id: 'logs.searchOoc', label: msg('Search the OOC log'), icon: icons.search },
  searchPast: {
    id: 'logs.searchPast',
    label: msg('Search past logs'),
    menu: 'view',
    chord: 'ctrl+shift+f',
    icon: icons.clock,
  },
  readAloud: { id: 'logs.readAloud', label: msg('Read messages aloud'), icon: icons.volume },
} as const satisfies ActionGroup;
