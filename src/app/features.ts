import { diagnosticsOverlay } from '../screens/downloads/diagnostics.js';
import { assetNotices } from '../screens/downloads/notices.js';
import { LobbyTab } from '../screens/lobby/lobby-tab.js';
import { pastLogSearch } from '../screens/logs/ambient.js';
import { replayAmbient } from '../screens/replay/ambient.js';
import type { Services } from '../screens/services.js';
import { settingsAmbient } from '../screens/settings/ambient.js';
import type { Ambient } from '../screens/shell/shell.js';
import type { PracticeCourt } from './practice.js';

/** Opens the lobby, and gives the features that are there in every tab. */
export function addFeatures(
  services: Services,
  practice: PracticeCourt,
  master: string | undefined,
): Ambient[] {
  const lobby = new LobbyTab(services, { master, openPractice: () => practice.open() });
  services.tabs.open(lobby);
  return [
    lobby.ambient,
    replayAmbient(services),
    pastLogSearch(services),
    settingsAmbient(services),
    assetNotices(services),
    diagnosticsOverlay(services),
  ];
}
