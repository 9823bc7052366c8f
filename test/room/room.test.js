import t from 'tap';
import { REQUESTS_PER_TICK } from '#assize/room/room';
import { Rig } from '../support/room.js';

const spots = [{ side: 'def', x: 5, y: 5, facing: 'east' }];

t.test('walking to a spot reports the side; being sent there does not', async (t) => {
  const rig = new Rig({ spots }).enter(0, { side: 'def' }).tick(8);
  t.match(rig.unit(0), { x: 5, y: 5, facing: 2 });
  t.same(rig.reported('side'), []);
  rig.enter(1).send({ type: 'update', player: 1, side: 'def' }).tick(9);
  t.equal(Math.abs(rig.unit(1).x - 5) + Math.abs(rig.unit(1).y - 5), 1, 'beside a spot that is taken');
  t.same(rig.walk(0, 0, 0).walk(1, 5, 5).reported('side'), [{ type: 'side', player: 1, side: 'def' }]);
});

t.test('a door is taken only by a walk that ends on it', async (t) => {
  const rig = new Rig({ heightmap: '00000', doors: [{ x: 2, y: 0, area: 'Hall' }] }).enter(0).walk(0, 4, 0);
  t.same(rig.reported('door'), []);
  t.same(rig.enter(1, { from: 'Hall' }).place(1), [3, 0]);
  t.same(rig.walk(1, 2, 0).reported('door'), [{ type: 'door', player: 1, area: 'Hall' }]);
});

t.test('spectators and overflow visitors see everything and have no unit', async (t) => {
  const rig = new Rig({ capacity: 1 }).enter(0).enter(1, { figure: '' }).enter(2);
  const watchers = [rig.watch(1), rig.watch(2)];
  rig.walk(0, 3, 3);
  for (const { mirror } of watchers) t.match([...mirror.units.values()], { length: 1, 0: { x: 3, y: 3 } });
  t.match(rig.ask(1, { type: 'walk', x: 1, y: 1 }).refusal, /Pick a character/);
  t.match(rig.ask(2, { type: 'walk', x: 1, y: 1 }).refusal, /full/);
  t.ok(rig.send({ type: 'update', player: 0, figure: '' }).tick().unit(2));
});

t.test('a broadcast is encoded once, outlives a dead watcher and may skip the actor', async (t) => {
  let encoded = 0;
  const rig = new Rig({}, { encode: (json) => (encoded++, json) }).enter(0).enter(1).enter(2);
  rig.room.watch(0, () => {
    throw new Error('socket closed');
  });
  const [actor, other] = [rig.watch(1), rig.watch(2)];
  encoded = 0;
  rig.tick(5).say(1, 'Hello');
  t.equal(encoded, 1, 'and a still room sends nothing');
  t.equal(other.messages.at(-1).speech[0].text, 'Hello');
  rig.ask(1, { type: 'play', game: 'points' });
  t.same(
    [actor, other].map(({ messages }) => messages.some(({ type }) => type === 'notice')),
    [false, true],
  );
});

t.test('a feature that throws skips no other, and an empty room closes', async (t) => {
  const rig = new Rig().enter(0);
  const calls = [];
  const fail = () => {
    throw new Error('broken');
  };
  rig.room.register({ name: 'bad', cycle: fail, close: fail });
  rig.room.register({ name: 'good', cycle: () => calls.push('cycle'), close: () => calls.push('close') });
  t.match(rig.room.tick(), [{ type: 'error', source: 'bad' }]);
  rig.send({ type: 'leave', player: 0 });
  t.same(rig.room.tick().at(-1), { type: 'closed' });
  t.same(rig.room.tick(), []);
  t.same(calls, ['cycle', 'cycle', 'close']);
});

t.test('a flood of requests is cut short with one refusal', async (t) => {
  const rig = new Rig().enter(0);
  for (let n = 0; n < 40; n++) {
    rig.send({
      type: 'floor',
      player: 0,
      command: { type: 'place', kind: 'rug', x: n % 8, y: 1, facing: 0 },
    });
  }
  t.equal(rig.tick().room.snapshot().items.length, REQUESTS_PER_TICK);
  t.equal(rig.reported('refused').length, 1);
});

t.test('a juror who is sent to vote hears why it cannot be done', async (t) => {
  const furniture = [{ kind: 'guilty_plate', x: 3, y: 0 }];
  const rig = new Rig({ furniture }).enter(0).enter(1);
  const vote = (on, player, vote) =>
    on.send({ type: 'vote', player, vote }).tick(20).reported('message').at(-1);
  t.match(vote(rig, 0, 'guilty'), { player: 0, text: /You stand on/ });
  t.match(vote(rig, 1, 'guilty'), { player: 1, text: /is taken/ });
  t.match(vote(rig, 1, 'not guilty'), { player: 1, text: /has no "not guilty" plate/ });
  t.match(vote(new Rig({ heightmap: '00x0', furniture }).enter(0), 0, 'guilty').text, /cannot reach/);
});
