import { msg } from '../../../common/i18n.js';
import type { PanelEntry } from '../../shared/courtroom/panel.js';
import { musicActions } from './actions.js';

export const music = {
  home: 'lists',
  show: { id: 'panel.music', label: msg('Show the music'), chord: 'alt+m' },
  actions: [musicActions],
  load: async () => (await import('./music-panel.js')).MusicPanel,
} satisfies PanelEntry;
