import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const courtroomActions = {
  theatre: {
    id: 'courtroom.theatre',
    label: msg('Theatre mode'),
    menu: 'view',
    chord: 'f9',
    icon: icons.film,
  },
  floor: {
    id: 'courtroom.floor',
    label: msg('Swap the stage and the floor'),
    menu: 'view',
    chord: 'f7',
    icon: icons.floor,
  },
  arrange: {
    id: 'courtroom.arrange',
    label: msg('Arrange panels'),
    menu: 'view',
    chord: 'f8',
    icon: icons.layout,
  },
  undoLayout: { id: 'courtroom.undoLayout', label: msg('Undo the last layout change'), icon: icons.undo },
  resetLayout: { id: 'courtroom.resetLayout', label: msg('Reset the layout'), icon: icons.refresh },
} as const satisfies ActionGroup;
