import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const areaActions = {
  background: { id: 'venue.background', label: msg('Change background'), menu: 'court', icon: icons.image },
  announceCase: {
    id: 'venue.announceCase',
    label: msg('Announce a case'),
    menu: 'court',
    icon: icons.scales,
  },
  caseAlerts: { id: 'venue.caseAlerts', label: msg('Choose case alerts'), icon: icons.bell },
} as const satisfies ActionGroup;
