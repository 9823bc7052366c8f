import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { caseActions, showCase } from './actions.js';

export const liveCase = {
  home: 'record',
  show: showCase,
  actions: [caseActions],
  load: async () => (await import('./case-panel.js')).CasePanel,
} satisfies PanelEntry;
