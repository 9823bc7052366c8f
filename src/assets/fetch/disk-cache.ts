import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { messageOf } from '../../common/errors.js';
import { moveIntoPlace } from '../../storage/replace-file.js';
import { MIB } from '../asset-types.js';
import { CacheIndex } from './cache-index.js';
import { type Payload, type Validators, checksumOf } from './payload.js';

const VERSION = 1;
const TRAILER_BYTES = 1024;
const BLOCK_BYTES = 4096;
const QUEUE_BYTES = 256 * MIB;
/** What has just been fetched is about to be decoded and drawn, which writing it would slow. */
const HOLD_BACK_MS = 600;

/** A file is its body and then this, as padded JSON, so that it can be written while it downloads. */
interface Trailer extends Validators {
  readonly version: number;
  readonly length: number;
  readonly checksum: number;
}

export interface CacheWriter {
  write(chunk: Uint8Array): Promise<void>;
  commit(checksum: number, validators: Validators): Promise<void>;
  /** Removes whatever was not committed. */
  close(): Promise<void>;
}

const onDisk = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
const ignore = (): undefined => undefined;

/** Files by the hash of their key. Nothing here fails: a bad file is a miss, and a bad disk turns writing off. */
export class DiskCache {
  readonly #folder: string;
  readonly #index: CacheIndex;
  #capacity: number;
  #writes = Promise.resolve();
  /** What is waiting to be written, by key. */
  readonly #queued = new Map<string, Payload>();
  #queuedBytes = 0;
  #hurry = new AbortController();
  #trimming: Promise<void> | undefined;
  #addedWhileTrimming = 0;
  #closed = false;
  bytes: number | undefined;
  /** Why nothing is being written. */
  fault: string | undefined;

  constructor(folder: string, capacity: number) {
    this.#folder = folder;
    this.#index = new CacheIndex(folder);
    this.#capacity = capacity;
  }

  setCapacity(capacity: number): void {
    const shrunk = capacity < this.#capacity;
    this.#capacity = capacity;
    if (shrunk) this.#grow(0);
  }

  read(key: string): Promise<Payload | undefined> {
    const queued = this.#queued.get(key);
    if (queued) return Promise.resolve(queued);
    return this.#open(key, async (file, { length, checksum, etag, lastModified }) => {
      const bytes = Buffer.allocUnsafeSlow(length);
      await file.read(bytes, 0, length, 0);
      return (await checksumOf(bytes)) === checksum ? { bytes, checksum, etag, lastModified } : undefined;
    });
  }

  /** Checks the file in one pass and then streams it, so it is never held whole. */
  stream(key: string): Promise<(Validators & { chunks: AsyncIterable<Uint8Array> }) | undefined> {
    const path = this.#pathOf(key);
    return this.#open(key, async (_file, trailer) => {
      async function* chunks(): AsyncGenerator<Uint8Array> {
        yield* createReadStream(path, { end: trailer.length - 1 });
      }
      let sum = 0;
      for await (const chunk of chunks()) sum = crc32(chunk, sum);
      return sum === trailer.checksum ? { ...trailer, chunks: chunks() } : undefined;
    });
  }

  /** Says whether the disk then holds it. */
  async write(key: string, payload: Payload): Promise<boolean> {
    const { bytes, checksum, ...validators } = payload;
    const cost = onDisk(bytes.length + TRAILER_BYTES);
    if (cost > this.#capacity || this.#queuedBytes + cost > QUEUE_BYTES) return false;
    this.#queuedBytes += cost;
    this.#queued.set(key, payload);
    const due = performance.now() + HOLD_BACK_MS;
    this.#enqueue(async () => {
      await this.#holdUntil(due);
      const writer = await this.writer(key);
      await writer.write(bytes);
      await writer.commit(checksum, validators);
      await writer.close();
      this.#queuedBytes -= cost;
      if (this.#queued.get(key) === payload) this.#queued.delete(key);
    });
    await this.#writes;
    return this.fault === undefined;
  }

  async writer(key: string): Promise<CacheWriter> {
    const path = this.#pathOf(key);
    const temporary = `${path}.${randomUUID()}`;
    let file: FileHandle | undefined;
    let length = 0;
    let renamed = false;
    await this.#attempt(async () => {
      await mkdir(dirname(path), { recursive: true });
      file = await open(temporary, 'wx');
    });
    return {
      write: (chunk) => {
        length += chunk.length;
        return this.#attempt(async () => file?.appendFile(chunk));
      },
      commit: (checksum, validators) =>
        this.#attempt(async () => {
          const trailer: Trailer = { version: VERSION, length, checksum, ...validators };
          await file?.appendFile(encodeTrailer(trailer));
          await file?.close();
          this.#index.add(path);
          await moveIntoPlace(temporary, path);
          renamed = true;
          this.#grow(onDisk(length + TRAILER_BYTES));
        }),
      close: async () => {
        await file?.close().catch(ignore);
        if (!renamed) await rm(temporary, { force: true }).catch(ignore);
      },
    };
  }

  delete(key: string): void {
    this.#queued.delete(key);
    this.#enqueue(() => remove(this.#pathOf(key), this.#index));
  }

  async clear(): Promise<void> {
    await this.flush();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    this.#index.clear();
    this.bytes = 0;
    this.fault = undefined;
  }

  async flush(): Promise<void> {
    this.#hurry.abort();
    await this.#writes;
    this.#hurry = new AbortController();
    while (this.#trimming) await this.#trimming;
  }

  /** Finishes what is queued. Whatever comes later is not written. */
  async close(): Promise<void> {
    do await this.flush();
    while (this.#queuedBytes > 0);
    this.#closed = true;
  }

  async #holdUntil(due: number): Promise<void> {
    const ms = due - performance.now();
    if (ms > 0) await sleep(ms, undefined, { signal: this.#hurry.signal }).catch(ignore);
  }

  #enqueue(job: () => Promise<void>): void {
    this.#writes = this.#writes.then(job);
  }

  async #attempt(step: () => Promise<unknown>): Promise<void> {
    if (this.fault !== undefined || this.#closed) return;
    try {
      await step();
    } catch (error) {
      // A cleared folder, an abandoned download or a file open elsewhere spoils only this write.
      const { code = '', syscall } = error as NodeJS.ErrnoException;
      if (!['ENOENT', 'EBADF'].includes(code) && syscall !== 'rename') this.fault = messageOf(error);
    }
  }

  #pathOf(key: string): string {
    const hash = createHash('sha256').update(key).digest('hex');
    return join(this.#folder, hash.slice(0, 2), hash.slice(2, 40));
  }

  async #open<T>(
    key: string,
    use: (file: FileHandle, trailer: Trailer) => Promise<T>,
  ): Promise<T | undefined> {
    const path = this.#pathOf(key);
    const file = this.#index.mayHave(path) && (await open(path, 'r+').catch(ignore));
    if (!file) return undefined;
    try {
      const length = (await file.stat()).size - TRAILER_BYTES;
      const { buffer } = await file.read(Buffer.alloc(TRAILER_BYTES), 0, TRAILER_BYTES, Math.max(0, length));
      const trailer = JSON.parse(buffer.toString()) as Trailer;
      if (trailer.version !== VERSION || trailer.length !== length) return undefined;
      // Trimming goes by this time, so what is in use stays.
      file.utimes(new Date(), new Date()).catch(ignore);
      return await use(file, trailer);
    } catch {
      return undefined;
    } finally {
      file.close().catch(ignore);
    }
  }

  #grow(bytes: number): void {
    if (this.#trimming) {
      this.#addedWhileTrimming += bytes;
    } else if (this.bytes !== undefined && this.bytes + bytes <= this.#capacity) {
      this.bytes += bytes;
    } else {
      this.#trimming = trim(this.#folder, this.#capacity, this.#index).then((left) => {
        const added = this.#addedWhileTrimming;
        this.bytes = left;
        this.#trimming = undefined;
        this.#addedWhileTrimming = 0;
        this.#grow(added);
      });
    }
  }
}

function encodeTrailer(trailer: Trailer): Buffer {
  const json = JSON.stringify(trailer);
  if (Buffer.byteLength(json) > TRAILER_BYTES) {
    return encodeTrailer({ ...trailer, etag: undefined, lastModified: undefined });
  }
  const bytes = Buffer.alloc(TRAILER_BYTES, ' ');
  bytes.write(json);
  return bytes;
}

function remove(path: string, index: CacheIndex): Promise<void> {
  index.delete(path);
  return rm(path, { force: true }).catch(ignore);
}

/** Measures the cache and, if it is over capacity, removes the longest unused down to nine tenths. */
async function trim(folder: string, capacity: number, index: CacheIndex): Promise<number> {
  const files: { path: string; size: number; used: number }[] = [];
  for (const shard of await readdir(folder).catch(() => [])) {
    for (const name of await readdir(join(folder, shard)).catch(() => [])) {
      const path = join(folder, shard, name);
      const found = await stat(path).catch(ignore);
      if (found) files.push({ path, size: onDisk(found.size), used: found.mtimeMs });
    }
  }
  let total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= capacity) return total;
  for (const { path, size } of files.sort((a, b) => a.used - b.used)) {
    if (total <= capacity * 0.9) break;
    await remove(path, index);
    total -= size;
  }
  return total;
}
