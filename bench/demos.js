/** How long a demo takes to open, seek and export, and how that grows with its length. */
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { parseDemo } from '#assize/content/demo';
import { writeDemo } from '#assize/content/demo-writer';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TRIAL = here('../native-assets/practice/trial.demo');
const run = promisify(execFile);

const MESSAGES = 5000;
const MS_A_MESSAGE = (4 * 3_600_000) / MESSAGES;
const SEEKS = 200;

/** The practice trial, over and over, at the pace of 5,000 messages in four hours. */
async function longDemo(messages) {
  const trial = parseDemo(await readFile(TRIAL, 'utf8')).packets;
  const [packets, times] = [[], []];
  for (let index = 0, said = 0; said < messages; index++) {
    const packet = trial[index % trial.length];
    if (packet.startsWith('MS#')) said++;
    packets.push(packet);
    times.push(said * MS_A_MESSAGE);
  }
  return [...writeDemo({ packets, times })].join('');
}

/** Runs in a process of its own, so that each size starts cold and has its own heap. */
async function measureReplay(path, folder) {
  const { openStudio } = await import('#assize/tools/export/studio');
  const { systemClock } = await import('#assize/common/clock');
  const { profileFolders } = await import('#assize/client/profile/profile');
  const { libraryFor, openDemoFile } = await import('#assize/client/replay/demo-file');
  const { Player } = await import('#assize/client/replay/player');
  const { Survey } = await import('#assize/client/replay/survey');
  const held = () => (globalThis.gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
  const studio = await openStudio(profileFolders(folder), [], console.error);

  const before = held();
  const start = performance.now();
  const file = await openDemoFile(path, folder);
  const library = libraryFor(studio.engine, file);
  const survey = new Survey(file.demo, library);
  await survey.extend(0);
  const playableMs = performance.now() - start;
  await survey.extend();
  const openMs = performance.now() - start;
  const memoryMiB = (held() - before) / 2 ** 20;

  const nothing = () => undefined;
  const player = new Player(survey, systemClock, {
    sound: { play: nothing, restart: nothing, stop: nothing },
    changed: nothing,
  });
  const seeks = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    const seekStart = performance.now();
    // Steps of the golden ratio land all over the demo, forwards and backwards.
    player.seek(((seek * 0.618_034) % 1) * survey.duration);
    while (player.buffering) {
      await library.settled();
      player.advance();
    }
    player.scene();
    survey.transcript.logsAt(player.position);
    seeks.push(performance.now() - seekStart);
  }
  player.close();
  await studio.close();
  seeks.sort((a, b) => a - b);
  return { playableMs, openMs, memoryMiB, medianSeekMs: seeks[SEEKS / 2], worstSeekMs: seeks.at(-1) };
}

async function replayOf(messages, folder) {
  const path = join(folder, `${messages}.demo`);
  await writeFile(path, await longDemo(messages));
  const { stdout } = await run(process.execPath, ['--expose-gc', here('demos.js'), path, folder]);
  return { messages, ...JSON.parse(stdout) };
}

/** The whole command, start-up included, against the length of the video that it made. */
async function exportOf(seconds, folder) {
  const output = join(folder, 'trial.mp4');
  const start = performance.now();
  const args = [
    '--profile',
    folder,
    'export',
    TRIAL,
    '-o',
    output,
    '--size',
    '1280x720',
    '--to',
    String(seconds * 1000),
  ];
  await run(process.execPath, [here('../bin/assize.js'), ...args]);
  const tookSeconds = (performance.now() - start) / 1000;
  const { stdout } = await run('ffprobe', [
    '-v',
    'error',
    '-show_entries',
    'format=duration',
    '-of',
    'csv=p=0',
    output,
  ]);
  return { videoSeconds: Number(stdout), tookSeconds, timesRealTime: Number(stdout) / tookSeconds };
}

export async function benchDemos({ quick = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-bench-'));
  try {
    const messages = quick ? MESSAGES / 10 : MESSAGES;
    const trial = await replayOf(messages, folder);
    const tenfold = await replayOf(10 * messages, folder);
    const growth = { time: tenfold.openMs / trial.openMs, memory: tenfold.memoryMiB / trial.memoryMiB };
    return { trial, tenfold, growth, export720p: await exportOf(quick ? 20 : 600, folder) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === here('demos.js')) {
  const [path, folder] = process.argv.slice(2);
  const figures = folder
    ? await measureReplay(path, folder)
    : await benchDemos({ quick: path === '--quick' });
  console.log(JSON.stringify(figures, null, 2));
}
