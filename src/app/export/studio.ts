import { MIB } from '../../assets/asset-types.js';
import { AssetEngine } from '../../assets/engine.js';
import { Network } from '../../net/network.js';
import { Profile, type ProfileFolders } from '../../screens/profile/profile.js';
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
  const { content, network: net } = schema;
  const network = new Network({
    proxy: {
      mode: settings.get(net.proxyMode),
      url: settings.get(net.proxyUrl),
      bypass: settings.get(net.proxyBypass),
    },
  });
  const engine = new AssetEngine({ network, cacheDir: folders.cache });
  engine.configure({
    mounts: [...settings.get(content.mounts), ...bases],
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
