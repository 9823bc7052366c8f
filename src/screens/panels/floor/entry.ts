import { msg } from '../../../common/i18n.js';
import { choiceActions } from '../../shared/case/actions.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { investigationActions } from './actions.js';

export const floor = {
  home: 'record',
  show: { id: 'panel.floor', label: msg('Show the floor'), chord: 'alt+w' },
  actions: [investigationActions, choiceActions],
  load: async () => (await import('./floor-panel.js')).FloorPanel,
} satisfies PanelEntry;
