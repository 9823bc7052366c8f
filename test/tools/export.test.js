import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, rm, symlink, truncate } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import t from 'tap';
import yauzl from 'yauzl';
import { assetServer } from '../support/asset-server.js';
import { assize } from '../support/command-line.js';
import { demoText, flatPicture, said } from '../support/demo.js';
import { scratch } from '../support/files.js';
import { sine, wav } from '../support/sound.js';

t.setTimeout(600_000);

const SIZE = ['--size', '64x48'];
const QUIET = { emote: '', sfx: '' };

/** The scene turns from blue to red, and a bell rings, at exactly two seconds. */
const TRIAL = [
  [0, 'SC#Ada#%'],
  [0, 'BN#hall#def#%'],
  [2000, said('', { ...QUIET, side: 'pro', sfx: 'bell' })],
  [3000, 'MC#theme.wav#-1##1#0#0#%'],
];

function courthouse(t, files = {}) {
  return scratch(t, {
    'trial.demo': demoText(TRIAL),
    'base/background/hall/defenseempty.png': flatPicture('blue'),
    'base/background/hall/prosecutorempty.png': flatPicture('red'),
    'base/background/hall/judgestand.png': flatPicture('green'),
    'base/sounds/general/bell.wav': wav(9600, sine(880, 48_000)),
    'base/sounds/general/unused.wav': wav(100, () => 0),
    'base/sounds/music/theme.wav': wav(48_000, sine(220, 48_000)),
    ...files,
  });
}

const exported = (folder, output, ...args) =>
  assize(folder, ['export', 'trial.demo', '-o', output, '--base', 'base', ...args]);
const decode = (file, ...args) =>
  execFileSync('ffmpeg', ['-v', 'error', '-i', file, ...args, '-'], { maxBuffer: 1 << 26 });
const hue = ([red, , blue]) => (red > 200 && blue < 60 ? 'red' : blue > 200 && red < 60 ? 'blue' : 'other');
const hueOf = async (file, page = 0) => hue(await sharp(file, { page }).raw().toBuffer());

function measure(file) {
  const pixels = decode(file, '-vf', 'scale=1:1', '-pix_fmt', 'rgb24', '-f', 'rawvideo');
  const hues = Array.from({ length: pixels.length / 3 }, (_, frame) => hue(pixels.subarray(frame * 3)));
  const sound = new Float32Array(
    new Uint8Array(decode(file, '-ac', '1', '-ar', '48000', '-f', 'f32le')).buffer,
  );
  const onsetAfter = (ms) => sound.findIndex((sample, at) => at >= ms * 48 && Math.abs(sample) > 0.08) / 48;
  return { hues, onsetAfter, soundMs: sound.length / 48 };
}

for (const format of ['mp4', 'webm']) {
  t.test(`${format} has its sound in sync`, async (t) => {
    const folder = await courthouse(t);
    t.match(await exported(folder, `out.${format}`, '--from', '1000', '--to', '0:04', ...SIZE), {
      code: 0,
      stderr: /^$/,
    });
    const { hues, onsetAfter, soundMs } = measure(join(folder, `out.${format}`));
    t.same(hues.slice(0, 90), [...Array(30).fill('blue'), ...Array(60).fill('red')]);
    t.ok(Math.abs(onsetAfter(0) - 1000) < 5, `the bell rings at ${onsetAfter(0)} ms`);
    t.ok(Math.abs(onsetAfter(1400) - 2000) < 5, `the music starts at ${onsetAfter(1400)} ms`);
    t.ok(Math.abs(soundMs - 3000) < 30);
  });
}

t.test('a range that starts during a track has that track', async (t) => {
  const folder = await courthouse(t);
  await exported(folder, 'out.mp4', '--from', '4500', '--to', '5500', ...SIZE);
  t.ok(measure(join(folder, 'out.mp4')).onsetAfter(0) < 150);
});

t.test('GIF and WebP need no ffmpeg, and hold only the frames that change', async (t) => {
  const folder = await courthouse(t);
  for (const tool of ['sh', 'Xvfb'])
    await symlink(execFileSync('which', [tool]).toString().trim(), join(folder, tool));
  const withoutFfmpeg = (output) =>
    assize(folder, ['export', 'trial.demo', '-o', output, '--base', 'base', '--to', '3000', ...SIZE], {
      PATH: folder,
    });
  for (const file of ['out.gif', 'out.webp'].map((name) => join(folder, name))) {
    await withoutFfmpeg(file);
    t.match(await sharp(file).metadata(), { width: 64, pages: 2, delay: [2000, 1000], loop: 0 });
    t.same([await hueOf(file, 0), await hueOf(file, 1)], ['blue', 'red']);
  }
  t.match(await withoutFfmpeg('out.mp4'), { code: 1, stderr: /need ffmpeg.*install ffmpeg/ });
});

t.test('a bundle holds exactly what is used, and needs nothing else', async (t) => {
  const folder = await courthouse(t);
  await exported(folder, 'out.zip');
  const names = [];
  for await (const { fileName } of (await yauzl.openPromise(join(folder, 'out.zip'))).eachEntry())
    names.push(fileName);
  t.same(names.sort(), [
    'background/hall/defenseempty.png',
    'background/hall/prosecutorempty.png',
    'replay.demo',
    'sounds/general/bell.wav',
    'sounds/music/theme.wav',
  ]);
  await rm(join(folder, 'base'), { recursive: true });
  for (const [at, expected] of [
    ['1999', 'blue'],
    ['2000', 'red'],
  ]) {
    await assize(folder, ['export', 'out.zip', '-o', 'out.png', '--at', at, ...SIZE]);
    t.equal(await hueOf(join(folder, 'out.png')), expected);
  }
});

t.test("pictures are fetched in the player's order of formats", async (t) => {
  const site = await assetServer(t, {
    'background/hall/defenseempty.png': await flatPicture('blue'),
    'background/hall/defenseempty.gif': await sharp(await flatPicture('red'))
      .gif()
      .toBuffer(),
  });
  const entries = { 'formats.background': ['.gif'], 'network.proxyMode': 'none' };
  const folder = await scratch(t, {
    'trial.demo': demoText(TRIAL),
    'profile/settings.json': JSON.stringify({ version: 1, entries }),
  });
  await assize(folder, [
    'export',
    'trial.demo',
    '-o',
    'out.png',
    '--at',
    '0',
    '--assets',
    site.origin,
    ...SIZE,
  ]);
  t.equal(await hueOf(join(folder, 'out.png')), 'red');
});

t.test('a demo cannot name a private address, but the player can', async (t) => {
  const red = await flatPicture('red');
  let requests = 0;
  const server = createServer(({ url }, response) => {
    requests++;
    if (url.endsWith('/defenseempty.png')) response.end(red);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const folder = await scratch(t, {
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [0, `ASS#${url}#%`],
      [0, 'BN#hall#%'],
      [0, said('Hello')],
    ]),
  });
  const run = (...args) =>
    assize(folder, ['export', 'trial.demo', '-o', 'out.png', ...SIZE, ...args], { no_proxy: '*' });
  t.match(await run(), { code: 0, stderr: /give it with --assets/ });
  t.equal(requests, 0);
  await run('--assets', url);
  t.equal(await hueOf(join(folder, 'out.png')), 'red');
});

t.test("in a transcript, players' text stays text", async (t) => {
  const folder = await courthouse(t, {
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [1000, said('I said <cough> ~nothing~', { showname: '<img src=x>' })],
      [61_000, 'CT#Bo#<script>a</script>\n[0:00] Ada: forged#%'],
    ]),
  });
  await Promise.all(['out.txt', 'out.html'].map((output) => exported(folder, output, '--with-private')));
  t.equal(
    await readFile(join(folder, 'out.txt'), 'utf8'),
    '[0:01] <img src=x>: I said <cough> nothing\n[1:01] [OOC] Bo: <script>a</script>\n    [0:00] Ada: forged\n',
  );
  const page = await readFile(join(folder, 'out.html'), 'utf8');
  t.match(page, 'I said &lt;cough&gt; <span class="c2">nothing</span>');
  t.notMatch(page, /<(img|script|cough)|https?:/);
});

t.test('a failure leaves no partial file and harms no existing one', async (t) => {
  const folder = await courthouse(t, {
    'out/old.mp4': 'precious',
    'tools/ffmpeg': '#!/bin/sh\necho No space left >&2\nexit 1',
  });
  execFileSync('chmod', ['+x', join(folder, 'tools/ffmpeg')]);
  const PATH = `${join(folder, 'tools')}:${process.env.PATH}`;
  const result = await assize(folder, ['export', 'trial.demo', '-o', 'out/old.mp4', ...SIZE], { PATH });
  t.match(result, { code: 1, stderr: /ffmpeg failed: No space left/ });
  t.same(await readdir(join(folder, 'out')), ['old.mp4']);
  t.equal(await readFile(join(folder, 'out/old.mp4'), 'utf8'), 'precious');
});

t.test('bad input exits 1 and wrong usage 2, each saying why', async (t) => {
  const folder = await courthouse(t, { 'diary.demo': 'Dear diary', 'huge.demo': '' });
  await truncate(join(folder, 'huge.demo'), 513 * 2 ** 20);
  for (const [args, code, stderr] of [
    [['diary.demo', '-o', 'a.txt'], 1, /not a demo/],
    [['huge.demo', '-o', 'a.txt'], 1, /512 MiB/],
    [['trial.demo', '-o', 'nowhere/a.txt'], 1, /no such folder/],
    [['trial.demo', '-o', 'a.txt', '--from', '9:00'], 1, /after the demo's end/],
    [['trial.demo', '-o', 'a.doc'], 2, /must end in/],
    [['trial.demo', '-o', 'a.gif', '--from', '5', '--to', '5'], 2, /later than/],
    [['trial.demo', '-o', 'a.png', '--size', '9999x1'], 2, /WIDTHxHEIGHT/],
  ]) {
    t.match(await assize(folder, ['export', ...args]), { code, stderr });
  }
});
