import { isUtf8 } from 'node:buffer';
import yauzl, { type Entry } from 'yauzl';
import { BASE_FOLDERS, type Listing, type Mount, fold } from './mount.js';

const MAX_ENTRIES = 500_000;
const MAX_DEPTH = 32;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;

export function entryName(entry: Entry): string {
  // Many tools write UTF-8 names without setting the flag that says so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? 0x800 : 0);
  return yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}

function segmentsOf(entry: Entry): string[] | undefined {
  const name = entryName(entry);
  const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
  if (isLink || name.endsWith('/') || yauzl.validateFileName(name) !== null) return undefined;
  const segments = name.split('/').filter((segment) => segment !== '' && segment !== '.');
  return segments.length > MAX_DEPTH || segments[0] === '__MACOSX' ? undefined : segments;
}

/** Packs are often zipped inside a wrapping folder or two. */
async function unwrap(listing: Listing): Promise<Listing> {
  const [only, ...others] = listing.folders;
  if (!only || others.length > 0 || BASE_FOLDERS.includes(only[0])) return listing;
  const inner = await unwrap(await only[1].list());
  return BASE_FOLDERS.some((name) => inner.folders.has(name)) ? inner : listing;
}

/** yauzl counts an entry as it inflates, and keeps the file open until its last reader is done. */
export async function mountZip(path: string): Promise<Mount> {
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
  const root: Listing = { files: new Map(), folders: new Map() };
  const listings = new Map([['', root]]);

  function folderAt(segments: readonly string[]): Listing {
    const key = fold(segments.join('/'));
    const known = listings.get(key);
    if (known) return known;
    const listing: Listing = { files: new Map(), folders: new Map() };
    const name = segments.at(-1) ?? '';
    listings.set(key, listing);
    folderAt(segments.slice(0, -1)).folders.set(fold(name), { name, list: () => Promise.resolve(listing) });
    return listing;
  }

  try {
    if (zip.entryCount > MAX_ENTRIES) throw new Error(`the zip has more than ${MAX_ENTRIES} entries`);
    for await (const entry of zip.eachEntry()) {
      const segments = segmentsOf(entry);
      const name = segments?.at(-1);
      if (!segments || name === undefined) continue;
      folderAt(segments.slice(0, -1)).files.set(fold(name), {
        name,
        location: [path, ...segments].join('/'),
        open: async () => ({ size: entry.uncompressedSize, stream: await zip.openReadStreamPromise(entry) }),
      });
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  return { root: await unwrap(root), close: () => zip.close() };
}
