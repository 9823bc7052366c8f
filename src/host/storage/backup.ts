import { randomUUID } from 'node:crypto';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { codeOf, messageOf } from '../../common/errors.js';
import { moveIntoPlace } from '../../storage/replace-file.js';
import { areaFiles, loadSettings, SETTINGS_FILE } from '../config/settings.js';
import { SetupError } from '../problems.js';

/** A host's own places. The practice pack has no base folder to back up. */
export interface Places {
  readonly folder: string | undefined;
  readonly stateFolder: string;
}

export const MANIFEST = 'assize-backup.json';
const MOST_PASSES = 1000;

/** Zips the state, the settings and the files that they name, while the host runs or not. Gives the count of files. */
export async function backUp({ folder, stateFolder }: Places, file: string): Promise<number> {
  if (existsSync(file)) throw new SetupError(`${file} already exists, and was left as it is.`);
  if (!existsSync(stateFolder))
    throw new SetupError(`No host has run there yet: ${stateFolder} does not exist.`);
  const draft = `${file}.draft-${randomUUID()}`;
  try {
    const zip = new ZipFile();
    const written = folder === undefined ? [] : await writtenFiles(folder);
    const stored = snapshot(stateFolder);
    const appended = await appendedFiles(stateFolder);
    const output = createWriteStream(draft, { mode: 0o600, flush: true });
    zip.on('error', (error: Error) => output.destroy(error));
    zip.addBuffer(Buffer.from(JSON.stringify({ version: 1 })), MANIFEST);
    for (const { name, bytes } of written) zip.addBuffer(bytes, `base/${name}`);
    for (const [name, { bytes }] of stored) zip.addBuffer(bytes, `state/${name}`);
    for (const { name, path, size } of appended) {
      zip.addReadStreamLazy(`state/${name}`, (deliver) => {
        deliver(
          null,
          createReadStream(path, { end: size - 1 }).on('error', (error) => output.destroy(error)),
        );
      });
    }
    zip.end();
    await pipeline(zip.outputStream, output);
    await moveIntoPlace(draft, file);
    return written.length + stored.size + appended.length;
  } catch (error) {
    await rm(draft, { force: true });
    throw new SetupError(`No backup was made: ${messageOf(error)}`);
  }
}

const zipName = (folder: string, path: string): string => relative(folder, path).split(sep).join('/');

async function writtenFiles(folder: string): Promise<{ name: string; bytes: Buffer }[]> {
  const named = [SETTINGS_FILE, ...areaFiles(await loadSettings(folder))];
  return [...new Set(named.map((name) => zipName(folder, resolve(folder, name))))]
    .filter((name) => !name.startsWith('../') && !isAbsolute(name) && existsSync(join(folder, name)))
    .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
}

/**
 * The stored files as they all were at one instant. The host replaces each whole, so those that changed are read
 * again until a pass finds that none has.
 */
function snapshot(folder: string): Map<string, { bytes: Buffer }> {
  let held = new Map<string, { version: string; bytes: Buffer }>();
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const earlier = held;
    held = new Map();
    try {
      for (const name of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
        const { ino, ctimeNs, size } = statSync(join(folder, name), { bigint: true });
        const version = [ino, ctimeNs, size].join();
        const known = earlier.get(name);
        held.set(
          name,
          known?.version === version ? known : { version, bytes: readFileSync(join(folder, name)) },
        );
      }
    } catch (error) {
      if (codeOf(error) === 'ENOENT') continue;
      throw error;
    }
    if (held.size === earlier.size && [...held].every(([name, it]) => earlier.get(name) === it)) return held;
  }
  throw new Error(`${folder} never stopped changing.`);
}

/** The logs only grow, so each is taken as far as it now goes. */
async function appendedFiles(folder: string): Promise<{ name: string; path: string; size: number }[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.flatMap((entry) =>
    entry.isFile() && entry.name.endsWith('.jsonl') ? join(entry.parentPath, entry.name) : [],
  );
  const files = await Promise.all(
    paths.map(async (path) => ({ name: zipName(folder, path), path, size: (await stat(path)).size })),
  );
  return files.filter(({ size }) => size > 0);
}
