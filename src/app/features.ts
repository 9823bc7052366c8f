import type { Services } from '../screens/services.js';
import type { Ambient } from '../screens/shell/shell.js';
import type { PracticeCourt } from './practice.js';

/** Opens the lobby, and gives the features that are there in every tab. */
export function addFeatures(_services: Services, _practice: PracticeCourt, _master: string | undefined): Ambient[] {
  return [];
}
