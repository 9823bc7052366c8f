import { msg } from '../../../../common/i18n.js';
import { icons } from '../../../../ui/icons.js';
import type { ActionGroup } from '../../../shared/actions/action.js';

export const themeActions = {
  reload: {
    id: 'theme.reload',
    label: msg('Reload theme'),
    menu: 'view',
    chord: 'ctrl+shift+r',
    icon: icons.refresh,
  },
} as const satisfies ActionGroup;
