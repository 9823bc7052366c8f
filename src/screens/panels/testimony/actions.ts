import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { Action, ActionGroup } from '../../shared/actions/action.js';

export const showTestimony: Action = {
  id: 'panel.testimony',
  label: msg('Show the testimony'),
  menu: 'court',
  chord: 'alt+t',
};

export const testimonyActions = {
  previous: { id: 'testimony.previous', label: msg('Previous statement'), chord: 'alt+,', icon: icons.left },
  next: { id: 'testimony.next', label: msg('Next statement'), chord: 'alt+.', icon: icons.right },
} as const satisfies ActionGroup;
