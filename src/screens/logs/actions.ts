import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const logActions = {
  search: { id: 'logs.search', label: msg('Search the log'), menu: 'view', chord: 'ctrl+f', icon: icons.search },
} as const satisfies Record<string, Action>;
