import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const speakingActions = {
  focus: { id: 'speaking.focus', label: msg('Type in character'), menu: 'speak', chord: 'ctrl+i', icon: icons.chat },
} as const satisfies Record<string, Action>;
