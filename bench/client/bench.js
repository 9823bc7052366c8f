// Puts Assize, and a peer if there is one, through the same scenes on the same display.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeCertificate } from './certificate.js';
import { makeContent } from './content.js';
import { Display } from './display.js';
import { makeRealCast } from './real-cast.js';
import { requests, soak } from './real-scenes.js';
import { launch, messages, roster, trial } from './scenes.js';
import { ScriptedServer } from './server.js';
import { assize, bareWindow, peer, Running } from './subjects.js';

const scenes = { launch, messages, roster, requests, trial, soak };
export const SCENES = Object.keys(scenes);

const SIZES = {
  full: {
    ...{
      launches: 5,
      repeats: 5,
      queued: 5,
      rosters: 2,
      scrolls: 100,
      speakers: 31,
      stillSeconds: 15,
      fewSpeakers: 8,
    },
    ...{ trialSeconds: 40, settleSeconds: 5, idleSeconds: 50, spanSeconds: 40, keys: 2, soakLines: 240 },
  },
  quick: {
    ...{
      launches: 1,
      repeats: 2,
      queued: 3,
      rosters: 1,
      scrolls: 15,
      speakers: 3,
      stillSeconds: 1,
      fewSpeakers: 3,
    },
    ...{ trialSeconds: 5, settleSeconds: 2, idleSeconds: 2, spanSeconds: 1, keys: 1, soakLines: 24 },
  },
};
const LARGE_SCREEN = [1920, 1080];
const START_LIMIT_MS = 30_000;

/** The empty screen is black. */
const hasWindow = (census) => census[0] < census.reduce((sum, count) => sum + count) * 0.9;

async function inTime(promise, what) {
  const result = await Promise.race([promise, sleep(START_LIMIT_MS, NaN, { ref: false })]);
  if (Number.isNaN(result)) throw new Error(`The program under test did not ${what}.`);
  return result;
}

/** Runs `work` once the window is up and focused and, unless it stays in the lobby, the client has joined. */
async function visit({ folder, display, content, certificate }, command, options, work) {
  const { characters = 10, delayMs = 0, lobby = false, http2 = false } = options;
  const { width, height } = display;
  const profile = options.profile ? join(folder, options.profile) : await mkdtemp(join(folder, 'profile-'));
  await mkdir(profile, { recursive: true });
  await display.when((census) => !hasWindow(census));
  await display.xdotool('mousemove', width - 1, height - 1);
  const served = { content, ...options, characters, delayMs, certificate: http2 ? certificate : undefined };
  const server = await ScriptedServer.start(served);
  const trust = { SSL_CERT_FILE: certificate.path, NODE_EXTRA_CA_CERTS: certificate.path };
  const env = { ...display.env, ...(http2 && trust) };
  const client = new Running(command({ host: server.host, profile, lobby, width, height }), env);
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
export async function benchClients({ quick, names, peerCommand, onProgress, sizes }) {
  const folder = await mkdtemp(join(tmpdir(), 'assize-bench-'));
  let display;
  // Ending through `exit` stops Xvfb, and with it any client.
  process.once('SIGTERM', () => process.exit(1));
  try {
    const certificate = makeCertificate(folder);
    const content = await makeContent();
    const figures = {};
    let cast;
    const realCast = () => (cast ??= makeRealCast(content));
    const measure = async (subject, command, name) => {
      onProgress(`${name}: ${subject}`);
      display = await Display.start(folder, ...(name === 'soak' ? LARGE_SCREEN : []));
      const rig = { folder: join(folder, subject), display, content, certificate };
      await mkdir(rig.folder, { recursive: true });
      const start = (options, work) => visit(rig, command, options, work);
      const setting = { ...SIZES[quick ? 'quick' : 'full'], ...sizes, realCast, isPeer: subject === 'peer' };
      figures[subject] = { ...figures[subject], ...(await scenes[name](start, setting)) };
      await display.stop();
      display = undefined;
    };
    await measure('bare', bareWindow, 'launch');
    for (const name of names) {
      await measure('assize', assize, name);
      // The soak has no target beside a peer.
      if (peerCommand && name !== 'soak') await measure('peer', peer(peerCommand), name);
    }
    return figures;
  } finally {
    await display?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
