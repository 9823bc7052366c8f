import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse, stringify } from 'smol-toml';
import t from 'tap';
import { parseFloorCommand } from '#assize/room/commands';
import { parseRoom } from '#assize/room/definition';
import { Heightmap } from '#assize/room/heightmap';
import { parseFloorMessage } from '#assize/room/messages';
import { courtroomPlan } from '#assize/room/plans/courtroom';
import { lobbyPlan } from '#assize/room/plans/lobby';
import { plainPlan } from '#assize/room/plans/plain';
import { parseSavedRoom } from '#assize/room/saved';
import { DataError } from '#assize/room/schema';
import { flatFloor, Rig } from '../support/room.js';

const base = { heightmap: '000\n00x', entry: { x: 0, y: 0 } };

t.test('a heightmap reads the same however it was saved', async (t) => {
  for (const source of ['09\naX', '\uFEFF09\r\nAx\r\n', '\n  09 \r\r  ax\n\n']) {
    t.same([...new Heightmap(source).floor], [0, 36, 40, -1]);
  }
});

t.test('any text is a heightmap or a DataError', async (t) => {
  const rows = fc.array(fc.string({ unit: fc.constantFrom(...'00019azxX ?é'), maxLength: 3 }), {
    maxLength: 4,
  });
  let accepted = 0;
  const property = fc.property(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      rows.map((r) => r.join('\n')),
    ),
    (source) => {
      try {
        const map = new Heightmap(source);
        accepted++;
        return map.floor.length === map.width * map.depth && map.floor.every((z) => z >= -1 && z <= 140);
      } catch (error) {
        return error instanceof DataError;
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 2000 });
  t.ok(accepted > 50);
});

t.test('a wrong definition names the key and the cause', async (t) => {
  const chair = { kind: 'chair', x: 1, y: 0 };
  const cases = [
    [{ heightmap: '00\n0' }, 'heightmap: row 2 has 1 tiles, but row 1 has 2'],
    [{ heightmap: '0?' }, 'heightmap: row 1, column 2 is "?"'],
    [{ heightmap: 'xx' }, 'heightmap: has no floor tile'],
    [{ heightmap: flatFloor(65, 1) }, 'the limit is 64 by 64'],
    [{ entry: { x: 2, y: 1 } }, 'entry: there is no floor at 2, 1'],
    [{ furnitur: [] }, 'furnitur: is not a known key'],
    [{ furniture: [{ ...chair, kind: 'zeppelin' }] }, 'furniture[0].kind: expected one of chair'],
    [{ furniture: [{ ...chair, facing: 'northeast' }] }, 'furniture[0].facing: furniture faces north'],
    [
      { furniture: [chair, chair] },
      'furniture[1]: the chair does not fit at 1, 0. Nothing stacks on a chair.',
    ],
    [{ furniture: [{ kind: 'plant', x: 0, y: 0 }] }, 'entry: furniture blocks 0, 0'],
    [{ doors: [{ x: 0, y: 1 }] }, 'doors[0].area: is missing'],
    [{ bots: [{ name: 'B', x: 0, y: 1, mode: 'patrol' }] }, 'bots[0].route: a patrol needs a route'],
    [
      { wired: [{ trigger: { type: 'step_on', item: 'mat' } }] },
      'wired[0].trigger.item: no item is called "mat"',
    ],
    [{ games: { jury_seconds: 5 } }, 'games.jury_seconds: expected a whole number from 30 to 600, found 5'],
  ];
  for (const [change, message] of cases)
    t.throws(() => parseRoom({ ...base, ...change }), { message }, message);
});

t.test('untrusted JSON is typed data or a DataError', async (t) => {
  const type = fc.constantFrom('walk', 'place', 'order', 'delta', 'snapshot', 'constructor', '__proto__');
  const shaped = fc.record({ type, x: fc.jsonValue(), y: fc.integer() }, { requiredKeys: ['type'] });
  const parsers = [parseFloorCommand, parseFloorMessage, (json) => parseSavedRoom(JSON.parse(json))];
  const property = fc.property(
    fc.oneof(fc.jsonValue(), shaped),
    fc.constantFrom(...parsers),
    (value, read) => {
      try {
        return typeof read(JSON.stringify(value)).type === 'string';
      } catch (error) {
        return error instanceof DataError;
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 1000 });
  t.same(parseFloorCommand('{"type":"walk","x":1,"y":2}'), { type: 'walk', x: 1, y: 2 });
  t.throws(() => parseFloorCommand('{"type":"walk","x":1.5,"y":2}'), {
    message: 'x: expected a whole number',
  });
  t.throws(() => parseFloorCommand('{'), DataError);
});

t.test("the manual's example room works", async (t) => {
  const manual = readFileSync(new URL('../../docs/floor-protocol.md', import.meta.url), 'utf8');
  const rig = new Rig(parse(/```toml\n(.*?)```/s.exec(manual)[1])).enter(0);
  t.equal(rig.say(0, 'Some water, please', 2).walk(0, 2, 2).tick(2).item('signal').state, 1);
});

for (const makePlan of [courtroomPlan, lobbyPlan, plainPlan]) {
  t.test(`${makePlan.name} survives TOML, and every spot and door can be reached`, async (t) => {
    const plan = makePlan(['A', 'B', 'C', 'D']);
    t.same(parseRoom(parse(stringify(plan))), parseRoom(plan));
    t.equal(parseRoom(makePlan([])).doors.length, 0);
    const rig = new Rig({ ...plan, bots: [], pets: [] }).enter(0);
    for (const { x, y } of [...plan.spots, ...plan.doors]) rig.walk(0, x, y);
    t.same(
      rig.reported('side').map((event) => event.side),
      plan.spots.map((spot) => spot.side),
    );
    t.same(
      rig.reported('door').map((event) => event.area),
      ['A', 'B', 'C', 'D'],
    );
  });
}
