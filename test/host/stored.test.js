import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { Accounts } from '#assize/host/accounts/accounts';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const SAMPLE = new URL('../fixtures/stored/host-community', import.meta.url);
const enter = (address) => TestClient.join(address, 'Ada', { hardwareId: 'ada' });

/** Leaves something in each of the files. */
async function useEverything(ada) {
  for (const line of [
    '/login ada password',
    '/filter add turnip',
    '/area_create Cellar',
    '/area Cellar',
    '/testify Night',
  ])
    await ada.command(line);
  await ada.answerTo(ada.line('Café: 100% #1 & $5', { side: 'wit' }));
  ada.send({ type: 'PE', item: { name: 'Key', description: 'Brass', image: '' } });
  await ada.next('LE', ({ items }) => items.length === 1);
  await ada.command('/savetestimony night');
  await ada.command('/lockdown 1h');
  await ada.command('The last word');
}

async function checkEverything(t, address) {
  const ada = await enter(address);
  t.match(await ada.command('turnip'), /does not allow/);
  await ada.command('/login ada password');
  t.equal(await ada.command('/listusers'), 'ada: admin');
  t.match(await ada.command('/log Cellar'), /The last word/);
  await ada.command('/area Cellar');
  t.match(ada.received.findLast(({ type }) => type === 'LE').items, [{ name: 'Key' }]);
  await ada.command('/loadtestimony night');
  t.equal(await ada.command('/testimony'), '-- Night --\n1. Ada: Café: 100% #1 & $5');
}

await t.test(
  'accounts, the log, the filter, a lockdown, testimonies and case areas survive kill -9',
  async (t) => {
    const folder = await scratch(t, {
      'characters/Ada/char.ini': '',
      'assize-host.toml': '[limits]\npackets_per_second = 1000\nmessages_per_second = 1000',
    });
    await new Accounts(join(folder, '.assize-state')).add('ada', 'password', 'admin');
    const serve = async () => {
      const child = spawn(process.execPath, [ENTRY, 'host', folder, '--port', '0'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      t.teardown(() => child.kill('SIGKILL'));
      const [line] = await once(child.stdout, 'data');
      const kill = () => (child.kill('SIGKILL'), once(child, 'exit'));
      return { kill, address: /ws:\S+/.exec(line)[0] };
    };
    const first = await serve();
    const ada = await enter(first.address);
    await useEverything(ada);
    await first.kill();
    const second = await serve();
    await t.rejects(TestClient.join(second.address), /only its regulars/);
    await checkEverything(t, second.address);
    await second.kill();
  },
);

await t.test('the stored samples open whole', async (t) => {
  const stateFolder = await scratch(t);
  await cp(SAMPLE, stateFolder, { recursive: true });
  // Under its own date, the log would have run out.
  const today = new Date().toISOString().slice(0, 10);
  await rename(join(stateFolder, 'logs/2027-01-01.jsonl'), join(stateFolder, `logs/${today}.jsonl`));
  const backgrounds = ['assize', 'assize-wide', 'lobby'].map((name) => [`background/${name}/wit.png`, '']);
  const folder = await scratch(t, { 'characters/Ada/char.ini': '', ...Object.fromEntries(backgrounds) });
  const lines = [];
  const host = await quietHost(t, { folder, stateFolder, log: (line) => lines.push(line) });
  t.same(lines, []);
  await checkEverything(t, host.address);
  await host.close();
});
