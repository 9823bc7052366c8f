import { createHash } from 'node:crypto';
import { mkdir, readdir, readlink, realpath, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../common/errors.js';
import { removeDrafts } from './replace-file.js';

const RETRY_MS = 60;
/** No save takes this long, so an older mark is a dead one whose process id has been given out again. */
const LONGEST_SAVE_MS = 10_000;
/** A process on another machine cannot be looked up, so a holder shows that it lives by touching its mark. */
const TOUCH_MS = 10_000;
const UNTOUCHED_MS = 30_000;
const HOLDER = /^([1-9]\d*)(?:@(\w+))?$/;

export type Release = () => Promise<void>;

export interface LockOptions {
  /** How long to wait for the holder. The default is not to. */
  readonly waitMs?: number;
  /** A mark older than this is dead, even if some process has its id. */
  readonly staleMs?: number;
  readonly onWait?: () => void;
}

export class LockedError extends Error {
  constructor(
    readonly mark: string,
    readonly pid: number,
  ) {
    super(`process ${pid} holds ${mark}`);
  }
}

const heldHere = new Set<string>();

/** Names the place where this process's id has meaning. On Linux, each container has ids of its own. */
async function thisMachine(): Promise<string> {
  const container = await readlink('/proc/self/ns/pid').catch(() => '');
  return createHash('sha256')
    .update(hostname() + container)
    .digest('hex')
    .slice(0, 8);
}

/** `pid` is given if it is this machine's. Ids start again at a restart, so a mark from before one is dead. */
async function isLive(mark: string, pid: number | undefined, staleMs: number): Promise<boolean> {
  try {
    const age = Date.now() - (await stat(mark)).mtimeMs;
    if (pid === undefined) return age < Math.min(staleMs, UNTOUCHED_MS);
    return age < Math.min(staleMs, uptime() * 1000) && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Each leaves its mark and then looks for others, so two that start together cannot both miss the other. */
async function tryLock(folder: string, prefix: string, staleMs: number): Promise<Release> {
  const here = await thisMachine();
  const own = join(folder, `${prefix}${process.pid}@${here}`);
  if (heldHere.has(own)) throw new LockedError(own, process.pid);
  heldHere.add(own);
  const touch = (): void => void utimes(own, new Date(), new Date()).catch(() => undefined);
  const touching = setInterval(touch, TOUCH_MS).unref();
  const release = async (): Promise<void> => {
    clearInterval(touching);
    await rm(own, { force: true }).catch(() => undefined);
    heldHere.delete(own);
  };
  try {
    await writeFile(own, '');
    for (const name of await readdir(folder)) {
      const mark = join(folder, name);
      const [, id, machine = here] = HOLDER.exec(name.slice(prefix.length)) ?? [];
      if (!name.startsWith(prefix) || id === undefined || mark === own) continue;
      const pid = Number(id);
      if (await isLive(mark, machine === here ? pid : undefined, staleMs)) throw new LockedError(mark, pid);
      await rm(mark, { force: true });
    }
  } catch (error) {
    await release();
    throw error;
  }
  return release;
}

/**
 * Takes a lock by leaving the empty file `NAME-PID@MACHINE`, making its folder if need be. It needs no
 * exit hook, since the mark of a killed process stops nobody. Rejects with `LockedError` if it stays held.
 */
export async function lock(name: string, options: LockOptions = {}): Promise<Release> {
  const { waitMs = 0, staleMs = Infinity, onWait } = options;
  await mkdir(dirname(name), { recursive: true, mode: 0o700 });
  const folder = await realpath(dirname(name));
  const deadline = performance.now() + waitMs;
  for (let tries = 0; ; tries++) {
    try {
      return await tryLock(folder, `${basename(name)}-`, staleMs);
    } catch (error) {
      if (!(error instanceof LockedError) || performance.now() >= deadline) throw error;
      if (tries === 0) onWait?.();
      // By chance, so that two that saw each other do not come back together.
      await sleep(RETRY_MS * (0.5 + Math.random()));
    }
  }
}

/** Runs `change`, which reads a file and replaces it, while no other copy of Assize does the same. */
export async function whileLocked<T>(path: string, change: () => Promise<T>): Promise<T> {
  const release = await lock(`${path}.lock`, { waitMs: 2 * LONGEST_SAVE_MS, staleMs: LONGEST_SAVE_MS });
  try {
    await removeDrafts(path);
    return await change();
  } finally {
    await release();
  }
}
