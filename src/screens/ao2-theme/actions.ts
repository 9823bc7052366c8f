import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const themeActions = {
  reload: {
    id: 'theme.reload',
    label: msg('Reload theme'),
    menu: 'view',
    chord: 'ctrl+shift+r',
    icon: icons.refresh,
  },
} as const satisfies Record<string, Action>;
