import { msg } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Action } from '../commands/action.js';

export const venueActions = {
  background: { id: 'venue.background', label: msg('Change background'), menu: 'court', icon: icons.image },
} as const satisfies Record<string, Action>;
