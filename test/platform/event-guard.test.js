import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import t from 'tap';

const THROWING_LISTENER = `
  import { useHeadlessDisplay } from '#assize/platform/display';
  import { openWindow } from '#assize/platform/window';
  import { eventPusher } from './test/support/sdl-events.js';
  await useHeadlessDisplay();
  const { window, poll } = await openWindow('Guard');
  process.on('uncaughtException', ({ message }) => console.log('reported', message));
  window.on('textInput', ({ text }) => {
    if (text === 'bad') throw new Error(text);
    console.log('heard', text);
  });
  const { text } = eventPusher(window.id);
  text('bad');
  text('beside');
  poll();
  text('later');
  poll();`;

t.test("a listener's error is reported, and costs no other event", async (t) => {
  const args = ['--input-type=module', '-e', THROWING_LISTENER];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL('../..', import.meta.url),
  });
  t.same(stdout.trim().split('\n'), ['heard beside', 'heard later', 'reported bad']);
});
