import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { isOnPath } from './programs.js';

/**
 * Xvfb picks a free display and writes its number to the pipe. The shell then waits on its input, which closes
 * however this process ends, so not even a crash leaves Xvfb behind.
 */
const XVFB_SCRIPT = `
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>&1 >/dev/null &
exec >/dev/null
read -r _
kill $!
wait`;

export interface VirtualDisplay {
  /** The value for DISPLAY. */
  readonly display: string;
  /** Xlib ends any process still connected, so this is only for a display that other processes used. */
  readonly stop: () => Promise<void>;
}

/** Whether a window can open. On Linux that takes X11, or XWayland on a Wayland desktop. */
export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY);
}

export async function startXvfb(): Promise<VirtualDisplay> {
  const shell = spawn('sh', ['-c', XVFB_SCRIPT], { stdio: ['pipe', 'pipe', 'ignore'], detached: true });
  const closed = once(shell, 'close');
  const stop = async (): Promise<void> => {
    shell.ref();
    shell.stdin.end();
    await closed;
  };
  const number = (await text(shell.stdout)).trim();
  if (number === '') {
    await stop();
    throw new Error('Xvfb, which stands in for a display, did not start. To see why, run: assize doctor');
  }
  shell.unref();
  return { display: `:${number}`, stop };
}

/** Gives this process somewhere to draw unseen until it ends. Call it before SDL is loaded. */
export async function useHeadlessDisplay(): Promise<void> {
  if (process.platform !== 'linux') return;
  if (!isOnPath('Xvfb')) {
    if (hasDisplay()) return;
    const { ensurePackages } = await import('./native/debian.js');
    await ensurePackages(['xvfb']);
  }
  process.env.DISPLAY = (await startXvfb()).display;
}
