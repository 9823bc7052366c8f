import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from './action.js';

export const windowActions = {
  palette: {
    id: 'shell.palette',
    label: msg('Find a command'),
    menu: 'view',
    chord: 'ctrl+k',
    icon: icons.search,
  },
  lobby: {
    id: 'shell.lobby',
    label: msg('Go to the lobby'),
    menu: 'view',
    chord: 'ctrl+t',
    icon: icons.globe,
  },
  nextTab: { id: 'shell.nextTab', label: msg('Next tab'), chord: 'ctrl+tab' },
  previousTab: { id: 'shell.previousTab', label: msg('Previous tab'), chord: 'ctrl+shift+tab' },
  larger: {
    id: 'shell.larger',
    label: msg('Larger interface'),
    menu: 'view',
    chord: 'ctrl+=',
    icon: icons.plus,
  },
  smaller: {
    id: 'shell.smaller',
    label: msg('Smaller interface'),
    menu: 'view',
    chord: 'ctrl+-',
    icon: icons.minus,
  },
  fullscreen: {
    id: 'shell.fullscreen',
    label: msg('Full screen'),
    menu: 'view',
    chord: 'f11',
    icon: icons.expand,
  },
  mute: {
    id: 'shell.mute',
    label: msg('Mute everything'),
    menu: 'app',
    chord: 'ctrl+shift+m',
    icon: icons.mute,
  },
  closeTab: {
    id: 'shell.closeTab',
    label: msg('Close tab'),
    menu: 'app',
    chord: 'ctrl+w',
    icon: icons.close,
  },
  quit: { id: 'shell.quit', label: msg('Quit'), menu: 'app', chord: 'ctrl+q' },
} as const satisfies ActionGroup;
