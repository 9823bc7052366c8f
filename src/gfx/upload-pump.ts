export interface Upload {
  readonly bytes: number;
  /** The message on stage is waiting for it, so no budget holds it back. */
  readonly live: boolean;
  run(): void;
}

const UPLOADS_PER_PASS = 16;
const BYTES_PER_PASS = 4 * 1024 * 1024;

/** Spreads texture uploads over passes of the loop, so that a burst of icons never stalls a frame. */
export class UploadPump {
  #waiting: Upload[] = [];

  constructor(private readonly wake: () => void) {}

  get pending(): number {
    return this.#waiting.length;
  }

  add(upload: Upload): void {
    this.#waiting.push(upload);
    this.wake();
  }

  /** Runs one pass, and returns how many uploads it made. */
  flush(): number {
    const uploads = this.#waiting;
    if (uploads.length === 0) return 0;
    this.#waiting = [];
    const due: Upload[] = [];
    let count = 0;
    let bytes = 0;
    for (const upload of uploads) {
      // The first goes whatever its size, or one larger than the budget would wait for ever.
      const fits = count === 0 || (count < UPLOADS_PER_PASS && bytes + upload.bytes <= BYTES_PER_PASS);
      (upload.live || fits ? due : this.#waiting).push(upload);
      if (upload.live) continue;
      count += 1;
      bytes += upload.bytes;
    }
    for (const upload of due) upload.run();
    return due.length;
  }
}
