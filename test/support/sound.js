import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RATE = 48_000;

/** A mono 32-bit float WAV, so that samples come back exactly. */
export function wav(frames, sampleAt, rate = RATE) {
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ', 'latin1');
  header.writeUInt32LE(36 + frames * 4, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(3, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * 4, 28);
  header.writeUInt16LE(4, 32);
  header.writeUInt16LE(32, 34);
  header.write('data', 36, 'latin1');
  header.writeUInt32LE(frames * 4, 40);
  const samples = Float32Array.from({ length: frames }, (_, frame) => sampleAt(frame));
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

export const steady = (ms, level) => wav(ms * 48, () => level);

/** Each sample holds its own frame number, which `frameIn` reads back. */
export const counting = (ms) => wav(ms * 48, (frame) => (frame + 1) / 2 ** 22);
export const frameIn = (sample) => Math.round(sample * 2 ** 22) - 1;

export const sine = (hertz, rate) => (frame) => 0.5 * Math.sin((2 * Math.PI * hertz * frame) / rate);

export function encode(wavBytes, extension, ...options) {
  const folder = mkdtempSync(join(tmpdir(), 'assize-sound-'));
  try {
    const file = join(folder, `sound.${extension}`);
    execFileSync('ffmpeg', ['-v', 'error', '-i', '-', ...options, file], { input: wavBytes });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

let sources = 0;

/** A source that counts how often it was opened and how much was read. */
export function sourceOf(bytes, chunkSize = 16_384) {
  const name = `sound ${++sources}`;
  const source = { name, key: name, opens: 0, read: 0, reading: 0 };
  function* chunks() {
    source.reading++;
    try {
      for (let at = 0; at < bytes.length; at += chunkSize) {
        source.read += Math.min(chunkSize, bytes.length - at);
        yield bytes.subarray(at, at + chunkSize);
      }
    } finally {
      source.reading--;
    }
  }
  source.open = async () => {
    source.opens++;
    return chunks();
  };
  return source;
}

export const left = (stereo) => stereo.filter((_, at) => at % 2 === 0);

/** The frames at which sound follows silence. */
export const onsets = (mono) => [...mono.keys()].filter((frame) => mono[frame] !== 0 && !mono[frame - 1]);
