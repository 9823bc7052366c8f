import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { messageOf } from '../../common/errors.js';
import { moveIntoPlace } from '../../storage/replace-file.js';
import { SetupError } from '../problems.js';
import { MANIFEST, type Places } from './backup.js';
import { Storage } from './storage.js';

/**
 * Puts a backup in place, once all of it has been unpacked and checked. Rejects while a host runs there. Gives the
 * folder that now holds whatever was replaced.
 */
export async function restore({ folder, stateFolder }: Places, file: string): Promise<string> {
  const storage = new Storage(stateFolder, () => undefined);
  await storage.open();
  const work = await mkdtemp(`${stateFolder}.restoring-`);
  try {
    const names = await unpack(file, work).catch((error: unknown) => {
      throw new SetupError(`${file} cannot be restored, and nothing was changed: ${messageOf(error)}`);
    });
    const written = names
      .filter((name) => name.startsWith('base/'))
      .map((name) => name.slice('base/'.length));
    if (folder === undefined && written.length > 0)
      throw new SetupError(`${file} is the backup of a base folder. Name the folder to restore it into.`);
    const aside = await mkdtemp(`${stateFolder}.before-restore-`);
    await mkdir(join(work, 'state'), { recursive: true, mode: 0o700 });
    await swap(join(work, 'state'), stateFolder, join(aside, 'state'));
    for (const name of written)
      await swap(join(work, 'base', name), join(folder ?? '', name), join(aside, 'base', name));
    return aside;
  } finally {
    await rm(work, { recursive: true, force: true });
    await storage.close();
  }
}

async function swap(fresh: string, place: string, aside: string): Promise<void> {
  for (const path of [place, aside]) await mkdir(dirname(path), { recursive: true });
  if (existsSync(place)) await moveIntoPlace(place, aside);
  await moveIntoPlace(fresh, place);
}

/** yauzl refuses names that would leave the folder, but does not compare checksums. */
async function unpack(file: string, into: string): Promise<string[]> {
  const zip = await yauzl.openPromise(file);
  const names: string[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileName: name } = entry;
    if (name.endsWith('/')) continue;
    if (name !== MANIFEST && !/^(base|state)\//.test(name)) throw new Error('it is not a backup of a host');
    await mkdir(dirname(join(into, name)), { recursive: true, mode: 0o700 });
    let sum = 0;
    const bytes = await zip.openReadStreamPromise(entry);
    bytes.on('data', (chunk: Buffer) => (sum = crc32(chunk, sum)));
    await pipeline(bytes, createWriteStream(join(into, name), { mode: 0o600, flush: true }));
    if (sum !== entry.crc32) throw new Error(`${name} is damaged`);
    names.push(name);
  }
  if (!names.includes(MANIFEST)) throw new Error('it is not a backup of a host');
  const { version } = JSON.parse(await readFile(join(into, MANIFEST), 'utf8')) as { version?: unknown };
  if (version !== 1) throw new Error('a newer Assize made it');
  return names;
}
