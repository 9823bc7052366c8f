import { objectionTo, reduceSession } from '#assize/court/session/reducer';
import { newSession } from '#assize/court/session/state';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';

/** Runs frames through the reducer, and gathers everything that it gives. */
export function hear(state, frames, now = 0) {
  const result = { state, send: [], events: [], skipped: [] };
  for (const frame of [frames].flat()) {
    for (const { packet, reason } of decodeServerFrame(frame, result.state.features)) {
      const problem = reason ?? objectionTo(result.state, packet);
      if (problem) {
        result.skipped.push(problem);
        continue;
      }
      const step = reduceSession(result.state, packet, now);
      result.state = step.state;
      result.send.push(...step.send);
      result.events.push(...step.events);
    }
  }
  return result;
}

/** A session that has joined and plays Ada, character 0. */
export function joinedSession(software = 'akashi', flags = STANDARD_FEATURES) {
  return hear(newSession('hdid'), [
    `ID#7#${software}#1#%`,
    `FL#${flags.join('#')}#%`,
    'SC#Ada#Bo#Cy#%',
    'SM#Lobby#Court#==Songs==#a.opus#%',
    'DONE#%',
    'PV#7#CID#0#%',
  ]).state;
}
