import { logActions } from '../../shared/log/actions.js';
import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';

/** Offers the search of past logs in every tab. Its code loads when it is first asked for. */
export function offerLogSearch(services: Services): WindowFeature {
  const open = async (): Promise<void> => {
    const { PastLogsDialog } = await import('./past-logs-dialog.js');
    const search = new PastLogsDialog(services);
    services.dialogs.open((ui) => search.draw(ui));
  };
  return (ui) => {
    if (services.commands.invoked(ui, logActions.searchPast))
      open().catch((error: unknown) => services.desktop.fault(error));
  };
}
