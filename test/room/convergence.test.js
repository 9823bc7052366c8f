import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { FURNITURE_KINDS } from '#assize/room/catalogue';
import { PET_ORDERS, PET_SETTINGS } from '#assize/room/commands';
import { petKey } from '#assize/room/model';
import { courtroomPlan } from '#assize/room/plans/courtroom';
import { lobbyPlan } from '#assize/room/plans/lobby';
import { parseSavedRoom } from '#assize/room/saved';
import { flatFloor, Rig } from '../support/room.js';

const cramped = {
  heightmap: flatFloor(5),
  roller_ticks: 0,
  capacity: 5,
  furniture: [1, 2, 3].map((x) => ({ kind: 'roller', x, y: 2, facing: 'east' })),
  pets: [{ name: 'Habeas', species: 'horse', x: 1, y: 1, saddle: true, public_ride: true }],
};
const plans = [cramped, cramped, lobbyPlan(['A']), courtroomPlan(['A'])];

const of = fc.constantFrom;
const shape = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const coordinate = fc.oneof(fc.nat(4), fc.nat(14));
const point = { x: coordinate, y: coordinate };
const placement = { ...point, facing: of(0, 2, 4, 6), z: of(undefined, undefined, undefined, 2, 8) };
const item = fc.oneof(fc.nat(8), fc.nat(110));
const pet = fc.nat(1).map(petKey);
const player = fc.nat(6);
const side = of('def', 'jud', 'jur', 'wit');
const figure = of('Counsel', 'Clerk', 'Judge', '');

const request = fc.oneof(
  { weight: 6, arbitrary: shape('walk', point) },
  { weight: 4, arbitrary: shape('place', { kind: of(...FURNITURE_KINDS), ...placement }) },
  { weight: 2, arbitrary: shape('ride', { pet }) },
  shape('step', { facing: fc.nat(7) }),
  shape('move', { item, ...placement }),
  ...['use', 'rotate', 'pickup'].map((type) => shape(type, { item })),
  shape('order', { pet, order: of(...PET_ORDERS, ...PET_SETTINGS) }),
  shape('adopt', { species: of('horse', 'dog'), name: of('Writ') }),
  shape('play', { game: of('jury', 'points') }),
  shape('dismount'),
);

const action = fc.oneof(
  { weight: 14, arbitrary: shape('floor', { player, command: request }) },
  { weight: 8, arbitrary: shape('tick', { count: of(1, 1, 2, 6) }) },
  shape('enter', {
    player,
    name: fc.string(),
    figure,
    identity: of('a', 'b'),
    canEdit: of(true),
    pad: of(undefined, 'loft'),
  }),
  shape('leave', { player }),
  shape('update', { player, figure }),
  shape('side', { player, side }),
  shape('say', { player, text: of('tea', 'follow me', 'Habeas follow', '#%&$') }),
  shape('addBot', { name: of('A', 'B'), figure, side }),
  shape('watch'),
);

function checkTiles({ units }) {
  const bodies = units.filter((unit) => unit.mount === 0);
  assert.equal(new Set(bodies.map(({ x, y }) => `${x},${y}`)).size, bodies.length, 'two units share a tile');
  const riders = units.filter((unit) => unit.mount !== 0);
  assert.equal(new Set(riders.map((rider) => rider.mount)).size, riders.length);
  for (const rider of riders) {
    const mount = units.find((unit) => unit.key === rider.mount);
    assert.deepEqual([rider.x, rider.y, rider.z], [mount.x, mount.y, mount.z + 4]);
  }
  return riders.length;
}

function play(plan, seed, actions, afterTick) {
  const rig = new Rig(plan, { seed }).enter(99, { figure: '' });
  const watchers = [rig.watch(99)];
  for (let id = 0; id < 4; id++) rig.enter(id);
  for (const step of [...actions, { type: 'tick', count: 1 }]) {
    if (step.type === 'watch') watchers.push(rig.watch(100 + watchers.length));
    else if (step.type !== 'tick') rig.send(step);
    else for (let n = 0; n < step.count; n++) afterTick?.(rig.tick().room.snapshot(), watchers);
  }
  return rig;
}

const run = [of(...plans), fc.integer(), fc.array(action, { minLength: 40, maxLength: 120, size: 'max' })];

t.test("early and late joiners hold exactly the server's state, and no two units share a tile", async (t) => {
  const seen = { riders: 0, lateJoiners: 0 };
  const property = fc.property(...run, (plan, seed, actions) => {
    play(plan, seed, actions, (state, watchers) => {
      seen.riders += checkTiles(state);
      seen.lateJoiners += watchers.length - 1;
      for (const { mirror } of watchers) assert.deepEqual(mirror.state(), state);
    });
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
  t.ok(seen.riders > 0 && seen.lateJoiners > 0, 'the runs included riders and late joiners');
});

t.test('a seed repeats its run, and a save brings back the same furniture', async (t) => {
  const layout = ({ room }) =>
    room.snapshot().items.map(({ kind, x, y, z, facing }) => [kind, x, y, z, facing].join());
  const property = fc.property(...run, (plan, seed, actions) => {
    const rig = play(plan, seed, actions);
    assert.deepEqual(play(plan, seed, actions).room.snapshot(), rig.room.snapshot());
    const save = [...rig.events, ...rig.room.close()].findLast((event) => event.type === 'save');
    const saved = save && parseSavedRoom(JSON.parse(JSON.stringify(save.saved)));
    assert.deepEqual(layout(new Rig(plan, { saved })), layout(rig));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 5, numRuns: 30 }));
});

t.test('a room that says it is at rest has nothing left to do or to save', async (t) => {
  const quiet = fc.array(
    action.filter(({ command }) => command?.type !== 'adopt' && command?.kind !== 'roller'),
    { minLength: 5, maxLength: 40 },
  );
  let rested = 0;
  const rests = fc.property(quiet, (actions) => {
    const rig = play(courtroomPlan(['A']), 1, actions);
    for (let ticks = 0; ticks < 200 && !rig.room.isAtRest; ticks++) rig.tick();
    if (!rig.room.isAtRest) return;
    rested++;
    const watcher = rig.watch(200);
    rig.events.length = 0;
    rig.tick(30);
    assert.deepEqual([watcher.messages.length, rig.events], [1, []]);
  });
  fc.assert(rests, { seed: 1, numRuns: 60 });
  t.equal(rested, 60);
  t.notOk(new Rig(lobbyPlan(['A'])).enter(0).tick(200).room.isAtRest, 'pets and patrols keep one going');
});
