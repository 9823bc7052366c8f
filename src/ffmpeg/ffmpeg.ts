import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';

/** A damaged file can draw a complaint for every frame. */
const COMPLAINTS_KEPT = 2 ** 16;

export class FfmpegMissingError extends Error {
  constructor(cause: unknown) {
    super('ffmpeg could not be started. Install it, and put it on the PATH.', { cause });
  }
}

export class FfmpegFailedError extends Error {
  readonly firstComplaint: string;

  constructor(complaints: string) {
    const said = complaints.trim() || 'it was stopped';
    super(`ffmpeg failed: ${said.slice(-500)}`);
    this.firstComplaint = said.replace(/\r?\n.*/s, '');
  }
}

/** Splits options that are written as on a command line. A path may hold spaces, so it is passed apart. */
export const words = (...lines: string[]): string[] => lines.flatMap((line) => line.split(' '));

/** One run of the system's ffmpeg. */
export class Ffmpeg {
  readonly #child: ChildProcessWithoutNullStreams;
  /** What went wrong, once it has ended. */
  readonly #failure: Promise<Error | undefined>;

  constructor(args: readonly string[], { cwd, timeoutMs }: { cwd?: string; timeoutMs?: number } = {}) {
    const child = spawn('ffmpeg', ['-loglevel', 'error', '-nostdin', ...args], { cwd, windowsHide: true });
    // The timeout of `spawn` would outlive a failure to start, and keep the process alive.
    const timer = timeoutMs === undefined ? undefined : setTimeout(() => void this.stop(), timeoutMs);
    let complaints = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaints = (complaints + text).slice(-COMPLAINTS_KEPT);
    });
    // A broken pipe only echoes what its exit reports.
    child.stdin.on('error', () => undefined);
    this.#child = child;
    this.#failure = once(child, 'close')
      .then(
        ([code]) => (code === 0 ? undefined : new FfmpegFailedError(complaints)),
        (error: unknown) => new FfmpegMissingError(error),
      )
      .finally(() => clearTimeout(timer));
  }

  /** What it writes to `pipe:1`. */
  get output(): AsyncIterable<Uint8Array> {
    return this.#child.stdout;
  }

  /** Resolves once ffmpeg has taken the bytes from `pipe:0`. */
  async write(bytes: Uint8Array): Promise<void> {
    const error = await new Promise<Error | null | undefined>((done) => this.#child.stdin.write(bytes, done));
    if (error) throw (await this.#failure) ?? error;
  }

  /** Ends its input, with these bytes if any, and waits for it to exit. */
  async finish(bytes?: Uint8Array): Promise<void> {
    this.#child.stdin.end(bytes);
    const failure = await this.#failure;
    if (failure) throw failure;
  }

  /** Harmless once it has ended. */
  async stop(): Promise<void> {
    // One that never started has no process to signal.
    if (this.#child.pid !== undefined) this.#child.kill('SIGKILL');
    this.#child.stdout.destroy();
    await this.#failure;
  }
}
