import { type Block, type Wanted, stereoBlock } from './block.js';
import { ByteReader } from './byte-reader.js';
import { decodeMp4 } from './mp4.js';
import { OPUS_RATE, seekOpus } from './opus-seek.js';
import { decodeWav } from './wav.js';

interface Decoded {
  readonly channelData: Float32Array[];
  readonly samplesDecoded: number;
  readonly sampleRate: number;
}

interface Codec {
  readonly ready: Promise<void>;
  decode(bytes: Uint8Array): Decoded | Promise<Decoded>;
  flush?(): Promise<Decoded>;
  free(): void;
}

const CODECS = {
  opus: async () => new (await import('ogg-opus-decoder')).OggOpusDecoder(),
  vorbis: async () => new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder(),
  flac: async () => new (await import('@wasm-audio-decoders/flac')).FLACDecoder(),
  mp3: async () => new (await import('mpg123-decoder')).MPEGDecoder(),
} satisfies Record<string, () => Promise<Codec>>;

/** Small reads keep each decoded block, and so the memory of a stream, small. */
const READ_BYTES = 4096;
const OGG_HEADER = 27;
const OGG_FIRST_PAGE = 2;

const startsWith = (bytes: Buffer, magic: string): boolean =>
  bytes.toString('latin1', 0, magic.length) === magic;

async function* through(name: keyof typeof CODECS, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Block> {
  const codec: Codec = await CODECS[name]();
  await codec.ready;
  const blocksOf = (decoded: Decoded | undefined): Block[] =>
    decoded && decoded.samplesDecoded > 0
      ? [stereoBlock(decoded.channelData, decoded.samplesDecoded, decoded.sampleRate)]
      : [];
  try {
    // The decoders expect `slice` to copy, which a Buffer's does not.
    for await (const chunk of chunks) yield* blocksOf(await codec.decode(new Uint8Array(chunk)));
    yield* blocksOf(await codec.flush?.());
  } finally {
    codec.free();
  }
}

async function* rest(reader: ByteReader): AsyncGenerator<Uint8Array> {
  while ((await reader.peek(1)).length > 0) yield await reader.take(READ_BYTES);
}

/** The pages up to where another Ogg stream begins. Radio stations chain one for each song. */
async function* oggLink(reader: ByteReader): AsyncGenerator<Buffer> {
  for (let first = true; ; first = false) {
    const header = await reader.peek(OGG_HEADER);
    if (header.length < OGG_HEADER) return;
    if (!startsWith(header, 'OggS')) {
      const next = header.indexOf('O', 1);
      await reader.skip(next < 0 ? OGG_HEADER : next);
      continue;
    }
    if (!first && header.readUInt8(5) & OGG_FIRST_PAGE) return;
    const bodyAt = OGG_HEADER + header.readUInt8(26);
    const lacing = (await reader.peek(bodyAt)).subarray(OGG_HEADER);
    yield await reader.take(lacing.reduce((sum, size) => sum + size, bodyAt));
  }
}

async function* decodeOgg(reader: ByteReader, wanted: Wanted): AsyncGenerator<Block> {
  if ((await reader.peek(64)).includes('OpusHead')) {
    const { skipped, pages } = await seekOpus(oggLink(reader), await wanted(OPUS_RATE));
    if (skipped > 0) yield { samples: new Float32Array(0), rate: OPUS_RATE, skipped };
    yield* through('opus', pages);
  }
  for (let head = await reader.peek(64); head.length === 64; head = await reader.peek(64)) {
    if (head.includes('OpusHead')) yield* through('opus', oggLink(reader));
    else if (head.includes('\x01vorbis')) yield* through('vorbis', oggLink(reader));
    else if (head.includes('\x7fFLAC')) yield* through('flac', oggLink(reader));
    else throw new Error('The Ogg file holds no Opus, Vorbis or FLAC sound');
  }
}

/** Tags, which may hold megabytes of cover art, turn up in front of every format. */
async function skipId3(reader: ByteReader): Promise<void> {
  for (let tag = await reader.peek(10); startsWith(tag, 'ID3'); tag = await reader.peek(10)) {
    await reader.skip(10 + tag.subarray(6).reduce((size, byte) => size * 128 + (byte & 0x7f), 0));
  }
}

/** A radio stream may begin in the middle of a frame, so the header can be anywhere near the start. */
function hasMp3Frame(head: Buffer): boolean {
  return head.some((byte, at) => {
    const [kind = 0, rates = 0] = head.subarray(at + 1, at + 3);
    const isLayer2Or3 = (kind & 0xe6) === 0xe2 || (kind & 0xe6) === 0xe4;
    return byte === 0xff && isLayer2Or3 && rates >> 4 !== 0xf && (rates & 0x0c) !== 0x0c;
  });
}

/** Bare AAC, in which something that looks like an MP3 frame soon turns up by chance. */
const isAdts = ([sync, kind = 0]: Buffer): boolean => sync === 0xff && (kind & 0xf6) === 0xf0;

async function decoderFor(reader: ByteReader, wanted: Wanted): Promise<AsyncGenerator<Block>> {
  await skipId3(reader);
  const head = await reader.peek(READ_BYTES);
  if (startsWith(head, 'RIFF')) return decodeWav(reader);
  if (startsWith(head, 'OggS')) return decodeOgg(reader, wanted);
  if (startsWith(head, 'fLaC')) return through('flac', rest(reader));
  if (startsWith(head.subarray(4), 'ftyp')) return decodeMp4(rest(reader));
  if (!isAdts(head) && hasMp3Frame(head)) return through('mp3', rest(reader));
  throw new Error('Not an Opus, Vorbis, MP3, MP4, FLAC or WAV file');
}

/** The format is told from the bytes, since content packs are full of files with the wrong extension. */
export async function* decodeFile(chunks: AsyncIterator<Uint8Array>, wanted: Wanted): AsyncGenerator<Block> {
  yield* await decoderFor(new ByteReader(chunks), wanted);
}
