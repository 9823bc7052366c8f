import { existsSync } from 'node:fs';
import { AssetEngine } from '../../assets/engine.js';
import { installedBase } from '../../client/profile/installed-base.js';
import { Profile, type ProfileFolders } from '../../client/profile/profile.js';
import { assetSettings } from '../../client/settings/asset-settings.js';
import { usableProxy } from '../../client/settings/proxy-password.js';
import { Settings } from '../../client/settings/settings.js';
import { Network } from '../../net/network.js';
import { systemKeychain } from '../../platform/keychain.js';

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
  const profile = new Profile(folders, { changed: () => undefined, problem: warn }, systemKeychain());
  const settings = new Settings(profile.store('settings'));
  await settings.store.ready;
  const network = new Network({ proxy: usableProxy(settings, profile.passwords) });
  const installed = [installedBase(folders)].filter((folder) => existsSync(folder));
  const engine = new AssetEngine({ network, cacheDir: folders.cache });
  engine.configure(assetSettings(settings, [...installed, ...bases]));
  return {
    settings,
    engine,
    async close() {
      await profile.close();
      await engine.close();
      await network.close();
    },
  };
}
