import { fileURLToPath } from 'node:url';
import { offerCases } from '../screens/pages/cases/offer-cases.js';
import { offerHosting } from '../screens/pages/hosting/offer-hosting.js';
import { LobbyTab } from '../screens/pages/lobby/lobby-tab.js';
import { offerLogSearch } from '../screens/pages/past-logs/offer-search.js';
import { offerOpenReplay } from '../screens/pages/replay/offer-open.js';
import { offerSettings } from '../screens/pages/settings/offer-settings.js';
import type { WindowFeature } from '../screens/shared/window/feature.js';
import type { Services } from '../screens/shared/window/services.js';
import { assetNotices } from '../screens/shell/asset-notices.js';
import { diagnosticsOverlay } from '../screens/shell/diagnostics.js';
import { offerSpeech } from '../screens/shell/speech/offer-speech.js';
import type { PracticeCourt } from './practice.js';

const HOST_SCRIPT = fileURLToPath(new URL('host-process.js', import.meta.url));

/** Opens the lobby, and gives the features that are there in every tab. */
export function addFeatures(
  services: Services,
  practice: PracticeCourt,
  master: string | undefined,
): WindowFeature[] {
  const lobby = new LobbyTab(services, { master, openPractice: () => practice.open() });
  services.tabs.open(lobby);
  return [
    lobby.offer,
    offerHosting(services, HOST_SCRIPT),
    offerCases(services),
    offerOpenReplay(services),
    offerLogSearch(services),
    offerSettings(services),
    offerSpeech(services),
    assetNotices(services),
    diagnosticsOverlay(services),
  ];
}
