// Under a real window manager, which draws a frame and has its own idea of where a window goes.
import { execFileSync, spawn } from 'node:child_process';
import t from 'tap';
import { WindowMemory } from '#assize/app/window-memory';
import { useHeadlessDisplay } from '#assize/platform/display';
import { boundsOf, openWindow } from '#assize/platform/window';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';

if (process.platform !== 'linux') t.plan(0, 'it needs X11');
else {
  await useHeadlessDisplay();
  const manager = spawn('openbox', ['--startup', 'echo ready'], { stdio: ['ignore', 'pipe', 'ignore'] });
  t.teardown(() => manager.kill());
  await new Promise((ready) => manager.stdout.once('data', ready));

  const open = async (t, size, was) => {
    const { window, poll } = await openWindow('Frame', size, was);
    t.teardown(() => window.destroy());
    const settled = (check) => until(() => (poll(), check()));
    return { window, settled };
  };
  /** Where X has the inside of the window, by where the pointer lands when it is sent to the corner. */
  const cornerOf = ({ native }) => {
    const words = ['mousemove', '--window', native.handle.readUInt32LE(), 0, 0, 'getmouselocation'];
    return String(execFileSync('xdotool', words.map(String)))
      .match(/\d+/g)
      .slice(0, 2)
      .map(Number);
  };

  await t.test('a window larger than the screen is shrunk to fit with its frame', async (t) => {
    const { window, settled } = await open(t, { width: 3000, height: 3000 });
    await settled(() => cornerOf(window).join() === [window.x, window.y].join());
    t.ok(window.y > 10, 'the title bar is on the screen');
    t.ok(window.y + window.height <= 1200 && window.x + window.width <= 1920);
  });

  await t.test('it opens exactly where it was, and keeps that place while it is maximised', async (t) => {
    const folder = await scratch(t);
    const was = { x: 200, y: 100, w: 900, h: 600 };
    const { window, settled } = await open(t, undefined, was);
    await settled(() => cornerOf(window).join() === '200,100' && window.y === 100);
    t.same(boundsOf(window), was);
    const memory = new WindowMemory(folder);
    memory.follow(window);
    window.maximize();
    await settled(() => window.width > 1900);
    await memory.close();
    const recalled = await new WindowMemory(folder).recall();
    t.same(recalled, { ...was, maximised: true });

    const again = await open(t, undefined, recalled);
    await again.settled(() => again.window.width > 1900);
    again.window.restore();
    await again.settled(() => again.window.width === 900);
    t.equal(again.window.height, 600);
  });
}
