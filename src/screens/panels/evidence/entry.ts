import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { evidenceActions } from './actions.js';

export const evidence = {
  home: 'record',
  show: { id: 'panel.evidence', label: msg('Show the evidence'), chord: 'alt+e' },
  actions: [evidenceActions],
  load: async () => (await import('./evidence-panel.js')).EvidencePanel,
} satisfies PanelEntry;
