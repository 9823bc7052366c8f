import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';

/** While the disk refuses, this much waits for it. Later lines are dropped whole. */
const MOST_WAITING_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;

/**
 * A file of lines that only grows. Unlike `AppendedFile`, it has handed a line to the system by the time that `add`
 * returns, so nothing that follows from the line can outlast it. That takes one system call, on a file kept open.
 */
export class Journal {
  readonly #waiting: Buffer[] = [];
  #waitingBytes = 0;
  #descriptor: number | undefined;
  #failing = false;

  /** `onError` hears the first of each run of failures. Unwritten lines are kept for the next try. */
  constructor(
    private readonly path: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  add(line: string): void {
    if (this.#waitingBytes < MOST_WAITING_BYTES) {
      const piece = Buffer.from(`${line}\n`);
      this.#waiting.push(piece);
      this.#waitingBytes += piece.length;
    }
    this.#write();
  }

  close(): void {
    this.#write();
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #write(): void {
    let done = 0;
    try {
      for (let piece; (piece = this.#waiting[done]);) {
        const written = writeSync((this.#descriptor ??= this.#open()), piece);
        this.#waitingBytes -= written;
        // A filling disk takes part of a write, and the next must carry on from that very byte.
        if (written < piece.length) this.#waiting[done] = piece.subarray(written);
        else done++;
      }
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.onError(error);
      this.#failing = true;
    }
    this.#waiting.splice(0, done);
  }

  /** Ends a line that a crash left unfinished, which would otherwise spoil the next. */
  #open(): number {
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    const descriptor = openSync(this.path, 'a+', 0o600);
    try {
      const last = Buffer.of(NEWLINE);
      readSync(descriptor, last, 0, 1, Math.max(0, fstatSync(descriptor).size - 1));
      if (last[0] !== NEWLINE) writeSync(descriptor, '\n');
      return descriptor;
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }
}
