import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { parseDemo } from '#assize/content/demo';
import { startHost } from '#assize/host/host';
import { Storage } from '#assize/host/storage/storage';
import { readInventory } from '#assize/client/evidence/inventory-file';
import { Profile, profileFolders } from '#assize/client/profile/profile';
import { scratch } from '../support/files.js';
import { quietHost } from '../support/host.js';
import { scriptedVisit } from '../support/visit.js';
import { LONG, times } from './support.js';

const SAVER = fileURLToPath(new URL('saver.js', import.meta.url));
const [PROFILES, KILLS_EACH] = LONG ? [4, 25] : [2, 2];

async function startSaver(t, root, run) {
  const child = spawn(process.execPath, [SAVER, root, run], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  t.teardown(() => child.kill('SIGKILL'));
  await Promise.race([once(child.stdout, 'data'), exited]);
  return async () => {
    child.kill('SIGKILL');
    return (await exited)[1];
  };
}

async function reopen(root, run) {
  const problems = [];
  const problem = (text) => problems.push(text);
  const profile = new Profile(profileFolders(root), { changed() {}, problem });
  const inMap = (name) => profile.store(name).ready.then(() => profile.store(name).get('saved'));
  const [item] = await readInventory(join(root, 'inventories', 'autosave.ini'));
  const saved = [
    await inMap('settings'),
    await inMap('phone-book'),
    await new Storage(join(root, 'host'), problem).file('world').load((data) => data),
    { run: item.name, padding: item.description },
  ];
  const text = (kind) => readFile(join(root, 'logs', `${run}.${kind}`), 'utf8');
  const logged = (await text('log'))
    .split('\r\n')
    .slice(0, -1)
    .map((line) => line.split(': ').at(-1));
  const recorded = parseDemo(await text('demo'))
    .packets.slice(1)
    .map((packet) => packet.split('#')[2]);
  const counts = (numbers) => numbers.length > 0 && numbers.every((number, index) => number === `${index}`);
  return {
    problems,
    whole: saved.map((it) => it?.run === run && it.padding.length === 50_000),
    inOrder: [logged, recorded].map(counts),
  };
}

t.test(`after kill -9 during saves, ${PROFILES * KILLS_EACH} times, every file opens whole`, async (t) => {
  const killRepeatedly = async (lane) => {
    const root = await scratch(t);
    for (let round = 0; round < KILLS_EACH; round++) {
      const run = `${lane}-${round}`;
      const kill = await startSaver(t, root, run);
      await sleep((lane * 17 + round * 7) % 60);
      t.strictSame(
        { signal: await kill(), ...(await reopen(root, run)) },
        { signal: 'SIGKILL', problems: [], whole: [true, true, true, true], inOrder: [true, true] },
        run,
      );
    }
    t.ok((await readdir(root)).filter((name) => name.includes('draft')).length <= 2, 'drafts do not pile up');
  };
  await Promise.all(times(PROFILES, killRepeatedly));
});

t.test('a state folder has one host at a time, and a killed one keeps nobody out', async (t) => {
  const root = await scratch(t);
  const stateFolder = join(root, 'host');
  const kill = await startSaver(t, root, 'first');
  await t.rejects(startHost({ port: 0, stateFolder }), /Another host is using/);
  await kill();
  const host = await startHost({ port: 0, stateFolder });
  await t.rejects(startHost({ port: 0, stateFolder }), /Another host is using/);
  await host.close();
  await t.rejects(
    startHost({ port: Number(new URL((await quietHost(t)).address).port), stateFolder }),
    /port is in use/,
  );
  await t.resolves(quietHost(t, { stateFolder }));
});

t.test('visits that begin together have files of their own', async (t) => {
  const visits = await Promise.all(times(3, () => scriptedVisit()));
  t.equal(new Set(visits.map(({ visit }) => visit.fileStem)).size, 3);
});
