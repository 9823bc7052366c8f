/** What a hosted game serves: the chosen folder and, around it, a case's art. */
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Listing, listingAt, readMounted } from '../../assets/mounts/mount.js';
import { openMount } from '../../assets/mounts/mount-stack.js';
import { SERVED_FOLDERS } from '../../content/served-folders.js';
import { CASE_FILE, isZip, type OpenedCase } from '../cases/open-case.js';
import { PRACTICE_PACK } from '../files/shipped.js';

const ENTRY_BYTES = 256 * 1024 * 1024;

export interface Served {
  /** A folder, or a case's zip. */
  readonly source: string;
  /** Those of its folders that players can fetch from. */
  readonly folders: readonly string[];
}

/** The case's art comes first. The practice pack comes last, since a case may be written with its cast. */
export function layersOf(folder: string, hosted: OpenedCase | undefined): string[] {
  return [...new Set(hosted ? [hosted.art ?? folder, folder, PRACTICE_PACK] : [folder])];
}

async function within<T>(source: string, look: (root: Listing) => Promise<T> | T): Promise<T> {
  const mount = await openMount(source);
  try {
    return await look(mount.root);
  } finally {
    mount.close();
  }
}

/** Players often choose AO2-Client's own folder, which has its content in `base`. */
export function baseIn(folder: string): Promise<string> {
  return within(folder, ({ folders }) => {
    const base = folders.get('base');
    return base && !folders.has('characters') ? join(folder, base.name) : folder;
  });
}

export function survey(source: string): Promise<Served> {
  return within(source, async (root) => {
    const found = await Promise.all(SERVED_FOLDERS.map((path) => listingAt(root, path.split('/'))));
    return { source, folders: SERVED_FOLDERS.filter((_, index) => found[index]) };
  });
}

/** The server reads folders only, so a zipped case is unpacked into `work`. Gives the case as it then lies. */
export async function unpacked(hosted: OpenedCase, work: string): Promise<OpenedCase> {
  if (!isZip(hosted.path)) return hosted;
  await rm(work, { recursive: true, force: true });
  await mkdir(work, { recursive: true, mode: 0o700 });
  await within(hosted.path, async (root) => {
    for (const path of SERVED_FOLDERS) await copy(await listingAt(root, path.split('/')), join(work, path));
  });
  await writeFile(join(work, CASE_FILE), hosted.text);
  return { ...hosted, path: join(work, CASE_FILE), art: work };
}

async function copy(listing: Listing | undefined, to: string): Promise<void> {
  if (!listing) return;
  await mkdir(to, { recursive: true });
  for (const file of listing.files.values())
    await writeFile(join(to, file.name), await readMounted(file, ENTRY_BYTES));
  for (const folder of listing.folders.values()) await copy(await folder.list(), join(to, folder.name));
}
