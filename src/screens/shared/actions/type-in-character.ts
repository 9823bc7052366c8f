import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { Action } from './action.js';

/** The speaking panel offers it, and others ask for it to hand the keyboard back. */
export const typeInCharacter: Action = {
  id: 'speaking.focus',
  label: msg('Type in character'),
  menu: 'speak',
  chord: 'ctrl+i',
  icon: icons.chat,
};
