import type { ExportProgress } from '../../client/replay/export-formats.js';
import type { Span } from '../../client/replay/silences.js';
import type { Size } from './frame-sink.js';

export interface ExportRequest {
  /** A demo, a bundle, a case or a plain script. */
  readonly demo: string;
  /** Its extension chooses the format. */
  readonly output: string;
  /** The moment of a PNG. By default, when the first message's text is complete. */
  readonly at?: number;
  readonly from?: number;
  readonly to?: number;
  readonly size?: Size;
  /** A URL to fetch content from, in place of the demo's own server. */
  readonly assets?: string;
  /** A server named a case's `assets`, and the player did not, so they may not lead to a private address. */
  readonly publicAssets?: boolean;
  /** Keeps what the whole room did not see: OOC, whispers, player lists and hidden evidence. */
  readonly withPrivate?: boolean;
  /** The IC messages that arrived in these spans are left out, and the time that they took. */
  readonly cut?: readonly Span[];
  readonly skipSilences?: boolean;
  /** In a case, presses every statement, and not only those that bring out evidence. */
  readonly pressAll?: boolean;
  readonly profile?: string;
  readonly bases?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ExportProgress) => void;
}
