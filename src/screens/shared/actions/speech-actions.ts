import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from './action.js';

export const speechActions = {
  toggle: {
    id: 'speech.toggle',
    label: msg('Speak everything'),
    menu: 'app',
    chord: 'ctrl+shift+s',
    icon: icons.volume,
  },
  help: { id: 'speech.help', label: msg('Say the speech keys'), chord: 'f1' },
  where: { id: 'speech.where', label: msg('Say where the keyboard is'), chord: 'f3' },
  read: { id: 'speech.read', label: msg('Read this panel'), chord: 'shift+f3' },
  notice: { id: 'speech.notice', label: msg('Go to the notices'), chord: 'f4' },
  silence: { id: 'speech.silence', label: msg('Stop speaking'), chord: 'ctrl+.' },
  older: { id: 'speech.older', label: msg('Say the previous line'), chord: 'alt+pageup' },
  newer: { id: 'speech.newer', label: msg('Say the next line'), chord: 'alt+pagedown' },
  newest: { id: 'speech.newest', label: msg('Say the newest line'), chord: 'alt+end' },
  olderOoc: { id: 'speech.olderOoc', label: msg('Say the previous OOC line'), chord: 'alt+shift+pageup' },
  newerOoc: { id: 'speech.newerOoc', label: msg('Say the next OOC line'), chord: 'alt+shift+pagedown' },
  newestOoc: { id: 'speech.newestOoc', label: msg('Say the newest OOC line'), chord: 'alt+shift+end' },
} as const satisfies ActionGroup;
