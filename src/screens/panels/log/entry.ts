import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';

export const log = {
  home: 'log',
  show: { id: 'panel.log', label: msg('Show the log'), chord: 'alt+l' },
  actions: [],
  load: async () => (await import('./log-panel.js')).LogPanel,
} satisfies PanelEntry;
