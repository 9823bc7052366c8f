import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { startHost } from '#assize/host/host';
import { backUp } from '#assize/host/storage/backup';
import { restore } from '#assize/host/storage/restore';
import { scratch, writeTree } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const SAMPLE = fileURLToPath(new URL('../fixtures/stored/host-backup.zip', import.meta.url));
const placesIn = (folder) => ({ folder, stateFolder: join(folder, '.assize-state') });

async function addEvidence(client, name) {
  client.send({ type: 'PE', item: { name, description: '', image: '' } });
  await client.next('LE', ({ items }) => items.some((item) => item.name === name));
}

t.test('health follows the disk, and metrics are on their own port, only when asked for', async (t) => {
  const lines = [];
  const stateFolder = await scratch(t);
  const host = await quietHost(t, {
    stateFolder,
    settings: { metrics: { port: 0 } },
    log: (line) => lines.push(line),
  });
  const status = async (path) => (await fetch(host.address.replace('ws', 'http') + path)).status;
  const [url] = /http:\/\/127\.0\.0\.1:\S+/.exec(lines.join('\n'));
  const client = await TestClient.join(host.address, 'Vesper');
  await addEvidence(client, 'First');
  t.same([await status('/health'), await status('/metrics')], [200, 404]);
  const metrics = await (await fetch(url)).text();
  for (const line of ['assize_players 1', 'assize_connections_total 1', 'assize_http_requests_total 2'])
    t.match(metrics, `\n${line}\n`);
  t.match(metrics, /^assize_sent_bytes_total [1-9]\d{2,}$/m);
  t.match(metrics, /^(# HELP (\w+) .+\n# TYPE \2 (gauge|counter)\n\2 [\d.]+\n)+$/);

  const file = join(
    stateFolder,
    readdirSync(stateFolder).find((name) => name.startsWith('evidence')),
  );
  rmSync(file);
  mkdirSync(file);
  await addEvidence(client, 'Second');
  t.equal(await status('/health'), 503);
  rmSync(file, { recursive: true });
  await addEvidence(client, 'Third');
  t.equal(await status('/health'), 200);
  await host.close();
});

t.test('a running host is backed up, and restored with nothing lost', async (t) => {
  const places = placesIn(
    await scratch(t, {
      'characters/Ada/char.ini': '',
      'assize-host.toml': '[[areas]]\nname = "Hall"\nfloor = "rooms/hall.toml"',
      'rooms/hall.toml': 'heightmap = "00\\n00"\nentry = { x = 0, y = 0 }',
      '.assize-state/logs/2999-01-01.jsonl': '{}\n',
    }),
  );
  const file = join(await scratch(t), 'backup.zip');
  const host = await startHost({ ...places, port: 0 });
  const client = await TestClient.join(host.address, 'Ada');
  await addEvidence(client, 'Before');
  await backUp(places, file);
  await addEvidence(client, 'After');
  await t.rejects(backUp(places, file), /already exists/);
  await t.rejects(restore(places, file), /Another host is using/);
  await host.close();

  writeTree(places.folder, { 'assize-host.toml': 'broken', 'rooms/hall.toml': 'broken' });
  const aside = await restore(places, file);
  t.equal(readFileSync(join(aside, 'base/rooms/hall.toml'), 'utf8'), 'broken');
  const evidence = readdirSync(join(aside, 'state')).find((name) => name.startsWith('evidence'));
  t.match(readFileSync(join(aside, 'state', evidence), 'utf8'), 'After');
  t.equal(readFileSync(join(places.stateFolder, 'logs/2999-01-01.jsonl'), 'utf8'), '{}\n');
  const again = await startHost({ ...places, port: 0 });
  const { items } = await (await TestClient.join(again.address)).next('LE');
  t.same(
    items.map(({ name }) => name),
    ['Before'],
  );
  await again.close();
});

t.test('a backup is of one instant', async (t) => {
  const names = Array.from({ length: 40 }, (_, index) => `${String(index).padStart(2, '0')}.json`);
  const stateFolder = await scratch(t, Object.fromEntries(names.map((name) => [name, '0'])));
  // It counts up in the first file and then the last, so at no instant is the last ahead.
  const script = `for (let count = 1; ; count++) {
    for (const name of ['00.json', '39.json']) fs.writeFileSync('draft', String(count)), fs.renameSync('draft', name);
    if (count === 1) console.log('writing');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }`;
  const writer = spawn(process.execPath, ['-e', script], { cwd: stateFolder });
  t.teardown(() => writer.kill('SIGKILL'));
  await once(writer.stdout, 'data');
  const work = await scratch(t);
  for (let round = 0; round < 10; round++) await backUp({ stateFolder }, join(work, `${round}.zip`));
  writer.kill('SIGKILL');
  await once(writer, 'exit');
  for (let round = 0; round < 10; round++) {
    await restore({ stateFolder: join(work, 'state') }, join(work, `${round}.zip`));
    const [first, last] = ['00.json', '39.json'].map((name) =>
      Number(readFileSync(join(work, 'state', name))),
    );
    t.ok(first === last || first === last + 1, `${first} and ${last}`);
  }
});

t.test('the sample backup restores whole, and a damaged one changes nothing', async (t) => {
  const places = placesIn(
    await scratch(t, { 'characters/Ada/char.ini': '', '.assize-state/own.json': '{}' }),
  );
  const whole = readFileSync(SAMPLE);
  const flipped = Buffer.from(whole);
  // The checksum of the last entry, in the zip's directory.
  flipped[whole.lastIndexOf('PK\x01\x02') + 16] ^= 1;
  const file = join(await scratch(t), 'bad.zip');
  for (const bytes of [flipped, whole.subarray(0, 500), 'text']) {
    writeFileSync(file, bytes);
    await t.rejects(restore(places, file), /nothing was changed/);
    t.same(readdirSync(places.folder).sort(), ['.assize-state', 'characters']);
    t.same(readdirSync(places.stateFolder), ['own.json']);
  }
  await restore(places, SAMPLE);
  const host = await quietHost(t, places);
  await t.rejects(TestClient.join(host.address, undefined, { hardwareId: 'rogue' }), /BD#Spam/);
  t.match((await (await TestClient.join(host.address)).next('LE')).items, [{ name: 'Key' }]);
  await host.close();
});
