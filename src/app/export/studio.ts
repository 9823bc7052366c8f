import { existsSync } from 'node:fs';
import { MIB } from '../../assets/asset-types.js';
import { AssetEngine } from '../../assets/engine.js';
import { Network } from '../../net/network.js';
import { Profile, type ProfileFolders } from '../../screens/profile/profile.js';
import { installedBase } from '../../screens/settings/installed-base.js';
import { proxySetting } from '../../screens/settings/proxy-setting.js';
import { schema } from '../../screens/settings/schema.js';
import { Settings } from '../../screens/settings/settings.js';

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
  const { content } = schema;
  const network = new Network({ proxy: proxySetting(settings) });
  const installed = [installedBase(folders)].filter((folder) => existsSync(folder));
  const engine = new AssetEngine({ network, cacheDir: folders.cache });
  engine.configure({
    mounts: [...settings.get(content.mounts), ...installed, ...bases],
    localOnly: settings.get(content.localOnly),
    diskBytes: settings.get(content.cacheSize) * MIB,
    allowedHosts: settings.get(content.trackHosts),
  });
  return {
    settings,
    engine,
    async close() {
      await engine.close();
      await network.close();
    },
  };
}
