import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../actions/action.js';

export const choiceActions = {
  back: { id: 'trial.back', label: msg('Go back a statement'), chord: 'alt+left', icon: icons.left },
  next: { id: 'trial.next', label: msg('Go on with the trial'), chord: 'alt+right', icon: icons.right },
  press: { id: 'trial.press', label: msg('Press the statement'), chord: 'alt+shift+p', icon: icons.chat },
  present: {
    id: 'trial.present',
    label: msg('Object with evidence'),
    chord: 'alt+shift+o',
    icon: icons.briefcase,
  },
} as const satisfies ActionGroup;
