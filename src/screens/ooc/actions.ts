import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const oocActions = {
  focus: { id: 'ooc.focus', label: msg('Type out of character'), menu: 'speak', chord: 'ctrl+o', icon: icons.chat },
} as const satisfies Record<string, Action>;
