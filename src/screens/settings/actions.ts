import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const settingsActions = {
  open: { id: 'settings.open', label: msg('Settings'), menu: 'app', chord: 'ctrl+,', icon: icons.settings },
} as const satisfies Record<string, Action>;
