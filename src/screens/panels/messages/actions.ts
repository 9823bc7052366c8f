import { msg } from '../../../common/i18n.js';
import { box } from '../../../ui/icons.js';
import type { Action } from '../../shared/actions/action.js';

export const envelopeIcon = `${box(3, 5, 18, 14)}M3.5 7l8.5 6.5L20.5 7`;

export const showMessages: Action = {
  id: 'panel.messages',
  label: msg('Show private messages'),
  menu: 'speak',
  chord: 'alt+j',
  icon: envelopeIcon,
};
