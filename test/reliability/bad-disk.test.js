import { execFileSync, spawnSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { parseDemo } from '#assize/content/demo';
import { inventoryOf } from '#assize/client/evidence/inventory';
import { schema } from '#assize/client/settings/schema';
import { Accounts } from '#assize/host/accounts/accounts';
import { AppendedFile } from '#assize/storage/appended-file';
import { assetServer } from '../support/asset-server.js';
import { inCourt } from '../support/courtroom.js';
import { quietHost, TestClient } from '../support/host.js';
import { deliver, lineOf, MIB, mockServer, speak, times, toastTexts } from './support.js';

/** Mounts made under these flags are seen by that process alone, and end with it. */
const UNSHARE = ['--map-root-user', '--mount'];

function smallDisk(t) {
  const folder = mkdtempSync(join(tmpdir(), 'assize-disk-'));
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', folder]);
  t.teardown(() => {
    execFileSync('umount', ['--lazy', folder]);
    rmdirSync(folder);
  });
  const filler = join(folder, 'filler');
  return {
    folder,
    protect: () => execFileSync('mount', ['-o', 'remount,bind,ro', folder]),
    /** Leaves one block, so that a larger write succeeds in part. */
    fill() {
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(filler, Buffer.alloc((bavail - 1) * bsize));
    },
    free: () => rmSync(filler),
  };
}

const LONG_NAME = 'n'.repeat(20_000);

async function seated(t, profile) {
  const site = await assetServer(t, { 'characters/C1/char.ini': '[Options]' });
  const server = await mockServer(t, { assets: site.origin });
  return { ...(await inCourt(t, { address: server.address, character: 'C0', profile })), server };
}

/** Gives everything that writes something to write. */
async function useEverything(court, round) {
  const { services } = court.app;
  await deliver(court, court.server, lineOf(1, `Round ${round}`), `CT#Bo#${round} ${'x'.repeat(9000)}#%`);
  services.settings.set(schema.sound.music, round);
  services.profile.store('phone-book').set(`ws://127.0.0.1:${round}`, { name: LONG_NAME });
  inventoryOf(services).add([{ name: `Item ${round}`, description: LONG_NAME, image: '' }]);
  await court.context.visit.court.library.settled();
  await Promise.all([services.profile.flush(), inventoryOf(services).settled]);
}

function testBadDisks() {
  t.test('no more than 16 MiB waits for a disk that refuses', async (t) => {
    const folder = join(t.testdir({ logs: 'a file where the folder should be' }), 'logs');
    const file = new AppendedFile(join(folder, 'a.log'), () => {});
    for (let count = 0; count < 40; count++) {
      file.append('x'.repeat(MIB));
      await file.flushed();
    }
    rmSync(folder);
    await file.flushed();
    t.equal(statSync(file.path).size, 16 * MIB);
  });

  t.test('a read-only profile gives one notice, and the game goes on', async (t) => {
    const disk = smallDisk(t);
    disk.protect();
    const court = await seated(t, disk.folder);
    for (const round of [1, 2]) await useEverything(court, round);
    await speak(court, 'Unrecorded');
    t.match(toastTexts(court.app), { length: 1, 0: /cannot be saved in .*: it is read-only/ });
    court.app.click('Dismiss');
    await useEverything(court, 3);
    t.same(toastTexts(court.app), [], 'once dismissed, it stays away');
    t.equal(court.app.services.settings.get(schema.sound.music), 3);
  });

  t.test(
    'a disk that fills gives one notice and spoils no file, and once it has room nothing is lost',
    async (t) => {
      const disk = smallDisk(t);
      const read = (name) => readFileSync(join(disk.folder, name), 'utf8');
      const contacts = () => Object.keys(JSON.parse(read('phone-book.json')).entries).length;
      const court = await seated(t, disk.folder);
      await useEverything(court, 1);
      await court.app.services.assets.clearCache();
      disk.fill();
      court.app.services.profile.store('phone-book').set('ws://127.0.0.1:2', { name: LONG_NAME });
      await court.app.services.profile.flush();
      for (const round of [2, 3]) await useEverything(court, round);
      await speak(court, 'Waiting');
      t.match(toastTexts(court.app), { length: 1, 0: /cannot be saved in .*: the disk is full/ });
      t.equal(contacts(), 1, 'the last good file stands');

      disk.free();
      await court.app.close();
      t.equal(contacts(), 3);
      t.equal(read('inventories/autosave.ini').match(/Item \d/g).length, 3);
      const stem = join('logs', court.context.visit.fileStem);
      const lines = times(3, (index) => `${index + 1} ${'x'.repeat(9000)}`);
      t.same(read(`${stem}.log`).match(/(?<=Bo: ).*/g), lines);
      const { packets } = parseDemo(read(`${stem}.demo`));
      t.same(
        packets.filter((it) => it.startsWith('CT#Bo')),
        lines.map((line) => `CT#Bo#${line}#%`),
      );
    },
  );

  t.test('a host on a full disk says so once, plays on, and saves when it can', async (t) => {
    const disk = smallDisk(t);
    const lines = [];
    const host = await quietHost(t, { stateFolder: disk.folder, log: (line) => lines.push(line) });
    const client = await TestClient.join(host.address, 'Vesper');
    const add = async (count) => {
      client.send({ type: 'PE', item: { name: `Item ${count}`, description: 'x'.repeat(3000), image: '' } });
      await client.next('LE', ({ items }) => items.length === count);
    };
    const saved = () => {
      const name = readdirSync(disk.folder).find((it) => it.startsWith('evidence-'));
      return JSON.parse(readFileSync(join(disk.folder, name), 'utf8')).data.items.length;
    };
    await add(1);
    disk.fill();
    for (const count of [2, 3, 4]) await add(count);
    t.match(
      lines.filter((line) => line.includes('Could not save')),
      { length: 1, 0: /no space/ },
    );
    t.equal(saved(), 1);
    disk.free();
    await host.close();
    t.equal(saved(), 4);
  });

  t.test('on a full disk moderators still log in, and the log and their changes catch up', async (t) => {
    const disk = smallDisk(t);
    const lines = [];
    await new Accounts(disk.folder).add('ada', 'password', 'admin');
    const host = await quietHost(t, { stateFolder: disk.folder, log: (line) => lines.push(line) });
    const client = await TestClient.join(host.address, 'Vesper');
    const read = (name) => readFileSync(join(disk.folder, name), 'utf8');
    disk.fill();
    const said = times(20, (index) => `${index} ${'é'.repeat(900)}`);
    for (const line of said) t.equal(await client.command(line), line);
    t.equal(lines.filter((line) => line.includes('Could not write the log')).length, 1);
    await client.command('/login ada password');
    t.match(await client.command('/adduser bo password'), /could not be saved.*nothing has changed/);
    t.equal(await client.command('/listusers'), 'ada: admin');
    t.match(await client.command('/filter add turnip'), /could not be saved/);
    disk.free();
    await host.close();
    t.match(read('filter.json'), 'turnip');
    const days = readdirSync(join(disk.folder, 'logs')).map((name) => read(`logs/${name}`));
    const entries = days.join('').trim().split('\n').map(JSON.parse);
    t.same(
      entries.flatMap(({ kind, text }) => (kind === 'ooc' ? text : [])),
      said,
    );
  });
}

if (process.argv[2] === 'unshared') testBadDisks();
else if (spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0)
  t.spawn(
    'unshare',
    [...UNSHARE, process.execPath, fileURLToPath(import.meta.url), 'unshared'],
    'in a mount namespace',
  );
else t.skip('a small disk needs Linux, and the right to mount in a namespace of its own');
