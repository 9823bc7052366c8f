import { join } from 'node:path';
import type { ProfileFolders } from './profile.js';

/** The base that dropped themes and characters are copied into. It is always mounted. */
export function installedBase({ data }: ProfileFolders): string {
  return join(data, 'base');
}
