import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { isOnPath } from '../../platform/programs.js';

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'winget install ffmpeg',
  darwin: 'brew install ffmpeg',
};

export function requireFfmpeg(): void {
  if (isOnPath('ffmpeg')) return;
  const command = INSTALL_COMMANDS[process.platform] ?? 'sudo apt install ffmpeg';
  throw new Error(
    `MP4 and WebM need ffmpeg, which is not installed. To get it: ${command}\nGIF and WebP work without it.`,
  );
}

/** One run of ffmpeg, fed through its standard input. */
export class Ffmpeg {
  readonly #child: ChildProcessByStdio<Writable, null, Readable>;
  /** What went wrong, once it has ended. */
  readonly #failure: Promise<Error | undefined>;

  constructor(args: readonly string[]) {
    this.#child = spawn('ffmpeg', ['-loglevel', 'error', '-nostdin', ...args], {
      stdio: ['pipe', 'ignore', 'pipe'],
      windowsHide: true,
    });
    // A broken pipe only echoes the failure that its exit reports.
    this.#child.stdin.on('error', () => undefined);
    this.#failure = Promise.all([once(this.#child, 'close'), text(this.#child.stderr)]).then(
      ([[code], said]) =>
        code === 0 ? undefined : new Error(`ffmpeg failed: ${said.trim().slice(-500) || 'it was stopped'}`),
      (error: unknown) => error as Error,
    );
  }

  /** Resolves once ffmpeg has taken the bytes. */
  async write(bytes: Uint8Array): Promise<void> {
    const error = await new Promise<Error | null | undefined>((done) => this.#child.stdin.write(bytes, done));
    if (error) throw (await this.#failure) ?? error;
  }

  async finish(): Promise<void> {
    this.#child.stdin.end();
    const failure = await this.#failure;
    if (failure) throw failure;
  }

  /** Harmless once it has ended. */
  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#failure;
  }
}
