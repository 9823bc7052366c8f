import type { Services } from '../services.js';
import type { Ambient } from '../shell/shell.js';

/** Tells the player once of each problem of the asset engine, such as a mount that has gone or a full disk. */
export function assetNotices({ assets, toasts }: Pick<Services, 'assets' | 'toasts'>): Ambient {
  const shown = new Set<string>();
  return () => {
    for (const notice of assets.notices()) {
      if (!shown.has(notice)) toasts.show(notice, { tone: 'warning' });
      shown.add(notice);
    }
  };
}
