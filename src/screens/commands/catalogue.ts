import { themeActions } from '../ao2-theme/actions.js';
import { characterActions } from '../characters/actions.js';
import { courtroomActions, judgeActions, panelActions } from '../courtroom/actions.js';
import { evidenceActions } from '../evidence/actions.js';
import { lobbyActions } from '../lobby/actions.js';
import { logActions } from '../logs/actions.js';
import { moderationActions } from '../moderation/actions.js';
import { oocActions } from '../ooc/actions.js';
import { replayActions } from '../replay/actions.js';
import { settingsActions } from '../settings/actions.js';
import { shellActions } from '../shell/actions.js';
import { speakingActions } from '../speaking/actions.js';
import { venueActions } from '../venue/actions.js';
import type { Action } from './action.js';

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
