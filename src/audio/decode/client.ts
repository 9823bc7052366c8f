import { on } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Pcm } from '../pcm.js';
import type { Bytes, SoundSource } from '../source.js';
import type { Cuts, Plan, WorkerMessage } from './messages.js';

const MAX_CHUNK = 64 * 1024;

/** A worker with no job for this long stops, which gives back some 25 MiB. */
const IDLE_MS = 8000;

let worker: Worker | undefined;
let jobs = 0;
let idle: NodeJS.Timeout | undefined;

function stopIfIdle(): void {
  if (jobs > 0) return;
  void worker?.terminate();
  worker = undefined;
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // A dead worker closes its ports, which fails its jobs; the next job starts another.
  started.on('error', () => (worker = undefined));
  started.unref();
  return started;
}

/** Copies, because posting a view would clone the whole buffer behind it. */
async function* smallChunks(bytes: Bytes): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += MAX_CHUNK) {
      yield new Uint8Array(chunk.subarray(at, at + MAX_CHUNK));
    }
  }
}

/** Decodes on the worker, reading no further than the caller has asked. A missing source gives nothing. */
export async function* decode(
  source: SoundSource,
  plan: Plan,
  signal: AbortSignal,
): AsyncGenerator<Pcm, void> {
  const { port1: port, port2 } = new MessageChannel();
  const closed = new AbortController();
  port.once('close', () => {
    closed.abort(new Error('The sound decoder stopped'));
  });
  const close = (): void => {
    port.close();
  };
  signal.addEventListener('abort', close);
  (worker ??= startWorker()).postMessage(port2, [port2]);

  jobs++;
  let chunks: AsyncGenerator<Uint8Array, void> | undefined;
  try {
    const messages = on(port, 'message', { signal: closed.signal }) as AsyncIterable<[WorkerMessage]>;
    for await (const [message] of messages) {
      if (message.type === 'end') return;
      if (message.type === 'error') throw new Error(message.message);
      if (message.type === 'pcm') {
        yield message.samples;
        port.postMessage(null);
      } else if (message.type === 'cuts') {
        const points = await plan.loop?.(message.sampleRate);
        port.postMessage({ offsetMs: source.live ? 0 : plan.offsetMs, points } satisfies Cuts);
      } else {
        if (message.fromStart) {
          await chunks?.return();
          const bytes = await source.open(signal);
          if (!bytes) return;
          chunks = smallChunks(bytes);
        }
        port.postMessage((await chunks?.next())?.value ?? null);
      }
    }
  } finally {
    signal.removeEventListener('abort', close);
    close();
    jobs--;
    (idle ??= setTimeout(stopIfIdle, IDLE_MS).unref()).refresh();
    await chunks?.return();
  }
}
