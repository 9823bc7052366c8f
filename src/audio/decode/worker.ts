import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { messageOf } from '../../common/errors.js';
import { type Pcm, SAMPLE_RATE, joinPcm } from '../pcm.js';
import { arrange } from './arrange.js';
import { decodeFile } from './formats.js';
import type { Answer, Cuts, WorkerMessage } from './messages.js';
import { resample } from './resample.js';

/** Half a second: large enough that a playing track seldom wakes the main thread. */
const BATCH_SAMPLES = SAMPLE_RATE;

class Cancelled extends Error {}

function conversation(port: MessagePort): (message: WorkerMessage) => Promise<Answer> {
  let waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void } | undefined;
  let closed = false;
  port.on('message', (answer: Answer) => waiting?.resolve(answer));
  port.once('close', () => {
    closed = true;
    waiting?.reject(new Cancelled());
  });
  return (message) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      if (closed) reject(new Cancelled());
      else port.postMessage(message, message.type === 'pcm' ? [message.samples.buffer] : []);
    });
}

async function* batched(parts: AsyncIterable<Float32Array>): AsyncGenerator<Pcm> {
  let batch: Float32Array[] = [];
  let size = 0;
  for await (const part of parts) {
    batch.push(part);
    size += part.length;
    if (size < BATCH_SAMPLES) continue;
    yield joinPcm(batch);
    batch = [];
    size = 0;
  }
  if (size > 0) yield joinPcm(batch);
}

async function run(port: MessagePort): Promise<void> {
  const ask = conversation(port);
  async function* read(): AsyncGenerator<Uint8Array> {
    let chunk = await ask({ type: 'read', fromStart: true });
    for (; chunk instanceof Uint8Array; chunk = await ask({ type: 'read', fromStart: false })) yield chunk;
  }
  const cutsFor = (sampleRate: number): Promise<Cuts> => ask({ type: 'cuts', sampleRate }) as Promise<Cuts>;
  try {
    for await (const samples of batched(resample(arrange((wanted) => decodeFile(read(), wanted), cutsFor)))) {
      await ask({ type: 'pcm', samples });
      collect({ type: 'minor' });
    }
    port.postMessage({ type: 'end' } satisfies WorkerMessage);
  } catch (error) {
    if (error instanceof Cancelled) return;
    const message = messageOf(error);
    port.postMessage({ type: 'error', message } satisfies WorkerMessage);
  }
}

// The decoders print a line for every damaged packet, and then carry on.
console.error = () => undefined;

// Each job leaves a decoder's 16 MiB heap behind, and each batch some buffers. V8 would let 64 MiB of them gather.
setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as (options?: { type: 'minor' }) => void;

parentPort?.on('message', (port: MessagePort) => void run(port).then(() => collect()));
