import type { Services } from '../services.js';
import type { Ambient } from '../shell/shell.js';

const CANNOT_WRITE = /^(?:Caching on disk is off|The learned formats could not be saved): (.*)/;

/** Tells the player once of each problem of the asset engine, such as a mount that has gone or a full disk. */
export function assetNotices({
  assets,
  profile,
  toasts,
}: Pick<Services, 'assets' | 'profile' | 'toasts'>): Ambient {
  const shown = new Set<string>();
  return () => {
    for (const notice of assets.notices()) {
      if (shown.has(notice)) continue;
      shown.add(notice);
      const cause = CANNOT_WRITE.exec(notice)?.[1];
      if (cause === undefined) toasts.show(notice, { tone: 'warning' });
      else profile.cannotSave('cache', cause);
    }
  };
}
