import { fileURLToPath } from 'node:url';
import { run } from '../programs.js';

const PROBE = fileURLToPath(new URL('probe.js', import.meta.url));

/** Why a module does not load, or nothing if it does. Tried in another process, since a bad binary can crash. */
export async function loadFault(path: string): Promise<string | undefined> {
  try {
    await run(process.execPath, [PROBE, path], { timeout: 60_000 });
    return undefined;
  } catch (error) {
    return (error as Error).message.split('\n')[0];
  }
}
