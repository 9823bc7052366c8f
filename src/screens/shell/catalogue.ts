import { courtroomActions, judgeActions, panelActions } from '../pages/courtroom/actions.js';
import { themeActions } from '../pages/courtroom/themed/actions.js';
import { lobbyActions } from '../pages/lobby/actions.js';
import { replayActions } from '../pages/replay/actions.js';
import { venueActions } from '../panels/areas/actions.js';
import { evidenceActions } from '../panels/evidence/actions.js';
import { oocActions } from '../panels/ooc/actions.js';
import { speakingActions } from '../panels/speak/actions.js';
import type { Action } from '../shared/actions/action.js';
import { characterActions } from '../shared/actions/character-actions.js';
import { settingsActions } from '../shared/actions/settings-actions.js';
import { shellActions } from '../shared/actions/window-actions.js';
import { logActions } from '../shared/log/actions.js';
import { moderationActions } from '../shared/moderation/actions.js';

const features: readonly Readonly<Record<string, Action>>[] = [
  lobbyActions,
  characterActions,
  speakingActions,
  oocActions,
  evidenceActions,
  venueActions,
  judgeActions,
  courtroomActions,
  panelActions,
  moderationActions,
  logActions,
  replayActions,
  themeActions,
  settingsActions,
  shellActions,
];

/** The actions of each feature, in the order that menus show them. */
export const actionGroups: readonly (readonly Action[])[] = features.map((actions) => Object.values(actions));

export const allActions: readonly Action[] = actionGroups.flat();
