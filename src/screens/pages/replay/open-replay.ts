import type { Services } from '../../shared/window/services.js';

/** Opens a demo or a bundle in a new tab. `assets` is a URL to fetch its content from. Rejects if it is neither. */
export async function openReplayTab(services: Services, path: string, assets?: string): Promise<void> {
  const [{ openDemoFile }, { ReplayTab }] = await Promise.all([
    import('../../../client/replay/demo-file.js'),
    import('./replay-tab.js'),
  ]);
  services.tabs.open(
    new ReplayTab(services, await openDemoFile(path, services.profile.folders.logs), assets),
  );
}

/** The same for a file that was picked or dropped, with any error shown in the window. */
export async function openReplay(services: Services, path: string): Promise<void> {
  await openReplayTab(services, path).catch(services.toasts.showError);
}
