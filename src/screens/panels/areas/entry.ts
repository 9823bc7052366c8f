import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { areaActions } from './actions.js';

export const areas = {
  home: 'lists',
  show: { id: 'panel.areas', label: msg('Show the areas'), chord: 'alt+a' },
  actions: [areaActions],
  load: async () => (await import('./areas-panel.js')).AreasPanel,
} satisfies PanelEntry;
