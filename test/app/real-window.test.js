// The whole client in a real window, in this process, so that SDL and GL can be made to misbehave.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { runWindow } from '#assize/app/run';
import { useHeadlessDisplay } from '#assize/platform/display';
import { loadSdl } from '#assize/platform/native/addons';
import { withSdl } from '#assize/platform/native/system-libraries';
import { scratch } from '../support/files.js';
import { EVENT_TYPES, eventPusher } from '../support/sdl-events.js';
import { until } from '../support/until.js';

const skip = process.platform !== 'linux' && 'it reads the screen through X11';
Object.assign(process.env, { SDL_AUDIODRIVER: 'dummy', ASSIZE_KEYCHAIN: 'off' });
await useHeadlessDisplay();

const profile = await scratch(t);
await cp(new URL('../fixtures/stored/window', import.meta.url), profile, { recursive: true });
const options = { profile, bases: [], master: 'http://127.0.0.1:9' };
let running;
const app = await new Promise((opening, failed) => {
  running = runWindow({ ...options, opening }).catch(failed);
});
const { ui } = app.screen;
const { graphics } = app.services;
const [window] = (await loadSdl()).sdl.video.windows;
const sdl = eventPusher(window.id);

const widget = (label) => ui.widgets.findLast((it) => it.label === label && it.role !== 'text');
const field = () => ui.widgets.find(({ id, role }) => role === 'field' && id === ui.focus.id);
const middleOf = ({ visible: { x, y, w, h } }) => ({ x: x + w / 2, y: y + h / 2 });

async function windowShowsPicture() {
  const { x, y, width, height } = window;
  const grab = ['-f', 'x11grab', '-draw_mouse', '0', '-video_size', `${width}x${height}`];
  const source = ['-i', `${process.env.DISPLAY}+${x},${y}`, '-frames:v', '1'];
  const args = ['-v', 'error', ...grab, ...source, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
  const { stdout } = await promisify(execFile)('ffmpeg', args, { encoding: 'buffer', maxBuffer: Infinity });
  return stdout.equals(graphics.surface.read().data.filter((_, index) => index % 4 !== 3));
}

/** Pixels of the courtroom's panelling. */
function walnut() {
  const { data } = graphics.surface.read();
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at] > 80 && data[at] > data[at + 1] * 1.3 && data[at + 1] > data[at + 2] * 1.1) count++;
  return count;
}

t.test('it opens where it was left', { skip }, async (t) => {
  t.match(window, { x: 140, y: 90, width: 900, height: 620 });
});

t.test('the display may sleep', async (t) => {
  t.equal(
    withSdl((library) => library.func('int SDL_IsScreenSaverEnabled()')()),
    1,
  );
});

t.test('a still window is whole after a resize', { skip }, async (t) => {
  await until(async () => ui.widgets.length > 0 && ui.nextFrame === Infinity && (await windowShowsPicture()));
  window.setSize(1000, 700);
  await until(async () => graphics.surface.read().width === 1000 && (await windowShowsPicture()));
  t.equal(ui.bounds.w, 1000);
});

t.test('input goes on after every type of event', async (t) => {
  await app.practice.open();
  await until(field);
  // Drops and the window system's own messages point at their contents.
  for (const type of EVENT_TYPES)
    sdl.push(type, type >> 8 === 0x10 || type === 0x201 ? { 8: { pointer: ' '.repeat(512) } } : {});
  for (let kind = 0; kind <= 5; kind++)
    for (const display of [0, 7]) sdl.push(0x150, { 8: display, 12: kind });
  // Not resizing, hiding, minimising or closing, which would be believed.
  for (const kind of [0, 1, 3, 8, 9, 10, 11, 12, 13, 15, 16, 17, 18, 99]) sdl.push(0x200, { 12: kind });
  sdl.text('Still ');
  await until(() => field()?.value === 'Still ');
  t.notOk(existsSync(join(profile, 'logs/faults.txt')));
});

t.test('compositions arrive in order with the keys, however long they are', async (t) => {
  const long = '🎓異議あり、その証言は矛盾しています';
  sdl.compose('い', 1, 0);
  sdl.enter();
  sdl.compose(long, 1, 2);
  await until(() => ui.composition.preedit?.text === long);
  t.match(ui.composition.preedit, { start: 2, end: 4 });
  sdl.text('異議');
  sdl.compose('', 0, 0);
  await until(() => field().value.endsWith('異議'));
  t.equal(field().value, 'Still 異議');
});

t.test('a finger that is held opens the menu', async (t) => {
  const at = middleOf(field());
  sdl.fingerDown(at);
  await until(() => widget('Select all'));
  sdl.fingerUp(at);
  sdl.fingerDown(middleOf(widget('Select all')));
  sdl.fingerUp(middleOf(widget('Select all')));
  await until(() => !widget('Select all'));
  sdl.text('Touched');
  await until(() => field()?.value.endsWith('Touched'));
  t.equal(field().value, 'Touched');
});

t.test('a lost context is rebuilt, with its pictures, and the visit goes on', { skip }, async (t) => {
  await until(() => walnut() > 10_000);
  const { gl } = graphics.gpu;
  const { swap } = gl;
  // As when a swap fails: it reports nothing, and every later call throws.
  gl.swap = () => (swap.call(gl), gl.destroy());
  sdl.text('!');
  await until(() => graphics.gpu.generation === 1);
  await until(async () => walnut() > 10_000 && (await windowShowsPicture()));
  t.equal(field().value, 'Touched!');
  t.notOk(existsSync(join(profile, 'logs/faults.txt')));
});

t.test('its size and place are kept', async (t) => {
  window.setPosition(60, 50);
  app.services.desktop.quit();
  await running;
  const { entries } = JSON.parse(await readFile(join(profile, 'window.json'), 'utf8'));
  t.same(entries.placement, { x: 60, y: 50, w: window.width, h: window.height, maximised: false });
});
