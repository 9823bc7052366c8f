// What each client is put through. A scene gets a `visit` function that starts a server and the client afresh.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../host/measure.js';
import { FILM_FRAME_MS, MARK_SHARE, nameOf } from './content.js';
import { HEIGHT, WIDTH } from './display.js';
import { FILM_FRAMES, filmMark, ICON_MARK, shows, SPEAKER_MARKS, speakerMark } from './marks.js';
import {
  inTurn,
  median,
  patienceOf,
  range,
  REST_MS,
  ROUND_TRIP_MS,
  SHORT_LINE,
  takeSeat,
  timeMessage,
} from './steps.js';
import { playTrial } from './trial.js';

const gapsOf = (changes) => changes.slice(1).map(({ at }, index) => at - changes[index].at);

function pairedWith(charId) {
  const partner = { charId, character: nameOf(charId), emote: 'marked', speakerBehind: false, flip: false };
  return { offset: { x: -25, y: 0 }, partner: { ...partner, offset: { x: 25, y: 0 } } };
}

/** When each of several messages sent at once came on stage. */
async function playQueue({ server, display, client }, characters) {
  const speaker = (census) => range(SPEAKER_MARKS).find((index) => shows(census, speakerMark(index)));
  const before = speaker(display.census());
  for (const character of characters) server.say(character, SHORT_LINE);
  const arrivals = (changes) => changes.slice(changes[0]?.value === before ? 1 : 0);
  const changes = await display.changes(
    speaker,
    patienceOf(client, 20_000),
    (seen) => arrivals(seen).length === characters.length,
  );
  await sleep(REST_MS);
  return arrivals(changes);
}

async function playFilm({ server, display, client }, character) {
  const frames = range(FILM_FRAMES);
  const frameOn = (census) => frames.find((frame) => shows(census, filmMark(frame)));
  const distinct = (changes) => new Set(changes.map(({ value }) => value)).size;
  server.say(character, { ...SHORT_LINE, emote: 'film', text: ' ' });
  const limitMs = patienceOf(client, 8 * FILM_FRAMES * FILM_FRAME_MS);
  const changes = await display.changes(frameOn, limitMs, (seen) => distinct(seen) === FILM_FRAMES);
  const wrap = changes.findIndex(({ value }, index) => value < changes[index - 1]?.value);
  const firstPass = wrap < 0 ? changes : changes.slice(0, wrap);
  const starts = firstPass.map(({ value, at }) => at - value * FILM_FRAME_MS);
  return {
    filmFirstPass: firstPass.length,
    filmFrames: distinct(changes),
    filmErrorMs: percentile(
      starts.map((start) => Math.abs(start - median(starts))),
      95,
    ),
  };
}

export async function launch(visit, { launches, isPeer }) {
  // The first launch fills the system's caches and makes the profile, as a player's first would have.
  const [, ...runs] = await inTurn(range(isPeer ? 2 : launches + 1), () =>
    visit({ lobby: true, profile: 'launch' }, async ({ client, shownAt }) => {
      await sleep(300);
      return { ms: shownAt - client.startedAt, MiB: client.peakMiB() };
    }),
  );
  return { launchMs: median(runs.map(({ ms }) => ms)), launchMiB: median(runs.map(({ MiB }) => MiB)) };
}

export function messages(visit, { repeats, queued }) {
  return visit({ characters: 200, delayMs: ROUND_TRIP_MS }, async (stage) => {
    await takeSeat(stage);
    // Characters that follow one another have different marks.
    const firstMs = await timeMessage(stage, 5);
    const cold = await inTurn(range(repeats, 6), (character) => timeMessage(stage, character));
    const warm = await inTurn(range(repeats, 6), (character) => timeMessage(stage, character));
    const paired = await inTurn(range(repeats), (index) =>
      timeMessage(stage, 32 + 2 * index, pairedWith(33 + 2 * index)),
    );
    await timeMessage(stage, 5);
    const coldQueue = await playQueue(stage, range(queued, 60));
    const warmQueue = await playQueue(stage, range(queued, 60));
    const times = [firstMs, ...cold, ...warm, ...paired];
    return {
      firstMs,
      coldMs: median(cold),
      warmMs: median(warm),
      speakerRequests:
        stage.server.requestsFor(`/${nameOf(6)}/`) - stage.server.requestsFor(`/${nameOf(6)}/char_icon`),
      pairedMs: median(paired),
      queueWaitMs: Math.max(...gapsOf(coldQueue)) - median(gapsOf(warmQueue)),
      lost: times.filter(Number.isNaN).length + 2 * queued - coldQueue.length - warmQueue.length,
      ...(await playFilm(stage, 100)),
    };
  });
}

export async function roster(visit, { rosters, scrolls, isPeer }) {
  const crowded = { characters: 4000, delayMs: ROUND_TRIP_MS };
  const fill = async ({ server, display, joinedAt }) => {
    const settled = (changes) => changes.at(-1).value > 0 && performance.now() - changes.at(-1).at > 1000;
    const changes = await display.changes((census) => census[ICON_MARK], 20_000, settled);
    const icons = server.requestsFor('char_icon');
    return { ms: changes.at(-1).value > 0 ? changes.at(-1).at - joinedAt : NaN, icons };
  };
  const fills = await inTurn(range(rosters - 1), () => visit(crowded, fill));
  const scrolled = await visit(crowded, async (stage) => {
    const { server, display, client } = stage;
    fills.push(await fill(stage));
    if (isPeer) return {};
    await client.probe({ stalls: true });
    await display.xdotool('mousemove', WIDTH / 2, HEIGHT / 2, 'click', '--repeat', scrolls, '--delay', 60, 5);
    await server.quiet(300);
    return { stallMs: (await client.probe()).stallMs };
  });
  const multiplexed = await inTurn(range(rosters), () => visit({ ...crowded, http2: true }, fill));
  return {
    iconMs: median(fills.map(({ ms, icons }) => ms / icons)),
    iconRequests: fills[0].icons,
    iconsHttp2Ms: median(multiplexed.map(({ ms }) => ms)),
    ...scrolled,
  };
}

async function cpuShare(client, work) {
  const [cpuMs, startedAt] = [client.cpuMs(), performance.now()];
  await work;
  return (100 * (client.cpuMs() - cpuMs)) / (performance.now() - startedAt);
}

async function timeKey(display) {
  const before = display.pixels();
  const now = display.pixels();
  const pressedAt = await display.press('x');
  return (await display.when(() => !display.pixels(now).equals(before), 2000)) - pressedAt;
}

/** The busiest span of this length, as a share of one core. */
async function worstCpuShare(client, seconds, spanSeconds) {
  const samples = await inTurn(range(seconds + 1), async (second) => {
    await sleep(second > 0 ? 1000 : 0);
    return { cpuMs: client.cpuMs(), at: performance.now() };
  });
  const shareUpTo = (end, index) => (100 * (end.cpuMs - samples[index].cpuMs)) / (end.at - samples[index].at);
  return Math.max(...samples.slice(spanSeconds).map(shareUpTo));
}

/** From the mark of the speaker on stage, who is the second character. A peer may lose a line, so others follow. */
async function stageHeightOf(stage) {
  for (const character of range(4, 1)) {
    const height = stage.display.heightOf(speakerMark(character));
    if (height > 0) return Math.round(height / MARK_SHARE);
    await timeMessage(stage, character + 1);
  }
  return NaN;
}

export function trial(visit, sizes) {
  const { stillSeconds, trialSeconds, settleSeconds, idleSeconds, spanSeconds, keys, isPeer } = sizes;
  return visit({ characters: 200 }, async (stage) => {
    const { server, display, client } = stage;
    await takeSeat(stage);
    await timeMessage(stage, 1, { emote: 'still' }, isPeer ? REST_MS : stillSeconds * 1000);
    const stillMiB = client.residentMiB();
    const stageHeight = await stageHeightOf(stage);
    await client.probe();
    const trialCpu = await cpuShare(client, playTrial(server, trialSeconds));
    const playing = await client.probe();
    const seen = { stillMiB, stageHeight, trialCpu, trialMiB: client.peakMiB() };
    if (isPeer) return seen;

    await timeMessage(stage, 1, { emote: 'still' });
    await sleep(settleSeconds * 1000);
    await client.probe();
    const idleCpu = await worstCpuShare(client, idleSeconds, spanSeconds);
    const idle = await client.probe();

    const keysMs = await inTurn(range(keys), (index) => sleep(index ? 6000 : 0).then(() => timeKey(display)));
    // Most frames repaint a small part. A change of size repaints the whole courtroom.
    await display.xdotool('getwindowfocus', 'windowsize', WIDTH - 2, HEIGHT);
    await sleep(500);
    const whole = await client.probe();
    return {
      ...seen,
      idleCpu,
      idleFrames: idle.scriptMs.length,
      keyMs: Math.max(...keysMs),
      trialFrames: playing.drawCalls.length,
      scriptMedianMs: percentile(playing.scriptMs, 50),
      scriptP99Ms: percentile(playing.scriptMs, 99),
      pauseMs: Math.max(0, ...playing.pausesMs),
      drawCalls: Math.max(...playing.drawCalls, ...whole.drawCalls),
    };
  });
}
