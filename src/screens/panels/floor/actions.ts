import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const investigationActions = {
  search: {
    id: 'investigation.search',
    label: msg('Search something'),
    chord: 'alt+shift+s',
    icon: icons.search,
  },
  talk: { id: 'investigation.talk', label: msg('Talk to a witness'), chord: 'alt+shift+t', icon: icons.chat },
  go: { id: 'investigation.go', label: msg('Go to another place'), chord: 'alt+shift+g', icon: icons.door },
  finds: {
    id: 'investigation.finds',
    label: msg('Show your finds'),
    chord: 'alt+shift+f',
    icon: icons.briefcase,
  },
  hint: { id: 'investigation.hint', label: msg('Ask for a hint'), chord: 'alt+shift+h', icon: icons.sparkle },
  overview: { id: 'investigation.overview', label: msg('Oversee the investigation'), icon: icons.eye },
} as const satisfies ActionGroup;
