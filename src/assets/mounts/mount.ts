import type { Readable } from 'node:stream';
import { tooLarge } from '../../net/http-body.js';

export interface MountedFile {
  readonly name: string;
  /** Unique among all mounts, and fit to show the player. */
  readonly location: string;
  open(): Promise<{ size: number; stream: Readable }>;
}

/** One folder's contents, keyed by folded name. */
export interface Listing {
  readonly files: Map<string, MountedFile>;
  readonly folders: Map<string, Folder>;
}

export interface Folder {
  readonly name: string;
  list(): Promise<Listing>;
}

/** A folder or zip. Files are reached only by walking its listings, so no name can lead out of it. */
export interface Mount {
  readonly root: Listing;
  close(): void;
}

export const BASE_FOLDERS = ['characters', 'background', 'sounds', 'evidence', 'misc', 'themes'];

/** The one key space of mounts: case is ignored, and so is the way macOS stores accents. */
export function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export async function listingAt(root: Listing, folders: readonly string[]): Promise<Listing | undefined> {
  let listing: Listing | undefined = root;
  for (const name of folders) listing = await listing?.folders.get(fold(name))?.list();
  return listing;
}

export async function readMounted(file: MountedFile, limit: number): Promise<Uint8Array> {
  const { size, stream } = await file.open();
  try {
    if (size > limit) throw tooLarge(limit);
    const bytes = new Uint8Array(size);
    let length = 0;
    for await (const chunk of stream as AsyncIterable<Uint8Array>) {
      if (length + chunk.length > size) throw new Error('the file is longer than its stated size');
      bytes.set(chunk, length);
      length += chunk.length;
    }
    return bytes.subarray(0, length);
  } finally {
    stream.destroy();
  }
}
