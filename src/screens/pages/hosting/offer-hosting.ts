import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import { lobbyActions } from '../lobby/actions.js';

/** Opens the hosting page, of which there is one. `script` is the server's. Their code loads only when asked for. */
export function offerHosting(services: Services, script: string): WindowFeature {
  const { commands, tabs, toasts } = services;
  let opening: Promise<unknown> = Promise.resolve();
  const open = async (): Promise<void> => {
    const { HostingTab } = await import('./hosting-tab.js');
    const tab = tabs.all.find((other) => other instanceof HostingTab);
    if (tab) tabs.activate(tab);
    else tabs.open(await HostingTab.create(services, script));
  };
  return (ui) => {
    if (!commands.invoked(ui, lobbyActions.host)) return;
    opening = opening.then(open).catch(toasts.showError);
  };
}
