import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup, Action } from '../../shared/actions/action.js';

const macroKeys = {
  macro1: { id: 'ooc.macro1', label: msg('Run macro 1'), chord: 'ctrl+shift+1' },
  macro2: { id: 'ooc.macro2', label: msg('Run macro 2'), chord: 'ctrl+shift+2' },
  macro3: { id: 'ooc.macro3', label: msg('Run macro 3'), chord: 'ctrl+shift+3' },
  macro4: { id: 'ooc.macro4', label: msg('Run macro 4'), chord: 'ctrl+shift+4' },
  macro5: { id: 'ooc.macro5', label: msg('Run macro 5'), chord: 'ctrl+shift+5' },
  macro6: { id: 'ooc.macro6', label: msg('Run macro 6'), chord: 'ctrl+shift+6' },
  macro7: { id: 'ooc.macro7', label: msg('Run macro 7'), chord: 'ctrl+shift+7' },
  macro8: { id: 'ooc.macro8', label: msg('Run macro 8'), chord: 'ctrl+shift+8' },
  macro9: { id: 'ooc.macro9', label: msg('Run macro 9'), chord: 'ctrl+shift+9' },
} as const;

/** The actions that a macro can be put on, in order. */
export const macroSlots: readonly Action[] = Object.values(macroKeys);

export const oocActions = {
  focus: {
    id: 'ooc.focus',
    label: msg('Type out of character'),
    menu: 'speak',
    chord: 'ctrl+o',
    icon: icons.chat,
  },
  macros: { id: 'ooc.macros', label: msg('Macros'), menu: 'speak', chord: 'ctrl+r', icon: icons.bolt },
  savedLogin: { id: 'ooc.savedLogin', label: msg('Saved login'), menu: 'speak', icon: icons.lock },
  ...macroKeys,
} as const satisfies ActionGroup;
