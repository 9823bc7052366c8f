import { LobbyTab } from '../screens/pages/lobby/lobby-tab.js';
import { pastLogSearch } from '../screens/pages/past-logs/offer-search.js';
import { replayAmbient } from '../screens/pages/replay/offer-open.js';
import { settingsAmbient } from '../screens/pages/settings/offer-settings.js';
import type { Services } from '../screens/shared/window/services.js';
import { assetNotices } from '../screens/shell/asset-notices.js';
import { diagnosticsOverlay } from '../screens/shell/diagnostics.js';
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
