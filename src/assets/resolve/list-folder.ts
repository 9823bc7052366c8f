import { fold } from '../mounts/mount.js';
import type { Sources } from './resolver.js';

const SERVED = /^(characters|background|evidence|sounds)(\/|$)/i;

export interface FolderNames {
  readonly folders: string[];
  readonly files: string[];
}

/** A folder's names from every source, sorted, and without those that differ only in letter case. */
export async function listFolder(folder: string, { stacks, remote }: Sources): Promise<FolderNames> {
  const places = [...(remote && SERVED.test(folder) ? [remote] : []), ...Object.values(stacks)];
  const found = await Promise.all(places.map((place) => place.list(folder)));
  const names = (part: keyof FolderNames): string[] => {
    const unique = new Map(
      found.flatMap((listing) => listing[part].map((name) => [fold(name), name] as const)),
    );
    return [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, name]) => name);
  };
  return { folders: names('folders'), files: names('files') };
}
