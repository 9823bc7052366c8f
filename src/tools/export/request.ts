import type { ExportProgress } from '../../client/replay/export-formats.js';
import type { Size } from './frame-sink.js';

export interface ExportRequest {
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
  /** Keeps what the whole room did not see: OOC, whispers, player lists and hidden evidence. */
  readonly withPrivate?: boolean;
  readonly profile?: string;
  readonly bases?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ExportProgress) => void;
}
