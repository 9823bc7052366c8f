import type { Services } from '../screens/services.js';
import type { Ambient } from '../screens/shell/shell.js';

/** Opens the lobby, and adds the features that are there in every tab. */
export function addFeatures(_services: Services, _ambient: Ambient[], _options: { master?: string }): void {}
