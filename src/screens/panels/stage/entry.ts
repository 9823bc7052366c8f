import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { queueActions, judgeActions } from './actions.js';

export const stage = {
  home: 'stage',
  show: { id: 'panel.stage', label: msg('Show the stage') },
  actions: [judgeActions, queueActions],
  load: async () => (await import('./stage-panel.js')).StagePanel,
} satisfies PanelEntry;
