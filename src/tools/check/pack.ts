import { basename, resolve } from 'node:path';
import { type Listing, type Mount, type MountedFile, fold } from '../../assets/mounts/mount.js';
import { MountStack, openMount } from '../../assets/mounts/mount-stack.js';
import type { FORMATS } from '../../assets/resolve/candidates.js';
import type { AssetRef } from '../../content/asset-ref.js';
import { enclosingBase, findPlacement, isHidden, type Placement, strayPlacements } from './placement.js';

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

async function filesOf({ root, under, inside }: Placement): Promise<Map<string, PackFile>> {
  const files = new Map<string, PackFile>();
  for await (const [segments, source] of walk(root, [])) {
    const file = {
      path: [...under, ...segments].join('/'),
      shown: [...inside, ...segments].join('/'),
      source,
    };
    files.set(fold(file.path), file);
  }
  return files;
}

/** What is being checked, laid out as it would be in a base, with the bases that it may borrow from. */
export class Pack {
  private constructor(
    /** By folded path. */
    readonly files: ReadonlyMap<string, PackFile>,
    private readonly mount: Mount,
    private readonly others: MountStack,
    private readonly placement: Placement,
    /** The pack that this one lies inside, and may borrow from. */
    private readonly outer?: Pack,
  ) {}

  static async open(given: string, bases: readonly string[]): Promise<Pack> {
    const path = resolve(given);
    const mount = await openMount(path);
    const placement = await findPlacement(mount.root, basename(path).replace(/\.zip$/i, ''), []);
    if (!placement) {
      mount.close();
      throw new Error('it holds no character, background, theme or base');
    }
    const others = new MountStack([...bases, ...enclosingBase(path, placement)]);
    await others.open();
    if (others.notices.length > 0) throw new Error(others.notices.join('; '));
    return new Pack(await filesOf(placement), mount, others, placement);
  }

  /** Packs of their own that lie inside this one's folder, such as a second base. They close with it. */
  async *nested(): AsyncGenerator<Pack> {
    for await (const placement of strayPlacements(this.mount.root, [], this.placement))
      yield new Pack(await filesOf(placement), this.mount, this.others, placement, this);
  }

  matching(pattern: RegExp): PackFile[] {
    return [...this.files.values()].filter(({ path }) => pattern.test(path));
  }

  /** Looks in the same places as the client. */
  async find(ref: AssetRef, known: typeof FORMATS): Promise<Hit | undefined> {
    for (const { path, exact } of ref.spellings) {
      const formats = exact ? [''] : known[ref.kind];
      const own = formats.map((format) => this.files.get(fold(path + format))).find(Boolean);
      if (own) return { asked: path, own };
      if (!(await this.others.find(path, formats).next()).done) return { asked: path };
    }
    const borrowed = await this.outer?.find(ref, known);
    return borrowed && { asked: borrowed.asked };
  }

  /** Whether a folder of shared files is in reach, so that what it lacks is truly missing. */
  async reaches(folder: string): Promise<boolean> {
    for (const path of this.files.keys()) if (path.startsWith(`${fold(folder)}/`)) return true;
    if (this.outer) return this.outer.reaches(folder);
    return (await this.others.list(folder)).files.length > 0;
  }

  async close(): Promise<void> {
    this.mount.close();
    await this.others.close();
  }
}
