// What the scenes are made of.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../host/measure.js';
import { ICON_MARK, shows, speakerMark } from './marks.js';

export const ROUND_TRIP_MS = 150;
export const SHORT_LINE = { emote: 'marked', side: 'wit', text: 'Yes.' };
/** Long enough for any client to finish a short line and be ready for the next. */
export const REST_MS = 900;

/** A peer may never show what it is waited for, and no count of its own can fail the run. */
export const patienceOf = (client, ms) => (client.probed ? ms : ms * 0.4);

export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
export const median = (values) => percentile(values.filter(Number.isFinite), 50);

export async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export async function takeSeat({ server, display }) {
  await display.when((census) => census[ICON_MARK] > 0);
  await server.quiet(400);
  server.seat();
  await server.quiet(600);
}

/** From the message leaving the server to everyone in it being on screen. */
export async function timeMessage({ server, display, client }, character, fields = {}, restMs = REST_MS) {
  const marks = [character, fields.partner?.charId ?? character].map(speakerMark);
  const sentAt = server.say(character, { ...SHORT_LINE, ...fields });
  const shownAt = await display.when(
    (census) => marks.every((mark) => shows(census, mark)),
    patienceOf(client, 10_000),
  );
  await Promise.all([sleep(restMs), server.quiet(200)]);
  return shownAt - sentAt;
}
