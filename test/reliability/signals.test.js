import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { startXvfb } from '#assize/platform/display';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { TestClient } from '../support/host.js';
import { until } from '../support/until.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function start(t, words, env) {
  const child = spawn(process.execPath, [ENTRY, ...words], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  t.teardown(() => child.kill('SIGKILL'));
  return { child, exited: once(child, 'exit') };
}

for (const signal of SIGNALS) {
  t.test(`${signal} ends a client that has saved a setting in good order`, async (t) => {
    const profile = await scratch(t, { 'settings.json': '{"version":1,"entries":{}}' });
    const { display, stop } = await startXvfb();
    const env = { ...process.env, DISPLAY: display, SDL_AUDIODRIVER: 'dummy' };
    const { child, exited } = start(t, ['--profile', profile, '--master', 'http://127.0.0.1:9'], env);
    t.teardown(stop);
    const xdotool = async (...words) => (await promisify(execFile)('xdotool', words, { env })).stdout.trim();
    const window = await xdotool('search', '--sync', '--onlyvisible', '--name', '^Assize$');
    await xdotool('windowfocus', '--sync', window);
    await until(async () => {
      await xdotool('key', 'ctrl+minus');
      return !(await readFile(join(profile, 'settings.json'), 'utf8')).includes('{}');
    });
    child.kill(signal);
    t.same(await exited, [0, null]);
  });
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  t.test(`${signal} has a host save and let go of its folder`, async (t) => {
    const profile = await scratch(t);
    const { child, exited } = start(t, ['host', '--port', '0', '--profile', profile]);
    const [address] = /ws:\S+/.exec(await once(child.stdout, 'data'));
    const client = await TestClient.join(address, 'Vesper');
    client.send({ type: 'PE', item: { name: 'Signal', description: '', image: '' } });
    await client.next('LE', ({ items }) => items.some(({ name }) => name === 'Signal'));
    child.kill(signal);
    t.same(await exited, [0, null]);
    const names = await readdir(join(profile, 'host'));
    t.notMatch(names.join(), /used-by|draft/);
    const evidence = names.find((name) => name.startsWith('evidence-'));
    t.match(await readFile(join(profile, 'host', evidence), 'utf8'), /Signal/);
  });
}

t.test(
  'a host ends in good order when its terminal closes, though SIGHUP alone only reloads it',
  async (t) => {
    const profile = await scratch(t);
    const command = 'echo "pid $$"; exec "$NODE" "$ENTRY" host --port 0 --profile "$PROFILE"';
    const env = { ...process.env, SHELL: '/bin/sh', NODE: process.execPath, ENTRY, PROFILE: profile };
    const terminal = spawn('script', ['-qc', command, '/dev/null'], { env });
    t.teardown(() => terminal.kill('SIGKILL'));
    let shown = '';
    terminal.stdout.on('data', (data) => (shown += data));
    await until(() => shown.includes('ws:'));
    const client = await TestClient.join(/ws:\S+/.exec(shown)[0]);
    process.kill(Number(/pid (\d+)/.exec(shown)[1]), 'SIGHUP');
    await until(() => shown.includes('Reloaded'));
    terminal.kill('SIGKILL');
    t.equal(await client.closed, 1001);
    await until(async () => !(await readdir(join(profile, 'host'))).join().includes('used-by'));
  },
);
