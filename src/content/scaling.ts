import { keyword } from './ini.js';

/** How a picture is filtered when scaled. `auto` keeps the pixels of small art sharp. */
export type Scaling = 'auto' | 'smooth' | 'pixel';

export function parseScaling(value: string | undefined): Scaling {
  const name = keyword(value);
  if (name === 'smooth') return 'smooth';
  return name === 'pixel' || name === 'fast' ? 'pixel' : 'auto';
}
