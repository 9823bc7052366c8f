import { mkdir, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf, SetupError } from '../problems.js';

const MARK = 'used-by-';
const claimedHere = new Set<string>();

/** A process id is given out again after a restart, so a mark from before one is dead whoever has its id. */
async function isLive(mark: string, pid: number): Promise<boolean> {
  try {
    if ((await stat(mark)).mtimeMs < Date.now() - uptime() * 1000) return false;
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Keeps other hosts out of a state folder, where they would overwrite each other's changes, and gives the
 * function that lets it go. Each leaves its mark and then looks for others, so two that start together cannot
 * both miss the other. It needs no timer, and the mark of a killed host stops nobody.
 */
export async function claimFolder(path: string): Promise<() => Promise<void>> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  const folder = await realpath(path);
  const inUse = `Another host is using ${folder}. Stop it first`;
  if (claimedHere.has(folder)) throw new SetupError(`${inUse}.`);
  claimedHere.add(folder);
  const own = join(folder, MARK + String(process.pid));
  const release = async (): Promise<void> => {
    await rm(own, { force: true }).catch(() => undefined);
    claimedHere.delete(folder);
  };
  try {
    await writeFile(own, '');
    for (const name of await readdir(folder)) {
      const [mark, pid] = [join(folder, name), Number(name.slice(MARK.length))];
      if (!name.startsWith(MARK) || !(pid > 0) || mark === own) continue;
      if (await isLive(mark, pid))
        throw new SetupError(`${inUse}, or delete ${mark} if process ${pid} is no host.`);
      await rm(mark, { force: true });
    }
  } catch (error) {
    await release();
    throw error;
  }
  return release;
}
