import type { Art } from '../../../client/media/art/art.js';
import type { CourtSound } from '../../../client/media/sound/court-sound.js';
import type { Visit } from '../../../client/visit/visit.js';
import type { Services } from '../window/services.js';

/** What the features of one server's tab are built from. Each lives as long as the tab. */
export interface ServerContext {
  readonly services: Services;
  readonly visit: Visit;
  readonly art: Art;
  readonly sound: CourtSound;
  /** Whether this is the tab that the window shows. */
  readonly isActive: () => boolean;
  /** Brings a panel of the courtroom to the front, such as before focusing a field in it. */
  readonly reveal: (panel: string) => void;
}
