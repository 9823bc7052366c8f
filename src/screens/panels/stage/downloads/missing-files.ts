import type { MissingAsset } from '../../../../assets/asset-types.js';
import type { Library } from '../../../../assets/library.js';
import { SERVED_EFFECT } from '../../../../content/asset-names.js';
import type { AssetRef } from '../../../../content/asset-ref.js';
import type { Ui } from '../../../../ui/ui.js';

const REFRESH_EVERY_MS = 500;

export interface MissingFile extends MissingAsset {
  readonly name: string;
}

/** False for what the client only asks for in case it exists. */
function isExpected({ key, kind, spellings }: AssetRef, missed: ReadonlySet<string>): boolean {
  const anywhere = (pattern: RegExp): boolean => spellings.some(({ path }) => pattern.test(path));
  switch (kind) {
    case 'text':
      return anywhere(/^characters\/.*\/char\.ini$/i);
    case 'sprite':
      return !anywhere(/^themes\/|\/\(c\)/i);
    case 'button':
      return anywhere(/_off$/);
    case 'misc':
      return key.startsWith(SERVED_EFFECT);
    case 'background':
      // Desks are optional, and every position falls back to the witness stand under either of its names.
      return key.endsWith('/witnessempty') && missed.has(key.replace(/witnessempty$/, 'wit'));
    default:
      return true;
  }
}

function nameOf({ url, spellings }: AssetRef): string {
  const served = spellings.filter(({ local }) => !local);
  return url ?? (served[0] ?? spellings[0])?.path ?? '';
}

/** The misses of one library that a player would notice. */
export class MissingFiles {
  #files: readonly MissingFile[] = [];
  #revision = -1;
  #dueAt = -Infinity;

  constructor(private readonly library: Library) {}

  /** Listing walks every answer, so a stream of deliveries refreshes it only now and then. */
  list(ui: Ui): readonly MissingFile[] {
    const { library } = this;
    if (library.revision === this.#revision) return this.#files;
    if (ui.now < this.#dueAt && library.progress().pending > 0) {
      ui.requestFrame(this.#dueAt);
      return this.#files;
    }
    this.#revision = library.revision;
    this.#dueAt = ui.now + REFRESH_EVERY_MS;
    const misses = library.missing();
    const missed = new Set(misses.map(({ ref }) => ref.key));
    this.#files = misses
      .filter(({ ref }) => isExpected(ref, missed))
      .map((miss) => ({ ...miss, name: nameOf(miss.ref) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    return this.#files;
  }

  retry(): void {
    this.library.retry();
  }
}
