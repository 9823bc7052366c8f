import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createUnusedFile } from './unused-file.js';

/** While the disk refuses, this much waits for it. Later text is dropped, a whole piece at a time. */
const MOST_WAITING_BYTES = 16 * 1024 * 1024;
const PIECES_A_WRITE = 256;

/**
 * A file that only grows. Text is handed to the system at once, so a crash loses no more than the write in
 * progress; what arrives during a write goes out together in the next.
 */
export class AppendedFile {
  readonly #waiting: Buffer[] = [];
  #waitingBytes = 0;
  #writing: Promise<void> | undefined;
  #failing = false;
  #created: string | undefined;

  /**
   * `onError` hears the first of each run of failures. Unwritten text is kept for the next try. A `fresh`
   * file never adds to another's: if `path` is taken by the first write, it takes a numbered name.
   */
  constructor(
    readonly path: string,
    private readonly onError: (error: Error) => void,
    private readonly options: { readonly fresh?: boolean } = {},
  ) {}

  append(text: string): void {
    if (!this.#failing || this.#waitingBytes < MOST_WAITING_BYTES) {
      const piece = Buffer.from(text);
      this.#waiting.push(piece);
      this.#waitingBytes += piece.length;
    }
    this.#writing ??= this.#write();
  }

  /** Gives what the disk has refused one more try. */
  async flushed(): Promise<void> {
    await this.#writing;
    if (this.#waiting.length > 0) await (this.#writing ??= this.#write());
  }

  async #write(): Promise<void> {
    try {
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
      if (this.options.fresh) this.#created ??= await createUnusedFile(this.path);
      while (this.#waiting.length > 0) await this.#writeSome();
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.onError(error as Error);
      this.#failing = true;
    } finally {
      this.#writing = undefined;
    }
  }

  async #writeSome(): Promise<void> {
    const file = await open(this.#created ?? this.path, 'a', 0o600);
    try {
      const pieces = this.#waiting.slice(0, PIECES_A_WRITE);
      const { bytesWritten } = await file.writev(pieces);
      // A filling disk takes part of a write, and the next must carry on from that very byte.
      const rest = Buffer.concat(pieces).subarray(bytesWritten);
      this.#waiting.splice(0, pieces.length, ...(rest.length > 0 ? [rest] : []));
      this.#waitingBytes -= bytesWritten;
    } finally {
      await file.close();
    }
  }
}
