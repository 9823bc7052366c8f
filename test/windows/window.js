import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { run, walnutPixels } from '../package/support.js';
import { TestClient } from '../support/host.js';
import { onLinux, scratchOn } from './wine.js';

const DRAG_SECONDS = 20;
/** Stereo floats. */
const SOUND_BYTES_A_SECOND = 48_000 * 8;

/** Opens the practice court, and waits until it is drawn. `program` is the words that start Assize. */
export async function openPractice(t, wine, program) {
  const profile = scratchOn(t);
  // SDL reads its variables in the old code page, so this path must be plain.
  const recording = 'C:\\sound.raw';
  const flags = ['--profile', profile, '--master', 'http://127.0.0.1:9', '--window', '900x620'];
  const app = wine.start([...program, 'practice', ...flags], {
    SDL_AUDIODRIVER: 'disk',
    SDL_DISKAUDIOFILE: recording,
  });
  t.teardown(() => app.child.kill('SIGKILL'));
  const { env } = wine;
  const xdotool = async (...words) => (await run({ words: ['xdotool', ...words.map(String)], env })).trim();
  const until = async (what, check) => {
    for (const end = Date.now() + 240_000; Date.now() < end && app.child.exitCode === null; await sleep(500))
      if (await check()) return t.pass(what);
    throw new Error(`Gave up waiting until ${what}\n${app.output()}`);
  };

  let window = '';
  await until('a window opens', async () => {
    window = await xdotool('search', '--onlyvisible', '--name', '^Assize$').catch(() => '');
    return window !== '';
  });
  /** With its frame, which Wine draws inside the X window. */
  const bounds = async () => {
    const [, x, y, w, h] = (await xdotool('getwindowgeometry', '--shell', window))
      .match(/-?\d+/g)
      .map(Number);
    return { x, y, w, h };
  };
  const walnut = async () => {
    const grab = ['-v', 'error', '-f', 'x11grab', '-i', env.DISPLAY, '-frames:v', '1'];
    const words = ['ffmpeg', ...grab, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
    return walnutPixels(await run({ words, encoding: 'buffer' }));
  };
  await until("the courtroom's woodwork is drawn", async () => (await walnut()) > 10_000);
  await xdotool('mousemove', '--window', window, 200, 200, 'windowfocus', window);

  const logs = join(onLinux(profile), 'logs');
  const log = () => {
    const name = readdirSync(logs, { recursive: true }).find((it) => it.endsWith('.log'));
    return name ? readFileSync(join(logs, name), 'utf8') : '';
  };
  const say = async (line) => {
    await xdotool('type', '--delay', 60, line);
    await xdotool('key', 'Return');
    await until(`"${line}" reaches the log`, () => log().includes(line));
  };
  const quit = async () => {
    await xdotool('key', 'ctrl+q');
    t.match(await app.ended, { code: 0 }, 'it quits');
    t.notOk(readdirSync(logs).includes('faults.txt'), 'with no fault');
  };
  return { xdotool, until, bounds, walnut, log, say, quit, recording: onLinux(recording) };
}

/** The share of tenths of a second, from this byte on, in which something is heard. */
function heardShare(recording, from) {
  const sound = readFileSync(recording);
  const tenth = SOUND_BYTES_A_SECOND / 10;
  const tenths = [];
  for (let at = from; at + tenth <= sound.length; at += tenth)
    tenths.push(sound.subarray(at, at + tenth).some(Boolean));
  return tenths.filter(Boolean).length / tenths.length;
}

export async function proveWindow(t, wine, program) {
  const { xdotool, until, bounds, walnut, log, say, quit, recording } = await openPractice(t, wine, program);
  const reaches = (what, wanted) =>
    until(what, async () =>
      Object.entries(await bounds()).every(([key, value]) => (wanted[key] ?? value) === value),
    );
  const drag = (from, to) =>
    xdotool('mousemove', ...from, 'mousedown', 1, 'sleep', 1, 'mousemove', ...to, 'sleep', 1, 'mouseup', 1);
  await say('The defence is ready');
  await until('the trial answers', () => /is ready[^]*\] (?!Vesper)[\w ]+: /.test(log()));

  // The practice court's host is in the process that is being dragged.
  const guest = await TestClient.join(`ws://${/address (\S+)/.exec(log())[1]}`);
  t.teardown(() => guest.socket.terminate());
  const start = await bounds();
  const soundBefore = statSync(recording).size;
  await xdotool('mousemove', start.x + 300, start.y + 12, 'mousedown', 1);
  for (let second = 1; second <= DRAG_SECONDS; second++) {
    await xdotool('mousemove_relative', '--', -10, -5);
    guest.send({ type: 'CT', name: 'Guest', text: `Line ${second}.` });
    await sleep(1000);
  }
  await reaches('the window has followed the pointer', { ...start, x: start.x - 200, y: start.y - 100 });
  await until(
    'with the button still down, the host has served every line',
    () => guest.received.filter(({ name }) => name === 'Guest').length === DRAG_SECONDS,
  );
  await until('and each is in the log', () => log().match(/Guest: Line \d+\./g)?.length === DRAG_SECONDS);
  const heard = heardShare(recording, soundBefore);
  t.ok(heard > 0.9, `and the music has played for ${Math.round(heard * 100)}% of the time`);
  await xdotool('mouseup', 1);

  const moved = await bounds();
  const before = await walnut();
  const corner = [moved.x + moved.w - 2, moved.y + moved.h - 2];
  await drag(corner, [corner[0] + 400, corner[1] + 300]);
  const sized = { ...moved, w: moved.w + 400, h: moved.h + 300 };
  await reaches('its corner sizes it', sized);
  await until('and the picture grows with it', async () => (await walnut()) > 1.5 * before);

  await drag([moved.x + 300, moved.y + 12], [900, 0]);
  await until('the top of the screen maximises it', async () => (await bounds()).w >= 1920);
  await drag([900, 8], [900, 108]);
  await reaches('and it is pulled off again', { w: sized.w, h: sized.h });
  await xdotool('sleep', 1, 'click', '--repeat', 2, '--delay', 80, 1);
  await until('a double click maximises it', async () => (await bounds()).w >= 1920);
  await say('Still here');
  await quit();
}
