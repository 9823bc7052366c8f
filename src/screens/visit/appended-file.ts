import { appendFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

/**
 * A file that only grows. Text is handed to the system at once, so a crash loses no more than the write in
 * progress; what arrives during a write goes out together in the next.
 */
export class AppendedFile {
  #unwritten = '';
  #writing: Promise<void> | undefined;
  #failing = false;

  /** `onError` hears the first of each run of failures. Unwritten text is kept for the next try. */
  constructor(
    readonly path: string,
    private readonly onError: (error: Error) => void,
  ) {}

  append(text: string): void {
    this.#unwritten += text;
    this.#writing ??= this.#write();
  }

  async flushed(): Promise<void> {
    await this.#writing;
  }

  async #write(): Promise<void> {
    try {
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
      while (this.#unwritten !== '') {
        const text = this.#unwritten;
        await appendFile(this.path, text, { mode: 0o600 });
        this.#unwritten = this.#unwritten.slice(text.length);
      }
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.onError(error as Error);
      this.#failing = true;
    } finally {
      this.#writing = undefined;
    }
  }
}
