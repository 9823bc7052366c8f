import { caseActions } from '../screens/pages/cases/actions.js';
import { courtroomActions } from '../screens/pages/courtroom/actions.js';
import { themeActions } from '../screens/pages/courtroom/themed/actions.js';
import { lobbyActions } from '../screens/pages/lobby/actions.js';
import { replayActions } from '../screens/pages/replay/actions.js';
import { PANELS } from '../screens/panels/list.js';
import type { ActionGroup } from '../screens/shared/actions/action.js';
import { characterActions } from '../screens/shared/actions/character-actions.js';
import { settingsActions } from '../screens/shared/actions/settings-actions.js';
import { speechActions } from '../screens/shared/actions/speech-actions.js';
import { windowActions } from '../screens/shared/actions/window-actions.js';
import type { PanelEntry } from '../screens/shared/courtroom/panel.js';
import { logActions } from '../screens/shared/log/actions.js';
import { moderationActions } from '../screens/shared/moderation/actions.js';

const panels: readonly PanelEntry[] = Object.values(PANELS);

/** Every feature's actions, in the order that menus show them. */
export const catalogue: readonly ActionGroup[] = [
  lobbyActions,
  characterActions,
  ...panels.flatMap(({ actions }) => actions),
  courtroomActions,
  Object.fromEntries(panels.map(({ show }) => [show.id, show])),
  moderationActions,
  logActions,
  caseActions,
  replayActions,
  themeActions,
  settingsActions,
  speechActions,
  windowActions,
];
