import { join } from 'node:path';
import t from 'tap';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { FloorView } from './support.js';

const ROOM = (other) => `
heightmap = """
0000
0000
0000"""
entry = { x = 1, y = 1 }
doors = [{ x = 0, y = 0, area = "${other}" }]
spots = [{ side = "wit", x = 2, y = 1 }, { side = "jud", x = 2, y = 2 }]
furniture = [{ kind = "teleport", x = 0, y = 2, facing = "east", label = "pad", value = "${other}" }, { kind = "not_guilty_plate", x = 1, y = 0 }]
wired = [{ trigger = { type = "say", keyword = "vote" }, effects = [{ type = "message", text = "Heard." }] }]
`;

async function twoRooms(t) {
  const folder = await scratch(t, { 'a.toml': ROOM('b'), 'b.toml': ROOM('A') });
  const areas = ['A', 'B'].map((name) => ({ name, floor: join(folder, `${name.toLowerCase()}.toml`) }));
  const { address } = await quietHost(t, { settings: { areas } });
  const client = await TestClient.join(address, 'Vesper');
  return { address, client, view: await FloorView.of(client) };
}

t.jobs = 4;

t.test('sides follow feet, feet follow sides, and only those who ask get floor packets', async (t) => {
  const { address, client, view } = await twoRooms(t);
  view.send({ type: 'walk', x: 2, y: 1 });
  t.equal((await client.next('SP')).side, 'wit');
  const plain = await TestClient.join(address, 'Marlow');
  plain.say('A ~red~ }herring', { side: 'jud' });
  await view.until(() =>
    [...view.room.units.values()].some(({ name, x, y }) => name === 'Marlow' && x === 2 && y === 2),
  );
  t.same(
    view.speech.map(({ text }) => text),
    ['A red herring'],
  );
  plain.say('I vote aye', { side: 'jud' });
  t.ok(await plain.next('CT', ({ text }) => text === 'Heard.'), 'wired rules answer any client');
  t.notOk(plain.received.some(({ type }) => type === 'FLOOR'));
});

t.test('doors and teleports change area', async (t) => {
  const { client, view } = await twoRooms(t);
  view.send({ type: 'walk', x: 0, y: 0 });
  await view.until(() => view.room.layout.name === 'B' && view.me);
  t.equal(view.me.x + view.me.y, 1, 'beside the door back');
  t.ok(client.received.some(({ type, field, value }) => type === 'PU' && field === 'area' && value === '1'));
  view.send({ type: 'walk', x: 0, y: 2 });
  await view.until(() => view.room.layout.name === 'A' && view.me);
  t.has(view.me, { x: 0, y: 2 });
});

t.test('a lock holds at the door', async (t) => {
  const { address, client, view } = await twoRooms(t);
  const cm = await TestClient.join(address, 'Marlow');
  for (const command of ['/area B', '/cm', '/lock']) await cm.command(command);
  view.send({ type: 'walk', x: 0, y: 0 });
  t.ok(await client.next('CT', ({ text }) => text === 'B is locked.'));
});

t.test('furniture is for CMs', async (t) => {
  const { client, view } = await twoRooms(t);
  const place = { type: 'place', kind: 'plant', x: 3, y: 0, facing: 0 };
  view.send(place);
  await view.until(() => view.refusal);
  t.match(view.refusal, /case manager/);
  t.match(await client.answerTo({ type: 'FLOOR', payload: '{"type":"walk"}' }), /could not be read/);
  await client.command('/cm');
  view.send(place);
  await view.until(() => view.room.items.size === 3);
});
