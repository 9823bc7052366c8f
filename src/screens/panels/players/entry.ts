import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';

export const players = {
  home: 'lists',
  show: { id: 'panel.players', label: msg('Show the players'), chord: 'alt+p' },
  actions: [],
  load: async () => (await import('./players-panel.js')).PlayersPanel,
} satisfies PanelEntry;
