import { createWriteStream } from 'node:fs';
import { lstat, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MIB, sizeLimit } from '../../assets/asset-types.js';
import { BASE_FOLDERS, fold, type Listing, type MountedFile } from '../../assets/mounts/mount.js';
import { t } from '../../common/i18n.js';
import { normalisePath } from '../../content/base-path.js';
import { WINDOWS_DEVICE } from '../../content/file-name.js';
import { moveIntoPlace } from '../../storage/replace-file.js';

const MOST_FILES = 50_000;
const MOST_BYTES = 4096 * MIB;

const MARKS = [
  ['char.ini', 'characters'],
  ['courtroom_design.ini', 'themes'],
  ['courtroom_fonts.ini', 'themes'],
  ['lobby_design.ini', 'themes'],
] as const;

/** One character or theme outside any base. It is read through a mount, which leaves links out. */
export interface LoneItem {
  /** Where in a base it belongs. */
  readonly shelf: 'characters' | 'themes';
  readonly name: string;
  readonly listing: Listing;
}

/** Looks through any wrapping folders of the folder or zip at `path`. */
export async function findLoneItem(path: string, listing: Listing): Promise<LoneItem | undefined> {
  for (const [mark, shelf] of MARKS) {
    const location = listing.files.get(mark)?.location;
    if (location === undefined) continue;
    const folder = dirname(location);
    return {
      shelf,
      listing,
      name: folder === path && /\.zip$/i.test(path) ? parse(path).name : basename(folder),
    };
  }
  const [only, ...others] = listing.folders;
  if (!only || others.length > 0 || BASE_FOLDERS.includes(only[0])) return undefined;
  return findLoneItem(path, await only[1].list());
}

/** The folders that installing would replace. Mounts ignore case, so this does too. */
export async function installedCopies(base: string, { shelf, name }: LoneItem): Promise<string[]> {
  const names = await readdir(join(base, shelf)).catch(() => []);
  return names.filter((other) => fold(other) === fold(name));
}

/** Copies it whole or not at all. Only the folders named in `replacing` are removed. */
export async function install(base: string, item: LoneItem, replacing: readonly string[]): Promise<void> {
  const shelf = join(base, item.shelf);
  const target = join(shelf, checkedName(item.name));
  const files = await measure(item.listing);
  await mkdir(shelf, { recursive: true });
  if ((await lstat(shelf)).isSymbolicLink()) throw new Error(t('{path} is a link', { path: shelf }));

  const staging = await mkdtemp(join(base, '.installing-'));
  try {
    for (const [path, file] of files) {
      const copy = join(staging, 'new', path);
      await mkdir(dirname(copy), { recursive: true });
      await pipeline((await file.open()).stream, createWriteStream(copy, { flags: 'wx' }));
    }
    for (const old of replacing) await moveIntoPlace(join(shelf, old), join(staging, `old ${old}`));
    await moveIntoPlace(join(staging, 'new'), target).catch(async (error: unknown) => {
      for (const old of replacing) await moveIntoPlace(join(staging, `old ${old}`), join(shelf, old));
      throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** On Windows these name a hidden stream or some other file. */
const RESERVED_ON_WINDOWS = /[:*?"<>|]|[. ]$/;

export function checkedName(name: string, platform = process.platform): string {
  const reserved = platform === 'win32' && (RESERVED_ON_WINDOWS.test(name) || WINDOWS_DEVICE.test(name));
  if (name === '' || reserved || normalisePath(name) !== name)
    throw new Error(t('“{name}” is not a usable name', { name }));
  return name;
}

async function* walk(listing: Listing, folder = ''): AsyncGenerator<readonly [string, MountedFile]> {
  for (const file of listing.files.values()) yield [join(folder, checkedName(file.name)), file];
  for (const child of listing.folders.values())
    yield* walk(await child.list(), join(folder, checkedName(child.name)));
}

function limitFor(name: string): number {
  if (/\.(ini|txt)$/i.test(name)) return sizeLimit('text');
  return sizeLimit(/\.(png|apng|gif|webp|avif|jpe?g)$/i.test(name) ? 'sprite' : 'sound');
}

/** Refuses by stated sizes, before anything is written. A zip entry that outgrows its own fails as it inflates. */
async function measure(listing: Listing): Promise<Map<string, MountedFile>> {
  const files = new Map<string, MountedFile>();
  let total = 0;
  for await (const [path, file] of walk(listing)) {
    const { size, stream } = await file.open();
    stream.destroy();
    const limit = limitFor(path);
    if (size > limit) throw new Error(t('{path} is larger than {limit} MiB', { path, limit: limit / MIB }));
    total += size;
    files.set(path, file);
    if (total > MOST_BYTES || files.size > MOST_FILES) {
      throw new Error(
        t('it holds more than {files} files or {limit} MiB', { files: MOST_FILES, limit: MOST_BYTES / MIB }),
      );
    }
  }
  return files;
}
