import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const musicActions = {
  stopMusic: { id: 'venue.stopMusic', label: msg('Stop the music'), icon: icons.stop },
  randomTrack: { id: 'venue.randomTrack', label: msg('Play a random track'), icon: icons.music },
  playUrl: { id: 'venue.playUrl', label: msg('Play a link…'), icon: icons.link },
} as const satisfies ActionGroup;
