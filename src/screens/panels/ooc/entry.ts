import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { oocActions } from './actions.js';

export const ooc = {
  home: 'chat',
  show: { id: 'panel.ooc', label: msg('Show OOC chat'), chord: 'alt+o' },
  actions: [oocActions],
  load: async () => (await import('./ooc-panel.js')).OocPanel,
} satisfies PanelEntry;
