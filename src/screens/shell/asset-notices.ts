import { blockNotice } from '../shared/window/block-notice.js';
import type { WindowFeature } from '../shared/window/feature.js';
import type { Services } from '../shared/window/services.js';

const CANNOT_WRITE = /^(?:Caching on disk is off|The learned formats could not be saved): (.*)/;
/** A block that comes and goes, or that lasts, is mentioned no more often. */
const BETWEEN_BLOCK_NOTICES_MS = 5 * 60_000;

/** Tells the player once of each problem of the asset engine, such as a mount that has gone or a full disk. */
export function assetNotices({
  assets,
  profile,
  toasts,
}: Pick<Services, 'assets' | 'profile' | 'toasts'>): WindowFeature {
  const shown = new Set<string>();
  const toldAt = new Map<string, number>();
  return () => {
    for (const host of assets.blocks().keys()) {
      if (performance.now() - (toldAt.get(host) ?? -Infinity) < BETWEEN_BLOCK_NOTICES_MS) continue;
      toldAt.set(host, performance.now());
      toasts.show(blockNotice(host), { tone: 'warning' });
    }
    for (const notice of assets.notices()) {
      if (shown.has(notice)) continue;
      shown.add(notice);
      const cause = CANNOT_WRITE.exec(notice)?.[1];
      if (cause === undefined) toasts.show(notice, { tone: 'warning' });
      else profile.cannotSave('cache', cause);
    }
  };
}
