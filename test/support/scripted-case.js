import { setImmediate as turn } from 'node:timers/promises';
import { CaseRun } from '#assize/client/cases/live/case-run';
import { AT_THE_START } from '#assize/client/cases/live/saved-runs';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { writtenCase } from './live-case.js';
import { emptyLibrary, scriptedVisit } from './visit.js';

export const notice = (text) => encodeServerPacket({ type: 'CT', name: 'Server', text, fromServer: true });

/** A visit to a scripted server that echoes banners, and has player 3 there as Bo. */
export async function scriptedCourt(software) {
  const library = { ...emptyLibrary(), loadText: async () => undefined };
  const court = await scriptedVisit({ software, library });
  const { server, clock } = court;
  server.replies.RT = (packet) => encodeServerPacket(packet);
  const move = server.replies.MC;
  server.replies.MC = (packet) => (packet.play ? `MC#${packet.name}#0#%` : move(packet));
  server.send('PR#7#0#%PU#7#1#Ada#%PU#7#3#0#%PR#3#0#%PU#3#1#Bo#%PU#3#3#0#%');
  return {
    ...court,
    makeCm: () => server.send('ARUP#2#[7] Ada#FREE#%'),
    /** Moves the clock on until the promise has settled. */
    async settled(promise) {
      let done = false;
      const result = promise.finally(() => (done = true));
      result.catch(() => {});
      for (; !done; await turn()) clock.advance(100);
      return result;
    },
  };
}

export async function scriptedRun(t, text, software) {
  const court = await scriptedCourt(software);
  const told = [];
  const saved = { get: () => AT_THE_START, set() {} };
  const run = await CaseRun.open(court.visit, await writtenCase(t, text), saved, (words) => told.push(words));
  t.teardown(() => run.close(false));
  return { ...court, run, told, sent: () => JSON.stringify(court.server.received) };
}
