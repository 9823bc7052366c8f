import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** None of these goes through a shell, so the target stays one argument whatever it holds. */
const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Hands a URL to the desktop. Rejects if there is no program to take it. */
export async function openExternal(url: URL): Promise<void> {
  const [command, ...options] = OPENERS[process.platform] ?? ['xdg-open'];
  const child = spawn(command, [...options, url.href], { stdio: 'ignore', detached: true });
  child.unref();
  await once(child, 'spawn');
}
