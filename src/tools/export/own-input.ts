/** An export never replaces what it reads. Files are told by identity, as links give one file many names. */
import { stat } from 'node:fs/promises';
import { join } from 'node:path';

async function identityOf(path: string): Promise<string | undefined> {
  const info = await stat(path, { bigint: true }).catch(() => undefined);
  return info && `${info.dev} ${info.ino}`;
}

async function isAmong(path: string, others: readonly string[]): Promise<boolean> {
  const identity = await identityOf(path);
  return identity !== undefined && (await Promise.all(others.map(identityOf))).includes(identity);
}

export async function spareDemo(output: string, demo: string): Promise<void> {
  if (await isAmong(output, [demo])) throw new Error('The output would replace the demo itself.');
}

/** `used` holds the paths, inside a mount, of the files that were read. */
export async function spareContent(
  output: string,
  mounts: readonly string[],
  used: readonly string[],
): Promise<void> {
  const inputs = mounts.flatMap((mount) => [mount, ...used.map((path) => join(mount, path))]);
  if (await isAmong(output, inputs))
    throw new Error('The output would replace content that the export reads.');
}
