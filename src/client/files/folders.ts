import { mkdir, readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export function homeFolder(): string {
  return homedir();
}

/** Every root that a path could have on this system. Not all of them exist. */
export function rootFolders(): string[] {
  if (process.platform !== 'win32') return ['/'];
  return 'CDEFGHIJKLMNOPQRSTUVWXYZAB'.split('').map((letter) => `${letter}:\\`);
}

/** Makes the folder if it is not there yet, so that a file manager can open it. */
export async function folderUrl(path: string): Promise<URL> {
  await mkdir(path, { recursive: true });
  return pathToFileURL(path);
}

export async function folderBytes(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found?.isFile()) bytes += found.size;
  }
  return bytes;
}
