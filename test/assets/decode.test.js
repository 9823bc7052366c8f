import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import t from 'tap';
import { parseContainer } from '#assize/assets/decode/container';
import { DecodePool } from '#assize/assets/decode/decode-pool';
import { FrameReader, applyPatch } from '#assize/assets/decode/frame-reader';
import { ImageError } from '#assize/assets/decode/image-types';
import { decodeFrames } from '../support/decoding.js';
import { scratch, writeTree } from '../support/files.js';
import { apng, png, undecodablePng } from '../support/pictures.js';

const pool = new DecodePool();
t.teardown(() => pool.close());
const cwd = await scratch(t);
const run = (line) => execFileSync(line.split(' ')[0], line.split(' ').slice(1), { cwd, stdio: 'pipe' });
const ffmpeg = (line) => run(`ffmpeg -v error -y ${line}`);
const read = (name) => readFileSync(join(cwd, name));

async function frames(bytes, size, decoders = pool) {
  const all = [];
  for await (const frame of decodeFrames(decoders, bytes, size)) all.push(Buffer.from(frame));
  return all;
}

const premultiplied = (rgba) =>
  rgba.map((value, at) => (at % 4 === 3 ? value : Math.round((value * rgba[at | 3]) / 255)));
const reference = (name, options = '') =>
  premultiplied(ffmpeg(`-i ${name} ${options}-fps_mode passthrough -f rawvideo -pix_fmt rgba -`));

async function matches(t, name, expected, tolerance) {
  const actual = Buffer.concat(await frames(read(name)));
  t.equal(actual.length, expected.length, `${name}: as many pixels`);
  const worst = actual.reduce((most, value, at) => Math.max(most, Math.abs(value - expected[at])), 0);
  t.ok(worst <= tolerance, `${name}: differs by ${worst}`);
}

const ramp = (seed, alpha) => (x, y) => [x * 4 + seed, 100 + y * 2, seed * 3, alpha(x, y)];
const holes = (x, y) => ((x + y) % 3 ? 255 : 0);
const patchwork = [
  { paint: ramp(0, (x) => (x < 4 ? 0 : 255)), delay: 70 },
  { x: 2, y: 4, width: 6, height: 6, paint: ramp(10, () => 128), blend: 1, delay: 20 },
  { x: 10, y: 2, width: 9, height: 7, paint: ramp(20, holes), blend: 1, dispose: 2 },
  { x: 12, y: 6, width: 8, height: 8, paint: ramp(30, holes), dispose: 1 },
  { x: 0, y: 0, width: 3, height: 3, paint: ramp(40, () => 77), delay: 0 },
  { paint: ramp(50, holes), dispose: 1 },
  { x: 20, y: 10, width: 12, height: 14, paint: ramp(60, () => 200), blend: 1 },
];
writeTree(cwd, {
  'patches.apng': apng(32, 24, patchwork),
  'ramp.png': png(
    32,
    24,
    ramp(5, (x) => x * 8),
  ),
});

t.test('APNG offsets, blending, disposal and delays match ffmpeg', async (t) => {
  await matches(t, 'patches.apng', reference('patches.apng'), 2);
  t.same(
    parseContainer(read('patches.apng')).frames.map(({ delay }) => delay),
    [70, 20, 100, 100, 0, 100, 100],
  );
  ffmpeg('-f lavfi -i testsrc=32x24:d=0.4:r=10 -pix_fmt pal8 palette.apng');
  await matches(t, 'palette.apng', reference('palette.apng'), 0);
});

t.test('GIF matches ffmpeg', async (t) => {
  ffmpeg('-f lavfi -i testsrc=64x48:d=0.5:r=10 opaque.gif');
  await matches(t, 'opaque.gif', reference('opaque.gif'), 0);
  ffmpeg(
    '-i patches.apng -filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse -fps_mode passthrough clear.gif',
  );
  await matches(t, 'clear.gif', reference('clear.gif'), 0);
  const cleared = read('opaque.gif');
  const { start } = parseContainer(cleared).frames[0];
  cleared[cleared.lastIndexOf('\x21\xf9\x04', start, 'latin1') + 3] = 2 << 2;
  writeTree(cwd, { 'background.gif': cleared });
  await matches(t, 'background.gif', reference('background.gif'), 0);
  t.same(
    parseContainer(read('opaque.gif')).frames.map(({ delay }) => delay),
    [100, 100, 100, 100, 100],
  );
  t.equal((await frames(read('opaque.gif').subarray(0, -20))).length, 4, 'a cut file keeps its whole frames');
});

t.test('animated WebP, put together by webpmux, matches the same frames in ffmpeg', async (t) => {
  const parts = patchwork.map((frame) => ({ ...frame, dispose: frame.dispose === 1 ? 1 : 0 }));
  const options = parts.map(
    ({ x = 0, y = 0, width = 32, height = 24, paint, delay = 100, dispose, blend }, index) => {
      writeTree(cwd, { 'part.png': png(width, height, paint) });
      run(`cwebp -lossless -exact part.png -o ${index}.webp`);
      return `-frame ${index}.webp +${delay}+${x}+${y}+${dispose}${blend ? '+' : '-'}b`;
    },
  );
  run(`webpmux ${options.join(' ')} -o patches.webp`);
  writeTree(cwd, { 'twin.apng': apng(32, 24, parts) });
  await matches(t, 'patches.webp', reference('twin.apng'), 2);
  t.same(
    parseContainer(read('patches.webp')).frames.map(({ delay }) => delay),
    [70, 20, 100, 100, 0, 100, 100],
  );

  run('cwebp -q 80 ramp.png -o lossy.webp');
  run('dwebp lossy.webp -o lossy.png');
  run('webpmux -frame lossy.webp +50+0+0+0-b -frame lossy.webp +50+0+0+0-b -o lossy2.webp');
  const lossy = reference('lossy.png');
  await matches(t, 'lossy.webp', lossy, 0);
  await matches(t, 'lossy2.webp', Buffer.concat([lossy, lossy]), 0);
});

const AV1 = '-c:v libaom-av1 -cpu-used 8 -crf 0';

t.test('stills match ffmpeg', async (t) => {
  const stills = [
    ['rgba.png', '-pix_fmt rgba', 0],
    ['grey.png', '-pix_fmt gray', 0],
    ['grey-alpha.png', '-pix_fmt ya8', 0],
    ['deep.png', '-pix_fmt rgba64be', 2],
    ['photo.jpg', '-pix_fmt yuvj444p', 3],
    ['still.avif', `-pix_fmt yuv444p -colorspace bt470bg ${AV1}`, 3],
  ];
  for (const [name, options, tolerance] of stills) {
    ffmpeg(`-i ramp.png ${options} ${name}`);
    await matches(t, name, reference(name), tolerance);
  }
});

t.test('animated AVIF plays, with alpha, and says so when ffmpeg is absent', async (t) => {
  ffmpeg(`-f lavfi -i testsrc=32x24:d=0.2:r=20 -pix_fmt yuv444p ${AV1} moving.avif`);
  t.same(
    parseContainer(read('moving.avif')).frames.map(({ delay }) => delay),
    [50, 50, 50, 50],
  );
  await matches(
    t,
    'moving.avif',
    premultiplied(ffmpeg('-f lavfi -i testsrc=32x24:d=0.2:r=20 -f rawvideo -pix_fmt rgba -')),
    3,
  );
  const planes = '[0]format=yuv444p[colour];[0]format=rgba,alphaextract[alpha] -map [colour] -map [alpha]';
  ffmpeg(`-loop 1 -t 0.12 -i ramp.png -filter_complex ${planes} ${AV1} alpha.avif`);
  await matches(t, 'alpha.avif', Buffer.concat(Array(3).fill(reference('ramp.png'))), 3);

  const { PATH } = process.env;
  process.env.PATH = cwd;
  await t.rejects(frames(read('moving.avif')), /needs ffmpeg/);
  process.env.PATH = PATH;
  t.match(pool.notice, /needs ffmpeg/);
});

t.test('shrinking averages areas, and patches leave no seams', async (t) => {
  const [half] = await frames(
    png(4, 2, (x) => (x % 2 ? [255, 0, 0, 255] : [0, 255, 0, 0])),
    { width: 2, height: 1 },
  );
  t.same([...half], [128, 0, 0, 128, 128, 0, 0, 128]);
  const size = { width: 13, height: 10 };
  const opaque = patchwork.slice(0, 4).map((frame, index) => ({ ...frame, paint: ramp(index * 20, holes) }));
  const whole = await frames(apng(32, 24, opaque));
  for (const [index, shrunk] of (await frames(apng(32, 24, opaque), size)).entries()) {
    const still = png(32, 24, (x, y) => whole[index].subarray((y * 32 + x) * 4).subarray(0, 4));
    t.ok(shrunk.equals((await frames(still, size))[0]), `frame ${index}`);
  }
});

t.test('any order of seeks gives the frames that playing gives', async (t) => {
  const bytes = apng(32, 24, [...patchwork, ...Array(5).fill(patchwork.slice(1, 5)).flat(), ...patchwork]);
  const container = parseContainer(bytes);
  const expected = await frames(bytes);
  const seeks = fc.array(fc.tuple(fc.nat(expected.length - 1), fc.integer({ min: 1, max: 3 })), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(seeks, async (reads) => {
    const reader = new FrameReader(pool, bytes, container, { width: 32, height: 24 });
    const canvas = Buffer.alloc(32 * 24 * 4);
    for (const [from, count] of reads) {
      const batch = await reader.read(from, count);
      for (const patch of batch.patches) {
        applyPatch(canvas, 32, patch);
        if (!canvas.equals(expected[patch.frame])) return false;
      }
      batch.release();
    }
    reader.close();
    return true;
  });
  await t.resolves(fc.assert(property, { seed: 3, numRuns: 30 }));
});

t.test('limits are refused before any decoding', async (t) => {
  const huge = png();
  huge.writeUInt32BE(8193, 16);
  huge.writeUInt32BE(8192, 20);
  t.throws(() => parseContainer(huge), /8192 × 8192/);
  t.throws(() => parseContainer(apng(1, 1, Array(10_001).fill({ paint: [0, 0, 0, 0] }))), /10,000 frames/);
  t.throws(() => parseContainer(new Uint8Array(2 ** 27 + 1)), /128 MiB/);
  t.throws(() => parseContainer(Buffer.from('<html>')), /not a PNG/);
  await t.rejects(frames(undecodablePng()));
});

t.test('a damaged file parses within bounds or fails with an ImageError', async (t) => {
  const samples = [
    'patches.apng',
    'clear.gif',
    'patches.webp',
    'lossy.webp',
    'photo.jpg',
    'still.avif',
    'alpha.avif',
  ].map(read);
  const byte = fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255));
  const damaged = fc
    .tuple(
      fc.nat(samples.length - 1),
      fc.array(fc.tuple(fc.nat(1500), byte), { maxLength: 8 }),
      fc.option(fc.nat(2000), { freq: 2 }),
    )
    .map(([sample, edits, cut]) => {
      const bytes = Buffer.from(samples[sample].subarray(0, cut ?? undefined));
      for (const [at, value] of edits) bytes[at % bytes.length] = value;
      return bytes;
    });
  const sound = (bytes) => {
    try {
      const { width, height, frames: all } = parseContainer(bytes);
      return all.every(
        (it) => it.end <= bytes.length && it.x + it.w <= width && it.y + it.h <= height && it.delay >= 0,
      );
    } catch (error) {
      return error instanceof ImageError;
    }
  };
  t.doesNotThrow(() => fc.assert(fc.property(damaged, sound), { seed: 5, numRuns: 5000 }));
});

t.test('a dead worker fails only its own picture, and is replaced', async (t) => {
  const real = import.meta.resolve('#assize/assets/decode/worker');
  writeTree(cwd, {
    'mortal.mjs': `import run from '${real}'; export default (task) => (task?.source.width === 13 ? process.exit(1) : run(task));`,
  });
  const mortal = new DecodePool(pathToFileURL(join(cwd, 'mortal.mjs')));
  t.teardown(() => mortal.close());
  const results = await Promise.allSettled(
    [4, 13, 5, 13, 6].map((width) => frames(png(width), undefined, mortal)),
  );
  t.same(
    results.map(({ status }) => status),
    ['fulfilled', 'rejected', 'fulfilled', 'rejected', 'fulfilled'],
  );
});

t.test('sharp stays off the main thread', async (t) => {
  const { createRequire } = await import('node:module');
  t.same(
    Object.keys(createRequire(import.meta.url).cache).filter((path) => /sharp.*\.node$/.test(path)),
    [],
  );
});
