import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { showTestimony, testimonyActions } from './actions.js';

export const testimony = {
  home: 'lists',
  show: showTestimony,
  actions: [testimonyActions],
  load: async () => (await import('./testimony-panel.js')).TestimonyPanel,
} satisfies PanelEntry;
