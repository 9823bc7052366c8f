/** Where a folder or zip belongs in a base, going by what it holds. */
import { basename, dirname } from 'node:path';
import { BASE_FOLDERS, type Listing, fold } from '../../assets/mounts/mount.js';

/** Files by which a folder is known to be one character, theme or background. */
const SIGNS = {
  characters: /^char\.ini$/,
  themes: /^(courtroom_(design|fonts|sounds)|chat_config)\.ini$/,
  background: /^(design\.ini|(witnessempty|defenseempty|court|wit)\.\w+)$/,
};

/** Version control and the litter of file managers. */
export const isHidden = (name: string): boolean => name.startsWith('.');

const isBase = (listing: Listing): boolean =>
  BASE_FOLDERS.some((name) => listing.folders.has(name)) && homeOf(listing) === undefined;

function homeOf(listing: Listing): string | undefined {
  const names = [...listing.files.keys()];
  return Object.entries(SIGNS).find(([, sign]) => names.some((name) => sign.test(name)))?.[0];
}

export interface Placement {
  readonly root: Listing;
  /** The folders between a base and `root`. */
  readonly under: readonly string[];
  /** The folders between what was checked and `root`. */
  readonly inside: readonly string[];
}

export async function findPlacement(
  root: Listing,
  name: string,
  inside: readonly string[],
): Promise<Placement | undefined> {
  const home = homeOf(root);
  if (home !== undefined) return { root, under: [home, name], inside };
  if (isBase(root)) return { root, under: [], inside };
  const folders = [...root.folders.values()].filter((folder) => !isHidden(folder.name));
  const wrapper = root.folders.get('base') ?? (folders.length === 1 ? folders[0] : undefined);
  if (wrapper) return findPlacement(await wrapper.list(), wrapper.name, [...inside, wrapper.name]);
  for (const folder of folders) {
    const shared = homeOf(await folder.list());
    if (shared !== undefined) return { root, under: [shared], inside };
  }
  return undefined;
}

/** The bases, characters, themes and backgrounds that lie where a check of `main` does not look. */
export async function* strayPlacements(
  listing: Listing,
  inside: readonly string[],
  main: Placement,
): AsyncGenerator<Placement> {
  const isMain = inside.join('/') === main.inside.join('/');
  if (isMain && main.under.length > 0) return;
  const home = homeOf(listing);
  const holdsBase = isMain || isBase(listing);
  if (!isMain && home !== undefined) {
    yield { root: listing, under: [home, inside.at(-1) ?? ''], inside };
    return;
  }
  if (!isMain && holdsBase) yield { root: listing, under: [], inside };
  for (const [key, folder] of listing.folders) {
    if (isHidden(folder.name) || (holdsBase && BASE_FOLDERS.includes(key))) continue;
    yield* strayPlacements(await folder.list(), [...inside, folder.name], main);
  }
}

/** The base that a character, theme or background lies in, if it lies in one. */
export function enclosingBase(path: string, { under, inside }: Placement): string[] {
  const home = under.length === 2 && inside.length === 0 ? dirname(path) : path;
  return fold(basename(home)) === under[0] ? [dirname(home)] : [];
}
