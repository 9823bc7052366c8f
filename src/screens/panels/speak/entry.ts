import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { speakingActions } from './actions.js';

export const speak = {
  home: 'speak',
  show: { id: 'panel.speak', label: msg('Show the speaking controls') },
  actions: [speakingActions],
  load: async () => (await import('./speaking-panel.js')).SpeakingPanel,
} satisfies PanelEntry;
