import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { ActionGroup } from '../../shared/actions/action.js';

export const queueActions = {
  catchUp: {
    id: 'courtroom.catchUp',
    label: msg('Skip to the newest message'),
    menu: 'court',
    chord: 'ctrl+j',
    icon: icons.next,
  },
  skip: { id: 'courtroom.skip', label: msg('Skip this message'), chord: 'ctrl+shift+j' },
} as const satisfies ActionGroup;

export const judgeActions = {
  controls: { id: 'judge.controls', label: msg('Judge controls'), menu: 'court', icon: icons.gavel },
  testimony: { id: 'judge.testimony', label: msg('Witness testimony') },
  'end-testimony': { id: 'judge.endTestimony', label: msg('End the testimony') },
  'cross-examination': { id: 'judge.crossExamination', label: msg('Cross-examination') },
  'not-guilty': { id: 'judge.notGuilty', label: msg('Not guilty') },
  guilty: { id: 'judge.guilty', label: msg('Guilty') },
} as const satisfies ActionGroup;
