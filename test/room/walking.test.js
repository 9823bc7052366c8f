import t from 'tap';
import { parseRoom } from '#assize/room/definition';
import { Random } from '#assize/room/random';
import { FIRST_NODES, NODES_PER_TICK } from '#assize/room/walking';
import { createWorld } from '#assize/room/world';
import { flatFloor, Rig } from '../support/room.js';

t.test('a unit walks one tile a tick, diagonals included', async (t) => {
  const rig = new Rig().enter(0).ask(0, { type: 'walk', x: 3, y: 3 });
  t.match(rig.unit(0), { x: 1, y: 1, facing: 3 });
  t.same(rig.tick(2).place(0), [3, 3]);
});

t.test('steps are limited both up and down', async (t) => {
  t.equal(new Rig({ heightmap: '0123' }).enter(0).walk(0, 3, 0).unit(0).z, 12);
  for (const heightmap of ['002', '220'])
    t.same(new Rig({ heightmap }).enter(0).walk(0, 2, 0).place(0), [0, 0]);
  t.equal(new Rig({ heightmap: '0020' }).enter(0).walk(0, 3, 0).refusal, 'There is no way through.');
});

t.test('one corner may be cut, but not two', async (t) => {
  t.same(new Rig({ heightmap: '00\nx0' }).enter(0).ask(0, { type: 'walk', x: 1, y: 1 }).place(0), [1, 1]);
  t.same(new Rig({ heightmap: '0x\nx0' }).enter(0).walk(0, 1, 1).place(0), [0, 0]);
});

t.test('a seat ends a walk with its own facing, and is never crossed', async (t) => {
  const rig = new Rig({
    heightmap: '000',
    furniture: [{ kind: 'chair', x: 1, y: 0, facing: 'north' }],
  }).enter(0);
  t.same(rig.walk(0, 2, 0).place(0), [0, 0]);
  t.match(rig.walk(0, 1, 0).unit(0), { posture: 'sit', facing: 0 });
  t.match(rig.ask(0, { type: 'rotate', item: 1 }).unit(0), { posture: 'sit', facing: 2 });
  t.match(rig.ask(0, { type: 'pickup', item: 1 }).unit(0), { posture: 'stand', x: 1 });
});

t.test("a bed's slot turns with it", async (t) => {
  const rig = new Rig({ furniture: [{ kind: 'bed', x: 2, y: 2, facing: 'west' }] }).enter(0);
  t.match(rig.walk(0, 3, 2).unit(0), { x: 3, y: 2, posture: 'lie', facing: 6 });
});

t.test('a raised platform is walked under only with headroom', async (t) => {
  const under = (height) => {
    const rig = new Rig({ heightmap: '000', furniture: [{ kind: 'platform', x: 1, y: 0, height }] });
    return rig.enter(0).walk(0, 2, 0).place(0);
  };
  t.same(under(2), [2, 0]);
  t.same(under(1.75), [0, 0]);
});

t.test('a walk goes round furniture that appears in its way', async (t) => {
  const rig = new Rig().enter(0).ask(0, { type: 'walk', x: 6, y: 0 });
  rig.ask(0, { type: 'place', kind: 'plant', x: 3, y: 0, facing: 0 }, 8);
  t.same(rig.place(0), [6, 0]);
});

t.test('two walkers swap ends, and a taken goal is stopped beside', async (t) => {
  const rig = new Rig({ heightmap: flatFloor(7, 2) }).enter(0).walk(0, 6, 0).enter(1);
  rig
    .send({ type: 'floor', player: 0, command: { type: 'walk', x: 0, y: 0 } })
    .ask(1, { type: 'walk', x: 6, y: 0 }, 12);
  t.same(
    [rig.place(0), rig.place(1)],
    [
      [0, 0],
      [6, 0],
    ],
  );
  t.equal(rig.ask(0, { type: 'walk', x: 6, y: 0 }, 8).unit(0).x, 5);
});

t.test('a crowd files through a gap one tile wide', async (t) => {
  const rig = new Rig({ heightmap: '000x000\n0000000\n000x000' });
  const goals = [
    [6, 0],
    [6, 1],
    [6, 2],
    [5, 0],
    [5, 2],
  ];
  goals.forEach((_, player) => rig.enter(player));
  goals.forEach(([x, y], player) => rig.ask(player, { type: 'walk', x, y }));
  t.same(
    goals.map((_, player) => rig.tick(8).place(player)),
    goals,
  );
});

t.test('a key press into furniture only turns', async (t) => {
  const rig = new Rig({ furniture: [{ kind: 'plant', x: 1, y: 0 }] }).enter(0);
  t.match(rig.ask(0, { type: 'step', facing: 2 }).unit(0), { x: 0, y: 0, facing: 2 });
  t.match(rig.ask(0, { type: 'step', facing: 4 }).unit(0), { x: 0, y: 1, facing: 4 });
});

function crowd(heightmap) {
  const world = createWorld(parseRoom({ heightmap, entry: { x: 0, y: 0 } }), 1);
  const walkers = Array.from({ length: 200 }, (_, index) => {
    return world.units.add(index + 1, 'player', {}, world.units.berthNear({ x: 30, y: 30 }), 0);
  });
  return { ...world, walkers };
}

t.test('200 walkers cross a 64 by 64 room within the search budget', async (t) => {
  const { walking, walkers } = crowd(flatFloor(64));
  const random = new Random(3);
  let arrivals = 0;
  const roam = (unit) => {
    const arrive = () => (arrivals++, roam(unit));
    walking.send(
      unit,
      { x: random.between(0, 63), y: random.between(0, 63) },
      { arrive, fail: () => roam(unit) },
    );
  };
  walkers.forEach(roam);
  for (let tick = 0; tick < 100; tick++) walking.advance();
  t.ok(arrivals > 400, `${arrivals} arrivals`);
  t.ok(
    walking.pathfinder.expanded / 100 < NODES_PER_TICK / 4,
    `${walking.pathfinder.expanded / 100} nodes a tick`,
  );
});

t.test('a crowd that starts at once in a new room is planned over a few ticks', async (t) => {
  const { walking, walkers } = crowd(flatFloor(64));
  const random = new Random(3);
  for (const unit of walkers) walking.send(unit, { x: random.between(0, 63), y: random.between(0, 63) });
  const find = t.capture(walking.pathfinder, 'find', walking.pathfinder.find);
  walking.advance();
  t.ok(walking.pathfinder.expanded < 2 * FIRST_NODES, `${walking.pathfinder.expanded} nodes`);
  for (let tick = 0; tick < 5; tick++) walking.advance();
  t.equal(new Set(find().map(({ args }) => args[0].from)).size, walkers.length);
});

t.test('hopeless searches are spread over ticks, and all end', async (t) => {
  const { walking, walkers } = crowd(`${flatFloor(64, 63)}${'0'.repeat(63)}9`);
  let failures = 0;
  for (const unit of walkers.slice(-20)) walking.send(unit, { x: 63, y: 63 }, { fail: () => failures++ });
  walking.advance();
  t.ok(walking.pathfinder.expanded <= NODES_PER_TICK + 2 * 4096);
  t.ok(failures < 20);
  for (let tick = 0; tick < 20; tick++) walking.advance();
  t.equal(failures, 20);
});
