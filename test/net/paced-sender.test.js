import fc from 'fast-check';
import t from 'tap';
import { PacedSender } from '#assize/net/paced-sender';
import { dialectOf } from '#assize/protocol/dialects/list';
import { FakeClock } from '../support/fake-clock.js';

const PACKETS = {
  ooc: { type: 'CT', name: 'a', text: 'b' },
  music: { type: 'MC', name: 'a.opus', charId: 0, play: { showname: '', effects: 0 } },
  move: { type: 'MC', name: 'Court', charId: 0, play: null },
  banner: { type: 'RT', name: 'testimony1', variant: 0 },
  penalty: { type: 'HP', bar: 'defense', value: 1 },
  ping: { type: 'CH', charId: 0 },
};

function senderFor(software) {
  const clock = new FakeClock();
  const sent = [];
  const write = (packet) => sent.push({ kind: packet.kind, at: clock.now() });
  const sender = new PacedSender(clock, { dialect: () => dialectOf(software), write });
  const send = (kind, automated) => sender.send({ packet: { ...PACKETS[kind], kind }, automated });
  return { clock, sent, send };
}

/** The servers' own default limits: [kind or all, most allowed, in ms]. */
const LIMITS = {
  akashi: [
    [null, 9, 1000],
    ['banner', 1, 6000],
  ],
  tsuserver3: [
    ['music', 3, 20_000],
    ['banner', 5, 10_000],
  ],
  'KFO-Server': [
    ['music', 3, 20_000],
    ['banner', 5, 10_000],
    ['ooc', 5, 5000],
  ],
};
LIMITS.unheard = Object.values(LIMITS).flat();

for (const [software, limits] of Object.entries(LIMITS)) {
  t.test(`no burst or stall breaks the limits of ${software}, and nothing is lost`, async (t) => {
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(PACKETS)),
      fc.constantFrom(0, 0, 0, 90, 4000),
      fc.boolean(),
    );
    const property = fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
      const { clock, sent, send } = senderFor(software);
      for (const [kind, ms, stalled] of steps) {
        send(kind);
        clock[stalled ? 'stall' : 'advance'](ms);
      }
      clock.advance(600_000);
      const kept = limits.every(([kind, most, ms]) => {
        const times = sent.filter((packet) => kind === null || packet.kind === kind).map(({ at }) => at);
        return times.every((at, index) => index < most || at - times[index - most] > ms);
      });
      return kept && sent.length === steps.length && clock.timerCount === 0;
    });
    t.doesNotThrow(() => fc.assert(property, { seed: 3, numRuns: 30 }));
  });
}

t.test('automated lines leave a second apart, even after a stall, and 32 can wait', async (t) => {
  const { clock, sent, send } = senderFor('akashi');
  t.equal(Array.from({ length: 40 }, () => send('ooc', true)).filter(Boolean).length, 33);
  clock.stall(60_000);
  clock.advance(2000);
  t.strictSame(
    sent.map(({ at }) => at),
    [0, 60_000, 61_000, 62_000],
  );
});

t.test('waiting music holds up nothing, and a move keeps its place among the lines', async (t) => {
  const { clock, sent, send } = senderFor('tsuserver3');
  for (let i = 0; i < 4; i++) send('music');
  for (const kind of ['ooc', 'ooc', 'move', 'penalty', 'ping']) send(kind, kind === 'ooc');
  clock.advance(30_000);
  t.strictSame(
    sent.slice(3).map(({ kind }) => kind),
    ['ooc', 'ping', 'ooc', 'move', 'penalty', 'music'],
  );
});
