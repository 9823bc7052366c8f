import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const lobbyActions = {
  practice: { id: 'lobby.practice', label: msg('Practice Court'), menu: 'app', icon: icons.scales },
  example: { id: 'lobby.example', label: msg('The Missing Gavel'), menu: 'app', icon: icons.search },
  connect: {
    id: 'lobby.connect',
    label: msg('Direct connect'),
    menu: 'app',
    chord: 'ctrl+shift+n',
    icon: icons.link,
  },
  host: { id: 'lobby.host', label: msg('Host a game'), menu: 'app', icon: icons.users },
  phoneBook: { id: 'lobby.phoneBook', label: msg('Phone book'), menu: 'app', icon: icons.star },
  importAo2: { id: 'lobby.import', label: msg('Import from AO2-Client'), menu: 'app', icon: icons.download },
  refresh: { id: 'lobby.refresh', label: msg('Refresh the server list'), chord: 'f5', icon: icons.refresh },
} as const satisfies ActionGroup;
