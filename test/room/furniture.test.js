import t from 'tap';
import { parseSavedRoom } from '#assize/room/saved';
import { flatFloor, Rig } from '../support/room.js';

const place = (kind, x, y, facing = 4) => ({ type: 'place', kind, x, y, facing });
const lastSave = (rig) => parseSavedRoom(JSON.parse(JSON.stringify(rig.reported('save').at(-1).saved)));

t.test('editing needs the right, and broadcasts the changed heights', async (t) => {
  const rig = new Rig().enter(0).enter(1, { canEdit: false });
  const watcher = rig.watch(1);
  rig.ask(1, place('desk', 2, 2));
  t.match(watcher.messages.at(-1), { type: 'refused', reason: /case manager/ });
  t.same(rig.ask(0, place('desk', 2, 2)) && watcher.messages.at(-1).heights, [18, 3, 19, 3]);
  t.same(rig.ask(0, { type: 'rotate', item: 1 }) && watcher.messages.at(-1).heights, [18, 3, 19, 0, 26, 3]);
  t.match(rig.ask(0, { type: 'move', item: 1, x: 5, y: 5, facing: 0 }).item('desk'), { x: 5, y: 5 });
  t.same(rig.ask(0, { type: 'pickup', item: 1 }) && watcher.messages.at(-1).heights, [45, 0, 46, 0]);
});

t.test('an item lands on the highest top, or is refused with the reason', async (t) => {
  const rig = new Rig()
    .enter(0)
    .walk(0, 1, 1)
    .ask(0, place('platform', 3, 3))
    .ask(0, place('desk', 2, 3));
  t.equal(rig.item('desk').z, 2);
  t.equal(rig.ask(0, place('lamp', 2, 3)).item('lamp').z, 5);
  t.match(rig.ask(0, place('books', 2, 3)).refusal, /Nothing stacks on a lamp/);
  t.match(rig.ask(0, place('books', 1, 1)).refusal, /Someone/);
  t.match(rig.ask(0, place('desk', 7, 0)).refusal, /no floor/);
  t.match(rig.ask(0, place('plant', 0, 0)).refusal, /stay clear/);
});

t.test('plates and trays follow feet', async (t) => {
  const kinds = ['pressure_plate', 'colour_plate', 'tray'];
  const rig = new Rig({
    furniture: kinds.map((kind, x) => ({ kind, x: x + 1, y: 0, value: 'gavel' })),
  }).enter(0);
  t.equal(rig.walk(0, 1, 0).item('pressure_plate').state, 1);
  t.equal(rig.walk(0, 2, 0).item('pressure_plate').state, 0);
  t.equal(rig.walk(0, 3, 0).unit(0).hand, 'gavel');
  t.equal(rig.walk(0, 1, 0).item('colour_plate').state, 2);
  t.equal(rig.enter(1).send({ type: 'leave', player: 0 }).tick().item('pressure_plate').state, 0);
});

t.test('a plate moved onto a newer rug is still on top after a restart', async (t) => {
  const rig = new Rig()
    .enter(0)
    .ask(0, place('pressure_plate', 2, 2))
    .ask(0, place('rug', 3, 3));
  rig.ask(0, { type: 'move', item: 1, x: 3, y: 3, facing: 0 });
  t.equal(new Rig({}, { saved: lastSave(rig) }).enter(0).walk(0, 3, 3).item('pressure_plate').state, 1);
});

t.test('a gate bars the way until opened, and will not shut on anyone', async (t) => {
  const rig = new Rig({ heightmap: '000', furniture: [{ kind: 'gate', x: 1, y: 0 }] }).enter(0);
  t.same(rig.walk(0, 2, 0).place(0), [0, 0]);
  rig.ask(0, { type: 'use', item: 1 }).walk(0, 1, 0).ask(0, { type: 'use', item: 1 });
  t.match(rig.refusal, /in the gate/);
  t.equal(rig.item('gate').state, 1);
});

t.test('dice are walked to, and take a second and a half', async (t) => {
  const rig = new Rig({ furniture: [{ kind: 'dice', x: 3, y: 0, state: 2 }] }).enter(0);
  t.equal(rig.ask(0, { type: 'use', item: 1 }).item('dice').state, 2);
  t.equal(rig.tick(3).item('dice').state, 0);
  t.ok(rig.tick().item('dice').state > 0);
});

t.test('rollers move each thing once a cycle, never uphill or into a unit', async (t) => {
  const belt = [1, 2, 3].map((x) => ({ kind: 'roller', x, y: 0, facing: 'east' }));
  const load = [
    { kind: 'crate', x: 1, y: 0 },
    { kind: 'books', x: 1, y: 0 },
  ];
  const loaded = new Rig({ heightmap: '00001', roller_ticks: 0, furniture: [...belt, ...load] }).enter(0);
  t.match(
    [loaded.item('crate'), loaded.item('books')],
    [
      { x: 2, z: 1 },
      { x: 2, z: 4 },
    ],
  );
  t.equal(loaded.tick(5).item('crate').x, 3);

  const rig = new Rig({ furniture: belt }).enter(1).walk(1, 3, 1).walk(1, 4, 0).enter(0).walk(0, 1, 0);
  t.same(rig.tick(20).place(0), [3, 0]);
  t.match(rig.walk(1, 6, 6).tick(4).unit(0), { x: 4, z: 0 });
  t.equal(new Rig({ roller_ticks: -1, furniture: [...belt, ...load] }).enter(0).tick(9).item('crate').x, 1);
});

t.test('teleports pair within a room and lead to other rooms', async (t) => {
  const rig = new Rig().enter(0).ask(0, place('teleport', 1, 0));
  t.match(rig.walk(0, 1, 0).tick(4).refusal, /no partner/);
  t.same(
    rig
      .ask(0, place('teleport', 6, 6))
      .walk(0, 1, 0)
      .tick()
      .place(0),
    [6, 6],
  );
  t.same(rig.tick(9).place(0), [6, 7]);

  const linked = new Rig({ furniture: [{ kind: 'teleport', x: 4, y: 4, label: 'up', value: 'Roof' }] });
  t.same(linked.enter(0, { pad: 'up' }).place(0), [4, 4]);
  t.same(linked.tick(6).reported('teleport'), []);
  linked.walk(0, 4, 4).tick();
  t.same(linked.reported('teleport'), [{ type: 'teleport', player: 0, area: 'Roof', pad: 'up' }]);
});

t.test("edits are saved at once, and are joined with later changes to the room's file", async (t) => {
  const [chair, plant, lamp, stool] = ['chair', 'plant', 'lamp', 'stool'].map((kind, x) => ({
    kind,
    x,
    y: 3,
  }));
  const rig = new Rig({ furniture: [chair, plant, lamp] }).enter(0).tick(30);
  t.same(rig.reported('save'), []);
  rig
    .ask(0, { type: 'pickup', item: 2 })
    .ask(0, { type: 'move', item: 1, x: 5, y: 5, facing: 0 })
    .ask(0, place('crate', 7, 7));
  t.equal(rig.reported('save').length, 3);

  const contents = ({ room }) => room.snapshot().items.map(({ kind, x, y }) => `${kind} ${x},${y}`);
  const furniture = [chair, plant, stool];
  t.same(contents(new Rig({ furniture }, { saved: lastSave(rig) })), ['chair 5,5', 'crate 7,7', 'stool 3,3']);

  const shrunk = new Rig({ furniture, heightmap: flatFloor(7) }, { saved: lastSave(rig) }).enter(0);
  t.notOk(shrunk.ask(0, place('rug', 1, 1)).item('crate'));
  t.ok(new Rig({ furniture }, { saved: lastSave(shrunk) }).item('crate'), 'kept for when it fits again');
});
