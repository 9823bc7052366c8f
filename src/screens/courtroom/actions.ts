import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const courtroomActions = {
  theatre: { id: 'courtroom.theatre', label: msg('Theatre mode'), menu: 'view', chord: 'f9', icon: icons.film },
} as const satisfies Record<string, Action>;
