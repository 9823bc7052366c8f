import type { Case, Id } from '../../case/case.js';
import type { ArtSources } from './case-art.js';

/** A case to be played on the embedded host. */
export interface Rehearsal extends ArtSources {
  readonly value: Case;
  /** The line to start from. The first if absent. */
  readonly from?: Id | undefined;
  /** The name of the player's role. The counsel if absent. */
  readonly role?: string | undefined;
  /** The name under which the profile keeps its progress. Without one, it always starts afresh. */
  readonly keptAs?: string;
}
