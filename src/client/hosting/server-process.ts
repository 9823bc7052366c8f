import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { t } from '../../common/i18n.js';

/** All that the server needs. It goes down a pipe, since other users can read a command line. */
export interface Launch {
  readonly folder: string;
  /** More content, in order of preference. `folder` is among it. */
  readonly layers: readonly string[];
  readonly stateFolder: string;
  readonly listen: string;
  readonly port: number;
  readonly name: string;
  /** Logs the owner in as a moderator. */
  readonly password: string;
  readonly invitation: string | undefined;
  /** The case, if there is one. `file` is its TOML file. */
  readonly trial: { readonly file: string; readonly summary: string } | undefined;
}

export type Report =
  | { readonly type: 'ready'; readonly address: string }
  | { readonly type: 'failed'; readonly cause: string; readonly code: string | undefined }
  | { readonly type: 'players'; readonly count: number }
  | { readonly type: 'log'; readonly line: string };

/** Saves take moments, so a server that is still there after this is stuck. */
const PATIENCE_MS = 5000;

/** A server in a process of its own. It ends when its pipe closes, which the system sees to however the window ends. */
export class ServerProcess {
  /** Resolves once the process has gone, to how it ended. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;

  constructor(script: string, launch: Launch, hear: (report: Report) => void) {
    const stdio: StdioOptions = ['ignore', 'ignore', 'pipe', 'ipc'];
    const child = (this.#child = spawn(process.execPath, [script], { stdio, windowsHide: true }));
    child.on('message', hear);
    child.stderr?.setEncoding('utf8').on('data', (line: string) => hear({ type: 'log', line: line.trim() }));
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => {
        if (child.pid === undefined) resolve(message);
      });
      child.on('exit', (code, signal) => resolve(signal ?? t('exit code {code}', { code: code ?? 0 })));
    });
    this.send(launch);
  }

  /** The first starts the server, and a later one reloads it. */
  send(launch: Launch): void {
    this.#child.send(launch);
  }

  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const patience = setTimeout(() => this.#child.kill('SIGKILL'), PATIENCE_MS);
    await this.ended;
    clearTimeout(patience);
  }
}
