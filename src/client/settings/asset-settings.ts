import { type AssetSettings, MIB } from '../../assets/asset-types.js';
import { schema } from './schema.js';
import type { Settings } from './settings.js';

/** The player's settings for the asset engine. `bases` are mounted over their own. */
export function assetSettings(settings: Settings, bases: readonly string[]): Partial<AssetSettings> {
  const { content, formats } = schema;
  return {
    mounts: [...settings.get(content.mounts), ...bases],
    localOnly: settings.get(content.localOnly),
    diskBytes: settings.get(content.cacheSize) * MIB,
    allowedHosts: settings.get(content.trackHosts),
    formats: Object.fromEntries(Object.entries(formats).map(([kind, order]) => [kind, settings.get(order)])),
  };
}
