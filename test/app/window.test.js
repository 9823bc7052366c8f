import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import t from 'tap';
import { startXvfb } from '#assize/platform/display';
import { ENTRY } from '../support/command-line.js';

const run = promisify(execFile);
const [WIDTH, HEIGHT] = [1024, 700];

/** With é and № under AltGr. For a sign on no key, xdotool lends one for a moment, which a busy window misses. */
const KEYMAP = `xkb_keymap {
  xkb_keycodes { include "evdev" };
  xkb_types { include "complete" };
  xkb_compat { include "complete" };
  xkb_symbols {
    include "pc+us+level3(ralt_switch)"
    key <AD03> { [ e, E, eacute, Eacute ] };
    key <AB06> { [ n, N, U2116, U2116 ] };
  };
};`;

async function until(what, check) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(200)) if (await check()) return;
  throw new Error(`Timed out waiting for ${what}`);
}

t.test('a player launches the practice court, types a line, and sees and hears it', async (t) => {
  // With the music down, whatever is recorded is the stage's.
  const profile = t.testdir({
    'settings.json': '{"version":1,"entries":{"sound.music":0,"sound.ambience":0}}',
  });
  const { display, stop } = await startXvfb();
  execFileSync('xkbcomp', ['-w', '0', '-', display], { input: KEYMAP });
  const recording = join(profile, 'sound.raw');
  const env = {
    ...process.env,
    DISPLAY: display,
    LC_ALL: 'C.UTF-8',
    SDL_AUDIODRIVER: 'disk',
    SDL_DISKAUDIOFILE: recording,
  };
  const flags = ['--profile', profile, '--master', 'http://127.0.0.1:9', '--window', `${WIDTH}x${HEIGHT}`];
  const app = spawn(process.execPath, [ENTRY, 'practice', ...flags], { env, stdio: 'ignore' });
  const exited = once(app, 'exit');
  t.teardown(async () => {
    app.kill('SIGKILL');
    await stop();
  });

  const xdotool = async (...words) => (await run('xdotool', words, { env })).stdout.trim();
  const window = await xdotool('search', '--sync', '--onlyvisible', '--name', '^Assize$');
  const countPixels = async (wanted) => {
    const grab = ['-v', 'error', '-f', 'x11grab', '-window_id', window, '-i', display, '-frames:v', '1'];
    const options = { encoding: 'buffer', maxBuffer: Infinity };
    const { stdout } = await run('ffmpeg', [...grab, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'], options);
    let count = 0;
    for (let at = 0; at < stdout.length; at += 3)
      if (wanted(stdout[at], stdout[at + 1], stdout[at + 2])) count++;
    return count;
  };
  const walnut = (red, green, blue) => red > 80 && red > green * 1.3 && green > blue * 1.1;
  const magenta = (red, green, blue) => red > 230 && green < 130 && blue > 230;
  const log = async () => {
    const names = await readdir(join(profile, 'logs'), { recursive: true }).catch(() => []);
    const name = names.find((it) => it.endsWith('.log'));
    return name ? readFile(join(profile, 'logs', name), 'utf8') : '';
  };

  await until('the courtroom', async () => (await countPixels(walnut)) > 20_000);
  t.equal(await countPixels(magenta), 0);

  const line = '№Café: 100% #1 & $5, for the pie, for the pie, for the pie№';
  await xdotool('mousemove', '--window', window, '200', '200', 'windowfocus', '--sync', window);
  await xdotool('type', '--delay', '60', line);
  await xdotool('key', 'Return');
  await until('the echo', async () => (await log()).includes(line));
  await until('the line in its colour', async () => (await countPixels(magenta)) > 300);

  await xdotool('key', 'ctrl+q');
  t.same(await exited, [0, null]);
  const sound = await readFile(recording);
  const samples = new Float32Array(sound.buffer, sound.byteOffset, sound.length >> 2);
  t.ok(samples.filter((sample) => Math.abs(sample) > 0.01).length > 2000, 'blips were heard');
  t.notOk((await readdir(join(profile, 'logs'))).includes('faults.txt'));
});

t.test('with no display it plays the trial off-screen and prints where the picture is', async (t) => {
  const env = { ...process.env, DISPLAY: '' };
  const { stdout } = await run(process.execPath, [ENTRY, '--profile', t.testdir()], { env });
  const [, path] = /no display[^]* at (.*\.png)$/m.exec(stdout);
  t.ok((await readFile(path)).length > 100_000);
});

t.test('wrong usage exits with 2, and a failure with 1', async (t) => {
  const code = (...words) =>
    run(process.execPath, [ENTRY, ...words]).then(
      () => 0,
      (error) => error.code,
    );
  t.same(
    await Promise.all([
      code('--version'),
      code('pratice'),
      code('--char', 'Ada'),
      code('check', join(t.testdir(), 'none')),
    ]),
    [0, 2, 2, 1],
  );
});
