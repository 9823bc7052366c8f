import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** None of these goes through a shell, so the target stays one argument whatever it holds. */
function opener(url: URL): readonly [string, ...string[]] {
  if (process.platform !== 'win32') return [process.platform === 'darwin' ? 'open' : 'xdg-open', url.href];
  // Windows reads the escapes of a file URL in the local code page, so it gets the path.
  return [
    'rundll32',
    'url.dll,FileProtocolHandler',
    url.protocol === 'file:' ? fileURLToPath(url) : url.href,
  ];
}

/** Hands a URL to the desktop. Rejects if there is no program to take it. */
export async function openExternal(url: URL): Promise<void> {
  const [command, ...args] = opener(url);
  const child = spawn(command, args, { stdio: 'ignore', detached: true });
  child.unref();
  await once(child, 'spawn');
}
