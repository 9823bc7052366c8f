import { stat } from 'node:fs/promises';
import { messageOf } from '../../common/errors.js';
import { mountFolder } from './folder-mount.js';
import { type Mount, type MountedFile, fold, listingAt } from './mount.js';

export async function openMount(path: string): Promise<Mount> {
  if ((await stat(path)).isDirectory()) return mountFolder(path);
  return (await import('./zip-mount.js')).mountZip(path);
}

let stacksMade = 0;

/** Several mounts as one base, searched last to first. A rescan is a new stack. */
export class MountStack {
  readonly id = ++stacksMade;
  /** Why a mount could not be opened. */
  readonly notices: string[] = [];
  readonly #quarantined = new Set<string>();
  #mounts: Promise<Mount[]> | undefined;

  constructor(readonly paths: readonly string[]) {}

  /** Every copy of a file, best first: all formats in one mount before the next mount. */
  async *find(
    path: string,
    formats: readonly string[],
  ): AsyncGenerator<{ file: MountedFile; format: string }> {
    const folders = path.split('/');
    const name = folders.pop() ?? '';
    for (const { root } of await this.open()) {
      const listing = await listingAt(root, folders);
      for (const format of formats) {
        const file = listing?.files.get(fold(name + format));
        if (file && !this.#quarantined.has(file.location)) yield { file, format };
      }
    }
  }

  async list(path: string): Promise<{ folders: string[]; files: string[] }> {
    const segments = path.split('/').filter(Boolean);
    const listings = await Promise.all((await this.open()).map(({ root }) => listingAt(root, segments)));
    const names = (part: 'folders' | 'files'): string[] =>
      listings.flatMap((listing) => [...(listing?.[part].values() ?? [])].map(({ name }) => name));
    return { folders: names('folders'), files: names('files') };
  }

  /** Passes over a file that does not decode, until the next rescan. */
  quarantine(file: MountedFile): void {
    this.#quarantined.add(file.location);
  }

  open(): Promise<Mount[]> {
    const attempt = (path: string): Promise<Mount | never[]> =>
      openMount(path).catch((error: unknown) => {
        this.notices.push(`${path} could not be mounted: ${messageOf(error)}`);
        return [];
      });
    return (this.#mounts ??= Promise.all(this.paths.toReversed().map(attempt)).then((all) => all.flat()));
  }

  async close(): Promise<void> {
    for (const mount of (await this.#mounts) ?? []) mount.close();
  }
}
