import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startXvfb } from '#assize/platform/display';

export const CHECKOUT = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
export const isLinux = process.platform === 'linux';
const NO_SERVER_LIST = ['--master', 'http://127.0.0.1:9'];

/** As in a user's terminal: without the settings that `npm run` passes down about this checkout. */
export const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_local_prefix)/.test(name),
  ),
);

/** An empty folder outside the checkout, so that nothing can be found by looking upwards. */
export function scratch(t) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'assize package ')));
  t.teardown(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A command is `{ words, cwd, env }`. Gives what it printed, and rejects if it fails. */
export async function run({ words: [program, ...words], ...options }, ...args) {
  const settings = { env: shellEnv, maxBuffer: Infinity, ...options };
  return (await promisify(execFile)(program, [...words, ...args], settings)).stdout;
}

/** Starts it in a group of its own, so that the teardown also reaches whatever npx started. */
function start(t, { words: [program, ...words], ...options }, ...args) {
  const settings = { env: shellEnv, ...options, detached: isLinux, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(program, [...words, ...args], settings);
  const closed = once(child, 'close');
  t.teardown(async () => {
    if (child.exitCode === null) process.kill(isLinux ? -child.pid : child.pid);
    await closed;
  });
  return child;
}

/** Starts the host, and checks that it serves the practice pack. */
export async function expectHosting(t, command) {
  const child = start(t, command, 'host', '--port', '0', '--profile', scratch(t));
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const [, address] = /ws:\/\/(\S+)/.exec(line);
  const response = await fetch(new URL('/base/characters/vesper/char.ini', `http://${address}`));
  t.match(await response.text(), /\[emotions\]/i, 'it hosts');
}

/** Opens the window on a display of its own, and waits until a courtroom is on show. */
export async function openWindow(t, command, ...args) {
  const profile = scratch(t);
  const { display, stop } = await startXvfb();
  t.teardown(stop);
  const env = { ...(command.env ?? shellEnv), DISPLAY: display, SDL_AUDIODRIVER: 'dummy' };
  const child = start(
    t,
    { ...command, env },
    ...args,
    '--profile',
    profile,
    '--window',
    '1024x700',
    ...NO_SERVER_LIST,
  );
  const tool = (...words) => run({ words, env: { ...shellEnv, DISPLAY: display }, encoding: 'buffer' });
  const until = async (what, check) => {
    for (const end = Date.now() + 240_000; Date.now() < end && child.exitCode === null; await sleep(250)) {
      if (await check()) return t.pass(what);
    }
    throw new Error(`Gave up waiting until ${what}`);
  };

  let window = '';
  await until('a window opens', async () => {
    window = String(
      await tool('xdotool', 'search', '--onlyvisible', '--class', '^assize$').catch(() => ''),
    ).trim();
    return window !== '';
  });
  await until("the courtroom's woodwork is drawn", async () => {
    const grab = ['-v', 'error', '-f', 'x11grab', '-window_id', window, '-i', display, '-frames:v', '1'];
    return walnutPixels(await tool('ffmpeg', ...grab, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-')) > 20_000;
  });
  await tool('xdotool', 'mousemove', '--window', window, '200', '200', 'windowfocus', '--sync', window);
  return { child, profile, until, xdotool: (...words) => tool('xdotool', ...words) };
}

export function walnutPixels(rgb) {
  let count = 0;
  for (let at = 0; at < rgb.length; at += 3) {
    if (rgb[at] > 80 && rgb[at] > rgb[at + 1] * 1.3 && rgb[at + 1] > rgb[at + 2] * 1.1) count++;
  }
  return count;
}

/** Plays the practice court: says a line, waits for the host to send it back, and quits. */
export async function expectPractice(t, command, inspect) {
  const { child, profile, until, xdotool } = await openWindow(t, command, 'practice');
  inspect?.(child);
  const line = 'The defence is ready';
  await xdotool('type', '--delay', '30', line);
  await xdotool('key', 'Return');
  await until('a typed line reaches the log', () =>
    readdirSync(profile, { recursive: true }).some(
      (name) => name.endsWith('.log') && readFileSync(join(profile, name), 'utf8').includes(line),
    ),
  );
  const exited = once(child, 'exit');
  await xdotool('key', 'ctrl+q');
  t.same(await exited, [0, null], 'it quits');
}
