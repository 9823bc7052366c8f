import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const replayActions = {
  open: { id: 'replay.open', label: msg('Open a demo'), menu: 'app', icon: icons.film },
  clip: { id: 'replay.clip', label: msg('Clip the last minutes'), menu: 'court', icon: icons.film },
  play: { id: 'replay.play', label: msg('Play or pause the replay'), chord: 'space', icon: icons.play },
  previous: { id: 'replay.previous', label: msg('Previous message'), chord: 'left', icon: icons.previous },
  next: { id: 'replay.next', label: msg('Next message'), chord: 'right', icon: icons.next },
  rewind: { id: 'replay.rewind', label: msg('Back ten seconds'), chord: 'shift+left' },
  forward: { id: 'replay.forward', label: msg('Forward ten seconds'), chord: 'shift+right' },
  slower: { id: 'replay.slower', label: msg('Slower replay'), chord: ',' },
  faster: { id: 'replay.faster', label: msg('Faster replay'), chord: '.' },
  skipSilences: { id: 'replay.skipSilences', label: msg('Skip silences'), chord: 's', icon: icons.bolt },
  search: { id: 'replay.search', label: msg('Search the replay'), chord: '/', icon: icons.search },
  export: { id: 'replay.export', label: msg('Export the replay'), chord: 'e', icon: icons.upload },
} as const satisfies ActionGroup;
