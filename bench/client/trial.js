// A trial at a brisk pace: six players, with music, preanimations, shouts, evidence and talk out of character.
import { setTimeout as sleep } from 'node:timers/promises';
import { STOP_TRACK } from '#assize/protocol/shared-packets';
import { CAST } from './content.js';

const TURN_MS = 5000;
const EMOTES = ['normal', 'thinking', 'happy', 'shocked', 'angry'];
const LINES = [
  'Where were you when the clock in the square struck nine?',
  'At the bakery, as I am every evening of the week.',
  'Then how did your lantern come to be at the mill?',
  'The court would like to hear that explained.',
  'Look at the receipt. The ink has not had time to fade.',
  'Anyone in town could have bought that pie!',
  'But only one of them leaves a footprint like this.',
];

const music = (track) => ({
  type: 'MC',
  track,
  charId: -1,
  showname: '',
  loop: true,
  channel: 0,
  effects: 0,
});

function lineFor(turn) {
  const emote = EMOTES[turn % EMOTES.length];
  return {
    emote,
    side: CAST[turn % CAST.length].side,
    text: LINES[turn % LINES.length],
    ...(emote === 'angry' && { preanim: 'flourish', emoteMod: 1, sfx: 'desk-slam', sfxDelay: 10 }),
    ...(turn % 8 === 1 && { shout: { kind: 'objection', file: '' } }),
    ...(turn % 6 === 2 && { evidence: 1 + (turn % 5) }),
  };
}

export async function playTrial(server, seconds) {
  server.send(music('Testimony.opus'));
  for (let turn = 0; turn < (seconds * 1000) / TURN_MS; turn++) {
    if (turn === 12) server.send(music('Pursuit.opus'));
    if (turn % 3 === 0)
      server.send({ type: 'CT', name: 'Gallery', text: `Turn ${turn}.`, fromServer: false });
    server.say(CAST.length + (turn % CAST.length), lineFor(turn));
    await sleep(TURN_MS);
  }
  server.send(music(STOP_TRACK));
}
