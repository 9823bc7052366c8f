import { LRUCache } from 'lru-cache';
import { MEMORY } from '../../common/memory-budget.js';
import type { Spelling } from '../../content/asset-ref.js';
import { parseFolderListing } from '../../content/folder-listing.js';
import type { Demand } from '../asset-types.js';
import { strongest } from '../fetch/lanes.js';
import { fold } from '../mounts/mount.js';
import { type Candidate, homeOf } from './candidates.js';

/** Hosts add files during a game, so a listing this old is read again before a file is called missing. */
const FRESH_MS = 30_000;
/** A server that lists this folder is taken to list them all. */
const PROBED = 'characters';
const BYTES_A_NAME = 128;

/** Gives the page at a folder's address: `gone` for a 404, and undefined for any other refusal or failure. */
export type ReadPage = (folder: string, demand: Demand) => Promise<{ text: string } | 'gone' | undefined>;

interface Folder {
  /** The server's own names, by folded name. Folders end in a slash. Absent if the server would not list it. */
  readonly names?: ReadonlyMap<string, string>;
  readonly readAt: number;
}

/** How far a look may go: no request, any listing not yet read, or also one that is old and lacks the name. */
export type Effort = 'known' | 'read' | 'fresh';

/** What one server's folder listings say, on a server that has them. */
export class ServerFolders {
  readonly #folders = new LRUCache<string, Folder>({
    maxSize: MEMORY.listings,
    sizeCalculation: ({ names }) => Math.min(MEMORY.listings / 2, ((names?.size ?? 0) + 1) * BYTES_A_NAME),
  });
  readonly #reading = new Map<string, { demands: Demand[]; folder: Promise<Folder> }>();
  #lists = false;
  /** The server has given a file that it does not list, as one that falls back on another base does. */
  #partial = false;

  constructor(
    private readonly readPage: ReadPage,
    private readonly onDemand: () => void,
  ) {}

  /** Forgets every listing, and finds out whether the server has any. */
  async probe(demand: Demand): Promise<void> {
    this.expire();
    const folder = await this.#read(PROBED, demand).catch(() => undefined);
    this.#lists = (folder?.names?.size ?? 0) > 0;
  }

  /** Has every listing read again when it is next needed. */
  expire(): void {
    this.#folders.clear();
  }

  /** The first of these files that is listed. Undefined where the listings cannot say. */
  async find(
    spellings: readonly Spelling[],
    formats: readonly string[],
    effort: Effort,
    demand: Demand,
  ): Promise<Candidate | 'absent' | undefined> {
    if (!this.#lists) return undefined;
    for (const spelling of spellings) {
      const endings = spelling.exact ? [''] : formats;
      const found = await this.#locate(
        spelling.path,
        endings,
        spelling.rare && effort === 'fresh' ? 'read' : effort,
        demand,
      );
      if (found === undefined) return undefined;
      if (found === 'absent') continue;
      const format = endings.find((ending) => fold(found) === fold(spelling.path + ending)) ?? '';
      return { spelling, format, lowerCase: found === found.toLowerCase(), listed: found };
    }
    return this.#partial ? undefined : 'absent';
  }

  /** Whether the character or background of this file has a listing of its own. */
  async coversHome({ path }: Spelling): Promise<boolean> {
    const home = await this.#locate(homeOf(path), ['/'], 'known', () => 'cancelled');
    return home !== undefined && this.#folders.get(home.slice(0, -1))?.names !== undefined;
  }

  /** Tells of a file that was found by guessing. */
  async noteFound({ spelling, format }: Candidate): Promise<void> {
    const said = await this.find([spelling], [format], 'known', () => 'cancelled');
    if (said === 'absent') this.#partial = true;
  }

  async list(folder: string, demand: Demand): Promise<{ folders: string[]; files: string[] }> {
    const found = this.#lists ? await this.#locate(folder, ['/'], 'read', demand) : undefined;
    const listing = found?.endsWith('/') ? await this.#get(found.slice(0, -1), 'fresh', demand) : undefined;
    const names = [...(listing?.names?.values() ?? [])];
    return {
      folders: names.filter((name) => name.endsWith('/')).map((name) => name.slice(0, -1)),
      files: names.filter((name) => !name.endsWith('/')),
    };
  }

  /** Walks down to a path, and gives it in the server's own letters with the first ending that it has. */
  async #locate(
    path: string,
    endings: readonly string[],
    effort: Effort,
    demand: Demand,
  ): Promise<string | undefined> {
    const cut = path.lastIndexOf('/');
    // The base itself often has a front page in place of a listing, and its folders are in lower case.
    if (cut < 0) return endings.includes('/') ? `${path.toLowerCase()}/` : undefined;
    const parent = await this.#locate(path.slice(0, cut), ['/'], effort, demand);
    if (!parent?.endsWith('/')) return parent;
    const look = async (how: Effort): Promise<string | undefined> => {
      const names = (await this.#get(parent.slice(0, -1), how, demand))?.names;
      const name = endings.map((ending) => names?.get(fold(path.slice(cut + 1) + ending))).find(Boolean);
      return names && (name === undefined ? 'absent' : parent + name);
    };
    const found = await look(effort === 'known' ? effort : 'read');
    return found === 'absent' && effort === 'fresh' ? look(effort) : found;
  }

  async #get(path: string, effort: Effort, demand: Demand): Promise<Folder | undefined> {
    const known = this.#folders.get(path);
    const stale = known && effort === 'fresh' && performance.now() - known.readAt > FRESH_MS;
    return effort === 'known' || (known && !stale) ? known : this.#read(path, demand);
  }

  #read(path: string, demand: Demand): Promise<Folder> {
    const shared = this.#reading.get(path);
    if (shared) {
      shared.demands.push(demand);
      this.onDemand();
      return shared.folder;
    }
    const demands = [demand];
    const folder = this.readPage(path, () => strongest(demands))
      .then((page) => {
        const names = page === 'gone' ? [] : page && parseFolderListing(page.text);
        const read = {
          names: names && new Map(names.map((name) => [fold(name), name])),
          readAt: performance.now(),
        };
        this.#folders.set(path, read);
        return read;
      })
      .finally(() => this.#reading.delete(path));
    this.#reading.set(path, { demands, folder });
    return folder;
  }
}
