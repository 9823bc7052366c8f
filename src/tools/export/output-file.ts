import { mkdtemp, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../../common/errors.js';
import { moveIntoPlace } from '../../storage/replace-file.js';

/**
 * Has `write` make the file in a scratch folder beside its final place, which may hold other work too.
 * Only a finished file is moved there, so a failure leaves nothing behind and harms nothing.
 */
export async function writeWhole(output: string, write: (path: string) => Promise<void>): Promise<void> {
  if ((await stat(output).catch(() => undefined))?.isDirectory()) throw new Error(`${output} is a folder`);
  const scratch = await mkdtemp(join(dirname(output), '.assize-export-')).catch((cause: unknown) => {
    const code = codeOf(cause);
    const reason =
      code === 'ENOENT' ? 'there is no such folder' : `its folder is not writable (${String(code)})`;
    throw new Error(`${output} cannot be written: ${reason}`, { cause });
  });
  try {
    const path = join(scratch, `finished-${basename(output).slice(-16)}`);
    await write(path);
    await moveIntoPlace(path, output);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
