import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { BASE_FOLDERS, type Folder, type Listing, fold, listingAt } from './mount.js';
import { openMount } from './mount-stack.js';

const SAMPLE = 50;

export interface BaseScan {
  readonly picked: string;
  /** What to mount. */
  readonly path: string;
  /** `up`: the pick was inside the base. `down`: the base was inside the pick. */
  readonly correction: 'none' | 'up' | 'down';
  /** The standard folders found. With none, this is not a base. */
  readonly folders: readonly string[];
  readonly counts: Record<'characters' | 'backgrounds' | 'themes' | 'evidence' | 'music', number>;
  /** How many character folders were looked into, and which of those lack a char.ini. */
  readonly sampled: number;
  readonly withoutIni: readonly string[];
}

const standardIn = (listing: Listing): string[] => BASE_FOLDERS.filter((name) => listing.folders.has(name));

async function correct(picked: string, root: Listing): Promise<Pick<BaseScan, 'path' | 'correction'>> {
  const isBase = standardIn(root).length > 0;
  if (!isBase && BASE_FOLDERS.includes(fold(basename(picked))))
    return { path: dirname(picked), correction: 'up' };
  if (fold(basename(dirname(picked))) === 'characters' && root.files.has('char.ini')) {
    return { path: dirname(dirname(picked)), correction: 'up' };
  }
  const named = root.folders.get('base');
  for (const child of isBase ? [] : [...(named ? [named] : []), ...root.folders.values()].slice(0, SAMPLE)) {
    if (standardIn(await child.list()).length > 0)
      return { path: join(picked, child.name), correction: 'down' };
  }
  return { path: picked, correction: 'none' };
}

/** Content is often a git clone, whose `.git` is no character or theme. */
function contentIn(listing: Listing | undefined): Folder[] {
  return [...(listing?.folders.values() ?? [])].filter(({ name }) => !name.startsWith('.'));
}

async function survey(root: Listing): Promise<Omit<BaseScan, 'picked' | 'path' | 'correction'>> {
  const at = (path: string): Promise<Listing | undefined> => listingAt(root, path.split('/'));
  const characters = contentIn(await at('characters'));
  const sample = characters.slice(0, SAMPLE);
  const withoutIni: string[] = [];
  for (const character of sample) {
    if (!(await character.list()).files.has('char.ini')) withoutIni.push(character.name);
  }
  const counts = {
    characters: characters.length,
    backgrounds: contentIn(await at('background')).length,
    themes: contentIn(await at('themes')).length,
    evidence: (await at('evidence'))?.files.size ?? 0,
    music: await countFiles(await at('sounds/music')),
  };
  return { folders: standardIn(root), counts, sampled: sample.length, withoutIni };
}

async function countFiles(listing: Listing | undefined): Promise<number> {
  let count = [...(listing?.files.keys() ?? [])].filter((name) => !name.endsWith('.txt')).length;
  for (const folder of listing?.folders.values() ?? []) count += await countFiles(await folder.list());
  return count;
}

/** Reports what a folder or zip holds, and changes nothing. Rejects if it cannot be read. */
export async function scanBase(pick: string): Promise<BaseScan> {
  const picked = resolve(pick);
  let mount = await openMount(picked);
  try {
    const isFolder = (await stat(picked)).isDirectory();
    const place = isFolder
      ? await correct(picked, mount.root)
      : ({ path: picked, correction: 'none' } as const);
    if (place.path !== picked) mount = await openMount(place.path);
    return { picked, ...place, ...(await survey(mount.root)) };
  } finally {
    mount.close();
  }
}
