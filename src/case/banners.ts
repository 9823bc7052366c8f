import type { Banner } from './case.js';

/** How long each banner is given before the next line. */
export const BANNER_MS: Record<Banner, number> = {
  'end-testimony': 0,
  testimony: 1700,
  'cross-examination': 1700,
  'not-guilty': 3200,
  guilty: 3200,
};
