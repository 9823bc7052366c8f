import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { showMessages } from './actions.js';

export const messages = {
  home: 'chat',
  show: showMessages,
  actions: [],
  load: async () => (await import('./messages-panel.js')).MessagesPanel,
} satisfies PanelEntry;
