import { existsSync } from 'node:fs';
import { AssetEngine } from '../../assets/engine.js';
import { Network } from '../../net/network.js';
import { Profile, type ProfileFolders } from '../../screens/profile/profile.js';
import { installedBase } from '../../screens/settings/installed-base.js';
import { proxySetting } from '../../screens/settings/proxy-setting.js';
import { Settings } from '../../screens/settings/settings.js';
import { assetSettings } from '../asset-settings.js';

/** The player's settings, cache, mounts and proxy, without a window. */
export interface Studio {
  readonly settings: Settings;
  readonly engine: AssetEngine;
  close(): Promise<void>;
}

export async function openStudio(
  folders: ProfileFolders,
  bases: readonly string[],
  warn: (warning: string) => void,
): Promise<Studio> {
  const settings = new Settings(
    new Profile(folders, { changed: () => undefined, problem: warn }).store('settings'),
  );
  await settings.store.ready;
  const network = new Network({ proxy: proxySetting(settings) });
  const installed = [installedBase(folders)].filter((folder) => existsSync(folder));
  const engine = new AssetEngine({ network, cacheDir: folders.cache });
  engine.configure(assetSettings(settings, [...installed, ...bases]));
  return {
    settings,
    engine,
    async close() {
      await engine.close();
      await network.close();
    },
  };
}
