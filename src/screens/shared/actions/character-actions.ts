import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from './action.js';

export const characterActions = {
  change: {
    id: 'characters.change',
    label: msg('Change character'),
    menu: 'court',
    chord: 'f2',
    icon: icons.user,
  },
  wardrobe: {
    id: 'characters.wardrobe',
    label: msg('Wardrobe'),
    menu: 'court',
    chord: 'shift+f2',
    icon: icons.star,
  },
} as const satisfies ActionGroup;
