import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const replayActions = {
  open: { id: 'replay.open', label: msg('Open a demo'), menu: 'app', icon: icons.film },
} as const satisfies Record<string, Action>;
