import type { AssetRef, Spelling } from '../../content/asset-ref.js';
import type { MountedFile } from '../mounts/mount.js';
import type { MountStack } from '../mounts/mount-stack.js';
import { FORMATS } from './candidates.js';

export interface LocalHit {
  readonly file: MountedFile;
  readonly spelling: Spelling;
  readonly format: string;
  readonly source: 'mount' | 'built-in';
  readonly stack: MountStack;
}

export interface LocalAnswer<T> {
  /** The first local copy that opened. */
  readonly local: T | undefined;
  /** The spellings that outrank it, which the server must be asked for first. */
  readonly ahead: readonly Spelling[];
}

/**
 * Walks the ladder through the mounts. A mount answers before the server within one spelling, never across
 * spellings. A file that does not open is passed over, so a broken pack never hides the server's copy.
 */
export async function findLocal<T>(
  ref: AssetRef,
  stacks: Record<LocalHit['source'], MountStack>,
  open: (hit: LocalHit) => Promise<T>,
): Promise<LocalAnswer<T>> {
  async function first(spelling: Spelling, source: LocalHit['source']): Promise<T | undefined> {
    const stack = stacks[source];
    for await (const { file, format } of stack.find(
      spelling.path,
      spelling.exact ? [''] : FORMATS[ref.kind],
    )) {
      const opened = await open({ file, spelling, format, source, stack }).catch(() => undefined);
      if (opened !== undefined) return opened;
    }
    return undefined;
  }

  const ahead: Spelling[] = [];
  let lastResort: T | undefined;
  for (const spelling of ref.spellings) {
    const mounted = await first(spelling, 'mount');
    if (mounted !== undefined) return { local: mounted, ahead };
    // A built-in file yields to every spelling, so it hides nothing of the player's or the server's.
    lastResort ??= await first(spelling, 'built-in');
    if (!spelling.local) ahead.push(spelling);
  }
  return { local: lastResort, ahead };
}
