import fc from 'fast-check';
import t from 'tap';
import { decode } from '#assize/audio/decode/client';
import { decodeFile } from '#assize/audio/decode/formats';
import { resample } from '#assize/audio/decode/resample';
import { joinPcm } from '#assize/audio/pcm';
import { RATE, counting, encode, frameIn, left, sine, sourceOf, wav } from '../support/sound.js';

t.setTimeout(120_000);

async function decoded(source, plan = {}, frames = Infinity) {
  const parts = [];
  let size = 0;
  for await (const part of decode(source, { offsetMs: 0, ...plan }, new AbortController().signal)) {
    parts.push(part);
    if ((size += part.length / 2) >= frames) break;
  }
  return left(joinPcm(parts)).subarray(0, frames);
}

/** The largest distance from a 440 Hz tone, leaving out the ends where lossy codecs ring. */
function toneError(mono) {
  const tone = sine(440, RATE);
  const inner = mono.subarray(2000, -2000);
  return inner.reduce((worst, sample, frame) => Math.max(worst, Math.abs(sample - tone(frame + 2000))), 0);
}

const second = wav(44_100, sine(440, 44_100), 44_100);
const files = {
  opus: encode(second, 'opus'),
  vorbis: encode(second, 'ogg', '-c:a', 'libvorbis'),
  mp3: encode(second, 'mp3'),
  flac: encode(second, 'flac'),
  'ogg flac': encode(second, 'oga', '-c:a', 'flac'),
  'wav 8': encode(second, 'wav', '-c:a', 'pcm_u8', '-ar', '22050'),
  'wav 16': encode(second, 'wav'),
  'wav 24': encode(second, 'wav', '-c:a', 'pcm_s24le', '-ar', '96000'),
};

for (const [name, bytes] of Object.entries(files)) {
  t.test(`${name} comes out at 48 kHz with its length and phase`, async (t) => {
    const mono = await decoded(sourceOf(bytes, 777));
    t.ok(Math.abs(mono.length - RATE) <= 2, `${mono.length} frames`);
    t.ok(toneError(mono) < 0.05, `off by ${toneError(mono)}`);
  });
}

t.test('an ID3 tag is skipped before any format', async (t) => {
  const tag = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x40\0', 'latin1'), Buffer.alloc(8192, 0xff)]);
  t.ok(toneError(await decoded(sourceOf(Buffer.concat([tag, files.flac])))) < 0.001);
});

t.test('radio: chained Ogg streams, and MP3 joined in the middle of a frame', async (t) => {
  const chained = await decoded(sourceOf(Buffer.concat([files.vorbis, files.vorbis, files.opus])));
  t.ok(Math.abs(chained.length - 3 * RATE) <= 4, `${chained.length} frames`);
  t.ok((await decoded(sourceOf(files.mp3.subarray(1001)))).length > RATE / 2);
  const station = Object.assign(sourceOf(files.opus), { live: true });
  t.equal((await decoded(station, { offsetMs: 60_000 })).length, RATE, 'a station has no offset');
});

t.test('what is not sound is refused with the reason', async (t) => {
  await t.rejects(decoded(sourceOf(Buffer.from('<html>Not found</html>'))), /Not an Opus/);
  await t.rejects(decoded(sourceOf(Buffer.alloc(0))), /Not an Opus/);
  await t.rejects(decoded(sourceOf(wav(0, () => 0))), /no sound/);
  await t.rejects(decoded(sourceOf(wav(10, () => 0, 1))), /sample rate/);
  await t.rejects(decoded(sourceOf(encode(second, 'wav', '-c:a', 'adpcm_ms'))), /WAV encoding/);
});

t.test('damaged files end, and leave the decoder working', async (t) => {
  const damage = fc.record({
    bytes: fc.constantFrom(...Object.values(files)),
    at: fc.nat(4000),
    junk: fc.uint8Array({ maxLength: 3000, size: 'max' }),
    keepTail: fc.boolean(),
  });
  const property = fc.asyncProperty(damage, async ({ bytes, at, junk, keepTail }) => {
    const file = Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(keepTail ? at : Infinity)]);
    const error = await decoded(sourceOf(file)).catch((failure) => failure);
    return error.message !== 'The sound decoder stopped';
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
  t.ok(toneError(await decoded(sourceOf(files.opus))) < 0.05);
});

t.test('loop points: the intro plays once, then exactly the loop', async (t) => {
  for (const { start, end, ms, offsetMs, opens } of [
    { start: 1.5, end: 4, ms: 5000, offsetMs: 0, opens: 2 },
    { start: 1.5, end: 4, ms: 5000, offsetMs: 3_600_700, opens: 2 },
    { start: 0.5, end: undefined, ms: 9000, offsetMs: 8000, opens: 3 },
    { start: 0.5, end: 99, ms: 9000, offsetMs: 25_000, opens: 4 },
  ]) {
    const source = sourceOf(counting(ms));
    const mono = await decoded(source, { offsetMs, loop: () => ({ start, end }) }, 11 * RATE);
    const [from, to] = [start * RATE, Math.min(end ?? Infinity, ms / 1000) * RATE];
    const expected = (played) => (played < to ? played : from + ((played - from) % (to - from)));
    const wrong = mono.findIndex((sample, frame) => frameIn(sample) !== expected(frame + offsetMs * 48));
    t.same([mono.length, wrong, source.opens, source.reading], [11 * RATE, -1, opens, 0]);
  }
});

t.test('a loop has no seam after resampling', async (t) => {
  const loop = (rate) => ({ start: 11_025 / rate, end: 33_075 / rate });
  t.ok(toneError(await decoded(sourceOf(second), { loop }, 3 * RATE)) < 0.001);
});

t.test('resampling does not depend on how the input is cut', async (t) => {
  const samples = Float32Array.from({ length: 2000 }, (_, at) => Math.sin(at));
  async function run(rate, frames) {
    const blocks = [];
    for (let at = 0; at < samples.length; at += frames * 2) {
      blocks.push({ samples: samples.subarray(at, at + frames * 2), rate });
    }
    const parts = [];
    for await (const part of resample(blocks)) parts.push(part);
    return Buffer.from(joinPcm(parts).buffer);
  }
  const same = async (rate, frames) => (await run(rate, frames)).equals(await run(rate, 1000));
  const property = fc.asyncProperty(
    fc.integer({ min: 8000, max: 192_000 }),
    fc.integer({ min: 1, max: 300 }),
    same,
  );
  await t.resolves(fc.assert(property, { seed: 7, numRuns: 20 }));
});

t.test('MP4 plays wherever its index is, and bare AAC is refused rather than taken for MP3', async (t) => {
  for (const flags of ['-faststart', '+faststart']) {
    const mono = await decoded(
      sourceOf(encode(wav(4 * RATE, sine(440, RATE)), 'm4a', '-b:a', '192k', '-movflags', flags)),
    );
    t.ok(Math.abs(mono.length - 4 * RATE) <= 1024, `${mono.length} frames`);
    t.ok(toneError(mono.subarray(0, RATE)) < 0.1);
  }
  await t.rejects(decoded(sourceOf(encode(second, 'm4a').subarray(0, 3000))), /MP4/);
  await t.rejects(decoded(sourceOf(encode(second, 'aac'))), /Not an Opus/);
});

t.test('an Opus track is joined part of the way in without decoding what comes before', async (t) => {
  const sweep = (frame) => 0.5 * Math.sin(frame / 40 + (frame / 6000) ** 2);
  const opus = encode(wav(20 * RATE + 123, sweep), 'opus');
  let worked = 0;
  for await (const { samples } of decodeFile([opus].values(), () => 17 * RATE)) worked += samples.length / 2;
  t.ok(worked < 6 * RATE, `${worked} frames decoded`);

  const whole = await decoded(sourceOf(opus));
  for (const { offsetMs, points, frames } of [
    { offsetMs: 17_300, frames: Infinity },
    { offsetMs: 95_000, points: { start: 6 }, frames: 15 * RATE },
    { offsetMs: 9000, points: { start: 3, end: 12 }, frames: 5 * RATE },
  ]) {
    const mono = await decoded(sourceOf(opus), { offsetMs, loop: points && (() => points) }, frames);
    const [from, to] = [points?.start * RATE, points?.end ? points.end * RATE : whole.length];
    const expected = (played) => whole[played < to ? played : from + ((played - from) % (to - from))];
    const wrong = mono.findIndex(
      (sample, frame) => Math.abs(sample - expected(frame + offsetMs * 48)) > 0.01,
    );
    t.same([mono.length, wrong], [points ? frames : whole.length - offsetMs * 48, -1]);
  }
});
