import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { Action } from '../../shared/actions/action.js';

export const venueActions = {
  background: { id: 'venue.background', label: msg('Change background'), menu: 'court', icon: icons.image },
  announceCase: {
    id: 'venue.announceCase',
    label: msg('Announce a case'),
    menu: 'court',
    icon: icons.scales,
  },
  caseAlerts: { id: 'venue.caseAlerts', label: msg('Choose case alerts'), icon: icons.bell },
  stopMusic: { id: 'venue.stopMusic', label: msg('Stop the music'), icon: icons.stop },
  randomTrack: { id: 'venue.randomTrack', label: msg('Play a random track'), icon: icons.music },
  playUrl: { id: 'venue.playUrl', label: msg('Play a link…'), icon: icons.link },
} as const satisfies Record<string, Action>;
