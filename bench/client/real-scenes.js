// The scenes that are played by the real-style cast.
import { setTimeout as sleep } from 'node:timers/promises';
import { CAST, nameOf } from './content.js';
import { shows, speakerMark } from './marks.js';
import { emotesOf, REAL_BACKGROUND, REAL_SPEAKERS } from './real-cast.js';
import { inTurn, median, range, ROUND_TRIP_MS, takeSeat, timeMessage } from './steps.js';

export const SOAK = { peakMiB: 450, growthMiB: 20 };
const REST_MS = 450;
const SOAK_REST_MS = 150;
const SPRITE = /^characters\/[^/]+\/(?!char_icon|emotions\/).*\.(webp|a?png|gif|avif)$/i;

function lineOf(character, index) {
  const { emote } = emotesOf(character).at(index % emotesOf(character).length);
  return { emote, side: CAST[character % CAST.length].side, text: 'Yes.' };
}

/**
 * Two lines from each speaker, in emotes that have not been seen. A third of them open with their first emote.
 * All are in the room from the start.
 */
function playTrial(visit, content, speakers, http2 = false) {
  const present = range(speakers, 1);
  const setting = { characters: REAL_SPEAKERS + 1, delayMs: ROUND_TRIP_MS, background: REAL_BACKGROUND };
  return visit({ ...setting, content, present, http2 }, async (stage) => {
    const { server } = stage;
    await takeSeat(stage);
    const say = async (character, index) => {
      const [line, before] = [lineOf(character, index), server.requests.length];
      const ms = await timeMessage(stage, character, line, REST_MS);
      const own = RegExp(`^characters/${nameOf(character)}/(\\([ab]\\)/?)?${line.emote}\\.`, 'i');
      return { ms, asked: server.requests.slice(before).filter(({ path }) => own.test(path)) };
    };
    const first = await inTurn(present, (character) =>
      say(character, character % 3 === 0 ? 0 : 1 + (character % 4)),
    );
    // Speakers who follow one another must have different marks.
    const second = await inTurn(present.toReversed().toSpliced(0, 2, speakers - 1, speakers), (character) =>
      say(character, 5 + (character % 5)),
    );
    await server.quiet(400);
    const lines = [...first, ...second];
    return {
      requests: server.requests,
      lost: lines.filter(({ ms }) => Number.isNaN(ms)).length,
      unseenMs: median(lines.filter(({ asked }) => asked.length > 0).map(({ ms }) => ms)),
      newEmotes: second.map(({ asked }) => asked),
    };
  });
}

/** A request belongs to the next round trip if it left after the first of this one was answered. */
function tripsOf(asked) {
  const starts = [];
  for (const { at } of asked) if (!(at - starts.at(-1) < ROUND_TRIP_MS)) starts.push(at);
  return starts.length;
}

export async function requests(visit, { realCast, speakers, fewSpeakers, isPeer }) {
  const served = await realCast();
  const hinted = await playTrial(visit, served({ manifest: true }), speakers);
  const paths = hinted.requests.map(({ path }) => path);
  const figures = {
    requests: paths.length,
    requestsMissed: hinted.requests.filter(({ found }) => !found).length,
    requestsRepeated: paths.length - new Set(paths).size,
    realLost: hinted.lost,
    realMs: hinted.unseenMs,
  };
  if (isPeer) return figures;

  const unhinted = await playTrial(visit, served({}), fewSpeakers, true);
  const listed = await playTrial(visit, served({ manifest: true, listing: true }), fewSpeakers);
  const listedHttp2 = await playTrial(visit, served({ listing: true }), fewSpeakers, true);
  const missedSprite = ({ path, found }) => !found && SPRITE.test(path);
  return {
    ...figures,
    realLost: hinted.lost + unhinted.lost + listed.lost + listedHttp2.lost,
    unhintedMs: unhinted.unseenMs,
    listedMs: listed.unseenMs,
    listedHttp2Ms: listedHttp2.unseenMs,
    emoteRequests: Math.max(...unhinted.newEmotes.map(({ length }) => length)),
    emoteTrips: median(unhinted.newEmotes.map(tripsOf)),
    listedMisses: [...listed.requests, ...listedHttp2.requests].filter(missedSprite).length,
  };
}

/** A large sprite that has not been seen on every line, each shown for a moment. */
export async function soak(visit, { realCast, soakLines }) {
  const content = (await realCast())({ manifest: true });
  return visit({ content, characters: REAL_SPEAKERS + 1, background: REAL_BACKGROUND }, async (stage) => {
    const { server, display, client } = stage;
    await takeSeat(stage);
    const lines = await inTurn(range(soakLines), async (turn) => {
      // Thirty speakers, so that those who follow one another have different marks.
      const character = 1 + (turn % 30);
      server.say(character, { ...lineOf(character, Math.floor(turn / 30)), text: '!' });
      const shownAt = await display.when((census) => shows(census, speakerMark(character)));
      await sleep(SOAK_REST_MS);
      return { shown: !Number.isNaN(shownAt), MiB: client.residentMiB() };
    });
    const quarter = (index) =>
      median(lines.slice((index * soakLines) / 4, ((index + 1) * soakLines) / 4).map(({ MiB }) => MiB));
    return {
      soakMiB: client.peakMiB(),
      soakGrowthMiB: quarter(3) - quarter(1),
      soakLost: lines.filter(({ shown }) => !shown).length,
    };
  });
}
