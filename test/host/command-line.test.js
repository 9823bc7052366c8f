import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { FloorView } from './support.js';

const run = (...args) => spawnSync(process.execPath, [ENTRY, 'host', ...args], { encoding: 'utf8' });

async function serve(t, folder) {
  const child = spawn(process.execPath, [ENTRY, 'host', folder, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  t.teardown(() => child.kill('SIGKILL'));
  const [line] = await once(child.stdout, 'data');
  return { child, address: /ws:\S+/.exec(line)[0] };
}

t.test('evidence, bans, furniture and pets survive kill -9', async (t) => {
  const folder = await scratch(t, {
    'characters/Ada/char.ini': '',
    'assize-host.toml': 'moderator_password = "x"\n[[areas]]\nname = "Hall"\nfloor = "hall.toml"',
    'hall.toml': 'heightmap = "0000\\n0000\\n0000"\nentry = { x = 0, y = 0 }',
  });
  const first = await serve(t, folder);
  const mod = await TestClient.join(first.address, 'Ada');
  const rogue = await TestClient.join(first.address, undefined, { hardwareId: 'rogue' });
  await mod.command('/login x');
  const view = await FloorView.of(mod);
  view.send({ type: 'place', kind: 'plant', x: 3, y: 2, facing: 0 });
  view.send({ type: 'adopt', species: 'cat', name: 'Tort' });
  await view.until(() => view.room.items.size === 1 && view.room.units.size === 2);
  mod.send({ type: 'PE', item: { name: 'Key', description: 'Brass', image: '' } });
  mod.send({ type: 'MA', playerId: rogue.id, minutes: -1, reason: 'Spam' });
  await Promise.all([mod.next('LE', ({ items }) => items.length === 1), rogue.next('KB')]);
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const second = await serve(t, folder);
  await t.rejects(TestClient.join(second.address, undefined, { hardwareId: 'rogue' }), /BD#Spam/);
  const back = await TestClient.join(second.address, 'Ada');
  t.match((await back.next('LE')).items, [{ name: 'Key' }]);
  const { room } = await FloorView.of(back);
  t.match([...room.items.values()], [{ kind: 'plant', x: 3, y: 2 }]);
  t.ok([...room.units.values()].some(({ kind, name }) => kind === 'pet' && name === 'Tort'));
  second.child.kill('SIGTERM');
  // Windows has no way to ask another process to end.
  t.same(await once(second.child, 'exit'), process.platform === 'win32' ? [null, 'SIGTERM'] : [0, null]);
});

t.test('an unreadable or newer file is set aside and reported', async (t) => {
  for (const content of ['{"version":1,"da', '{"version":2,"data":{"nextId":1,"sanctions":[]}}']) {
    await t.test(content, async (t) => {
      const stateFolder = await scratch(t, { 'sanctions.json': content });
      const lines = [];
      await quietHost(t, { stateFolder, log: (line) => lines.push(line) });
      const [aside] = readdirSync(stateFolder);
      t.match(aside, /^sanctions.json.unreadable-/);
      t.equal(readFileSync(join(stateFolder, aside), 'utf8'), content);
      t.match(lines.join(), /set aside/);
    });
  }
});

t.test('exit codes', async (t) => {
  const folder = await scratch(t);
  t.equal(run('init', folder).status, 0);
  t.equal(run('--port', 'many').status, 2);
  t.match(run(folder, '--port', new URL((await quietHost(t)).address).port), {
    status: 1,
    stderr: /port is in use/,
  });
  writeFileSync(join(folder, 'assize-host.toml'), 'max_players = 0');
  t.match(run(folder), { status: 1, stderr: /^\S+assize-host.toml: max_players: must be/ });
});
