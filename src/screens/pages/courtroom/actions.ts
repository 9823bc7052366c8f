import { msg } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { Action } from '../../shared/actions/action.js';
import type { PanelId } from '../../shared/courtroom/parts.js';

export const courtroomActions = {
  catchUp: {
    id: 'courtroom.catchUp',
    label: msg('Skip to the newest message'),
    menu: 'court',
    chord: 'ctrl+j',
    icon: icons.next,
  },
  skip: { id: 'courtroom.skip', label: msg('Skip this message'), chord: 'ctrl+shift+j' },
  theatre: {
    id: 'courtroom.theatre',
    label: msg('Theatre mode'),
    menu: 'view',
    chord: 'f9',
    icon: icons.film,
  },
  floor: {
    id: 'courtroom.floor',
    label: msg('Swap the stage and the floor'),
    menu: 'view',
    chord: 'f7',
    icon: icons.floor,
  },
  arrange: {
    id: 'courtroom.arrange',
    label: msg('Arrange panels'),
    menu: 'view',
    chord: 'f8',
    icon: icons.layout,
  },
  undoLayout: { id: 'courtroom.undoLayout', label: msg('Undo the last layout change'), icon: icons.undo },
  resetLayout: { id: 'courtroom.resetLayout', label: msg('Reset the layout'), icon: icons.refresh },
} as const satisfies Record<string, Action>;

export const judgeActions = {
  controls: { id: 'judge.controls', label: msg('Judge controls'), menu: 'court', icon: icons.gavel },
  testimony: { id: 'judge.testimony', label: msg('Witness testimony') },
  'end-testimony': { id: 'judge.endTestimony', label: msg('End the testimony') },
  'cross-examination': { id: 'judge.crossExamination', label: msg('Cross-examination') },
  'not-guilty': { id: 'judge.notGuilty', label: msg('Not guilty') },
  guilty: { id: 'judge.guilty', label: msg('Guilty') },
} as const satisfies Record<string, Action>;

export const panelActions = {
  stage: { id: 'panel.stage', label: msg('Show the stage') },
  speak: { id: 'panel.speak', label: msg('Show the speaking controls') },
  log: { id: 'panel.log', label: msg('Show the log'), chord: 'alt+l' },
  ooc: { id: 'panel.ooc', label: msg('Show OOC chat'), chord: 'alt+o' },
  evidence: { id: 'panel.evidence', label: msg('Show the evidence'), chord: 'alt+e' },
  floor: { id: 'panel.floor', label: msg('Show the floor'), chord: 'alt+w' },
  areas: { id: 'panel.areas', label: msg('Show the areas'), chord: 'alt+a' },
  music: { id: 'panel.music', label: msg('Show the music'), chord: 'alt+m' },
  players: { id: 'panel.players', label: msg('Show the players'), chord: 'alt+p' },
} as const satisfies Record<PanelId, Action>;
