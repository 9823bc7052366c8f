import { type ChildProcess, spawn } from 'node:child_process';
import { isSea } from 'node:sea';
import { fileURLToPath } from 'node:url';
import type { ExportMessage, ExportProgress } from './export-formats.js';

export type ExportOutcome =
  | { readonly state: 'done'; readonly warnings: readonly string[] }
  | { readonly state: 'cancelled' }
  | { readonly state: 'failed'; readonly reason: string };

/** Runs `assize export` as another process, so that the window never waits for it. */
export class ExportJob {
  progress: ExportProgress = { fraction: 0 };
  readonly outcome: Promise<ExportOutcome>;
  readonly #child: ChildProcess;
  #cancelled = false;

  constructor(args: readonly string[], onProgress: () => void) {
    const entry = isSea() ? [] : [fileURLToPath(new URL('../../../bin/assize.js', import.meta.url))];
    const child = (this.#child = spawn(process.execPath, [...entry, 'export', ...args], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      windowsHide: true,
    }));
    let said = '';
    let warnings: readonly string[] = [];
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-2000)));
    child.on('message', (message: ExportMessage) => {
      if ('warnings' in message) warnings = message.warnings;
      else this.progress = message.progress;
      onProgress();
    });
    this.outcome = new Promise((resolve) => {
      const end = (code: number | null): void => {
        if (code === 0) resolve({ state: 'done', warnings });
        else resolve(this.#cancelled ? { state: 'cancelled' } : { state: 'failed', reason: said.trim() });
      };
      child.on('close', end).on('error', ({ message }) => resolve({ state: 'failed', reason: message }));
    });
  }

  /** A message rather than a signal, which on Windows would leave it no time to clear up. */
  cancel(): void {
    this.#cancelled = true;
    if (this.#child.connected) this.#child.send('cancel', () => undefined);
  }
}
