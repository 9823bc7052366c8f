import { type Block, stereoBlock } from './block.js';
import type { ByteReader } from './byte-reader.js';

const EXTENSIBLE = 0xfffe;
const FRAMES_A_READ = 4096;

type SampleReader = (bytes: Buffer, at: number) => number;

/** By format tag (1 is integer, 3 float) and bits a sample. */
const SAMPLE_READERS: Partial<Record<string, SampleReader>> = {
  '1/8': (bytes, at) => (bytes.readUInt8(at) - 128) / 2 ** 7,
  '1/16': (bytes, at) => bytes.readInt16LE(at) / 2 ** 15,
  '1/24': (bytes, at) => bytes.readIntLE(at, 3) / 2 ** 23,
  '1/32': (bytes, at) => bytes.readInt32LE(at) / 2 ** 31,
  '3/32': (bytes, at) => bytes.readFloatLE(at),
  '3/64': (bytes, at) => bytes.readDoubleLE(at),
};

interface Format {
  readonly channels: number;
  readonly rate: number;
  readonly sampleBytes: number;
  readonly read: SampleReader;
}

function parseFormat(chunk: Buffer): Format {
  if (chunk.length < 16) throw new Error('The WAV header is cut short');
  const tag = chunk.readUInt16LE(chunk.readUInt16LE(0) === EXTENSIBLE && chunk.length >= 26 ? 24 : 0);
  const channels = chunk.readUInt16LE(2);
  const bits = chunk.readUInt16LE(14);
  const read = SAMPLE_READERS[[tag, bits].join('/')];
  if (!read) throw new Error(`Unsupported WAV encoding (format ${String(tag)}, ${String(bits)} bits)`);
  if (channels < 1 || channels > 8) throw new Error(`Unsupported WAV with ${String(channels)} channels`);
  return { channels, rate: chunk.readUInt32LE(4), sampleBytes: bits / 8, read };
}

async function* readData(reader: ByteReader, size: number, format: Format): AsyncGenerator<Block> {
  const { channels, rate, sampleBytes, read } = format;
  const frameBytes = channels * sampleBytes;
  for (let left = size; ;) {
    const bytes = await reader.take(Math.min(left, FRAMES_A_READ * frameBytes));
    const frames = Math.floor(bytes.length / frameBytes);
    if (frames === 0) return;
    left -= bytes.length;
    const planes = Array.from({ length: channels }, (_, channel) =>
      new Float32Array(frames).map((_, frame) => read(bytes, frame * frameBytes + channel * sampleBytes)),
    );
    yield stereoBlock(planes, frames, rate);
  }
}

export async function* decodeWav(reader: ByteReader): AsyncGenerator<Block> {
  await reader.skip(12);
  let format: Format | undefined;
  for (let header = await reader.take(8); header.length === 8; header = await reader.take(8)) {
    const name = header.toString('latin1', 0, 4);
    const size = header.readUInt32LE(4);
    if (name === 'data' && format) {
      // Recorders that write to a pipe cannot go back to fill in the size.
      yield* readData(reader, size === 0 ? Infinity : size, format);
      return;
    }
    if (name === 'fmt ') format = parseFormat(await reader.peek(Math.min(size, 40)));
    await reader.skip(size + (size % 2));
  }
  throw new Error('The WAV file has no sound in it');
}
