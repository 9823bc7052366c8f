import { basename, resolve } from 'node:path';
import { type Listing, type Mount, type MountedFile, fold } from '../../assets/mounts/mount.js';
import { MountStack, openMount } from '../../assets/mounts/mount-stack.js';
import { FORMATS } from '../../assets/resolve/candidates.js';
import type { AssetRef } from '../../content/asset-ref.js';
import { enclosingBase, findPlacement, isHidden } from './placement.js';

export interface PackFile {
  /** Where it would lie under a base, in its own letter case. */
  readonly path: string;
  /** From the folder or zip that was checked. */
  readonly shown: string;
  readonly source: MountedFile;
}

/** Where an asset was found. `own` is absent for one that lies outside the pack. */
export interface Hit {
  readonly asked: string;
  readonly own?: PackFile;
}

async function* walk(listing: Listing, at: readonly string[]): AsyncGenerator<[string[], MountedFile]> {
  for (const file of listing.files.values()) if (!isHidden(file.name)) yield [[...at, file.name], file];
  for (const folder of listing.folders.values()) {
    if (!isHidden(folder.name)) yield* walk(await folder.list(), [...at, folder.name]);
  }
}

/** What is being checked, laid out as it would be in a base, with the bases that it may borrow from. */
export class Pack {
  private constructor(
    /** By folded path. */
    readonly files: ReadonlyMap<string, PackFile>,
    private readonly mount: Mount,
    private readonly others: MountStack,
  ) {}

  static async open(given: string, bases: readonly string[]): Promise<Pack> {
    const path = resolve(given);
    const mount = await openMount(path);
    const placement = await findPlacement(mount.root, basename(path).replace(/\.zip$/i, ''), []);
    if (!placement) {
      mount.close();
      throw new Error('it holds no character, background, theme or base');
    }
    const { root, under, inside } = placement;
    const files = new Map<string, PackFile>();
    for await (const [segments, source] of walk(root, [])) {
      const file = {
        path: [...under, ...segments].join('/'),
        shown: [...inside, ...segments].join('/'),
        source,
      };
      files.set(fold(file.path), file);
    }
    const others = new MountStack([...bases, ...enclosingBase(path, placement)]);
    await others.open();
    if (others.notices.length > 0) throw new Error(others.notices.join('; '));
    return new Pack(files, mount, others);
  }

  matching(pattern: RegExp): PackFile[] {
    return [...this.files.values()].filter(({ path }) => pattern.test(path));
  }

  /** Looks in the same places and formats as the client. */
  async find(ref: AssetRef): Promise<Hit | undefined> {
    for (const { path, exact } of ref.spellings) {
      const formats = exact ? [''] : FORMATS[ref.kind];
      const own = formats.map((format) => this.files.get(fold(path + format))).find(Boolean);
      if (own) return { asked: path, own };
      if (!(await this.others.find(path, formats).next()).done) return { asked: path };
    }
    return undefined;
  }

  /** Whether a folder of shared files is in reach, so that what it lacks is truly missing. */
  async reaches(folder: string): Promise<boolean> {
    for (const path of this.files.keys()) if (path.startsWith(`${folder}/`)) return true;
    return (await this.others.list(folder)).files.length > 0;
  }

  async close(): Promise<void> {
    this.mount.close();
    await this.others.close();
  }
}
