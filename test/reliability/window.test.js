import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { startXvfb } from '#assize/platform/display';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';
import { lineOf, mockServer, times } from './support.js';

t.test('in a flood of 1,000 packets a second, a real window takes keys and quits cleanly', async (t) => {
  const server = await mockServer(t);
  const profile = await scratch(t, {
    'settings.json': '{"version":1,"entries":{"network.proxyMode":"none"}}',
  });
  const { display, stop } = await startXvfb();
  const env = { ...process.env, DISPLAY: display, SDL_AUDIODRIVER: 'dummy' };
  const flags = ['--char', 'C0', '--profile', profile, '--master', 'http://127.0.0.1:9'];
  const app = spawn(process.execPath, [ENTRY, server.address, ...flags], { env, stdio: 'ignore' });
  const exited = once(app, 'exit');
  t.teardown(async () => {
    app.kill('SIGKILL');
    await stop();
  });
  const seatings = t.capture(server.replies, 'CC', server.replies.CC);
  const lines = t.capture(server.replies, 'MS', server.replies.MS);
  const xdotool = async (...words) => (await promisify(execFile)('xdotool', words, { env })).stdout.trim();
  const window = await xdotool('search', '--sync', '--onlyvisible', '--name', '^Assize$');
  await until(() => seatings.calls.length > 0);

  const began = performance.now();
  let sent = 0;
  const flood = setInterval(() => {
    const due = Math.floor(performance.now() - began) - sent;
    for (const packet of times(due, () => (++sent % 2 ? lineOf(1, `No. ${sent}`) : `CT#Bo#No. ${sent}#%`)))
      server.send(packet);
  }, 10);
  t.teardown(() => clearInterval(flood));
  await until(() => sent > 3000);
  await xdotool('mousemove', '--window', window, '200', '200', 'windowfocus', '--sync', window);
  // The chat input takes the focus with the courtroom's first frame, which nothing outside can see.
  await until(async () => {
    await xdotool('type', 'Order!');
    await xdotool('key', 'Return');
    return lines.calls.length > 0;
  });
  t.match(lines.calls[0].args[0].request.text, /!$/);
  await xdotool('key', 'ctrl+q');
  t.same(await exited, [0, null]);
  t.same([server.connections, existsSync(join(profile, 'logs', 'faults.txt'))], [1, false]);
});
