// Puts Assize, and a peer if there is one, through the same scenes on the same display.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeContent } from './content.js';
import { Display, HEIGHT, WIDTH } from './display.js';
import * as scenes from './scenes.js';
import { ScriptedServer } from './server.js';
import { assize, bareWindow, peer, Running } from './subjects.js';

export const SCENES = ['launch', 'messages', 'roster', 'requests', 'trial'];

const SIZES = {
  full: {
    ...{ launches: 7, repeats: 7, queued: 10, rosters: 3, scrolls: 300, films: 30, speakers: 20 },
    ...{ trialSeconds: 120, settleSeconds: 10, idleSeconds: 30, laterSeconds: 20, keys: 3 },
  },
  quick: {
    ...{ launches: 1, repeats: 2, queued: 3, rosters: 1, scrolls: 15, films: 1, speakers: 1 },
    ...{ trialSeconds: 5, settleSeconds: 2, idleSeconds: 1, laterSeconds: 1, keys: 1 },
  },
};
const START_LIMIT_MS = 30_000;

/** The empty screen is black. */
const hasWindow = (census) => census[0] < census.reduce((sum, count) => sum + count) * 0.9;

async function inTime(promise, what) {
  const result = await Promise.race([promise, sleep(START_LIMIT_MS, NaN, { ref: false })]);
  if (Number.isNaN(result)) throw new Error(`The program under test did not ${what}.`);
  return result;
}

/** Runs `work` once the window is up and focused and, unless it stays in the lobby, the client has joined. */
async function visit({ folder, display, content }, command, options, work) {
  const { characters = 10, delayMs = 0, lobby = false } = options;
  const profile = options.profile ? join(folder, options.profile) : await mkdtemp(join(folder, 'profile-'));
  await mkdir(profile, { recursive: true });
  await display.when((census) => !hasWindow(census));
  await display.xdotool('mousemove', WIDTH - 1, HEIGHT - 1);
  const server = await ScriptedServer.start({ content, characters, delayMs });
  const client = new Running(command({ host: server.host, profile, lobby }), display.env);
  const play = async () => {
    const shownAt = await inTime(display.when(hasWindow, START_LIMIT_MS), 'open a window');
    // There is no window manager to do it, and clients draw less often without the focus.
    await display.xdotool('search', '--sync', '--onlyvisible', '--pid', client.pid, 'windowfocus');
    const joinedAt = lobby ? undefined : await inTime(server.joined, 'join the server');
    return work({ server, display, client, shownAt, joinedAt });
  };
  try {
    return await client.during(play());
  } finally {
    await client.stop();
    server.close();
  }
}

/** Gives `{ assize, bare, peer }`, each a flat record of figures. */
export async function benchClients({ quick, names, peerCommand, onProgress }) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-bench-'));
  let display;
  // Ending through `exit` stops Xvfb, and with it any client.
  process.once('SIGTERM', () => process.exit(1));
  try {
    display = await Display.start(folder);
    const content = await makeContent();
    const figures = {};
    const measure = async (subject, command, name) => {
      onProgress(`${name}: ${subject}`);
      const rig = { folder: join(folder, subject), display, content };
      await mkdir(rig.folder, { recursive: true });
      const start = (options, work) => visit(rig, command, options, work);
      figures[subject] = {
        ...figures[subject],
        ...(await scenes[name](start, SIZES[quick ? 'quick' : 'full'])),
      };
    };
    await measure('bare', bareWindow, 'launch');
    for (const name of names) {
      await measure('assize', assize, name);
      if (peerCommand) await measure('peer', peer(peerCommand), name);
    }
    return figures;
  } finally {
    await display?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
