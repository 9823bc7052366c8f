import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { left } from '../support/sound.js';

const url = (path) => JSON.stringify(import.meta.resolve(path));

/** Plays a looping tone until the device has taken a second of it, or for a moment where there is no device. */
const script = `
(async () => {
  const { statSync } = await import('node:fs');
  const { LiveOutput } = await import(${url('#assize/audio/live-output')});
  const { loadAudioDevices } = await import(${url('#assize/platform/audio-device')});
  const { sourceOf, steady } = await import(${url('../support/sound.js')});
  const output = new LiveOutput(await loadAudioDevices(), (name, error) => { throw error; });
  output.mixer.play(sourceOf(steady(100, 0.5)), { at: performance.now(), bus: 'effects', loop: true });
  await output.mixer.fill(Infinity);
  const file = process.env.SDL_DISKAUDIOFILE;
  do await new Promise((resolve) => setTimeout(resolve, 50));
  while (file && (statSync(file, { throwIfNoEntry: false })?.size ?? 0) < 384000);
  console.log(output.deviceNames().length);
  output.close();
})()`;

async function play(env) {
  const options = { env: { ...process.env, DISPLAY: '', ...env } };
  return (await promisify(execFile)(process.execPath, ['-e', script], options)).stdout.trim();
}

t.test('SDL plays the mix, and the process ends by itself', async (t) => {
  const file = join(t.testdir(), 'heard.raw');
  t.equal(await play({ SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: file }), '1');
  const heard = left(new Float32Array(new Uint8Array(readFileSync(file)).buffer));
  t.same([...new Set(heard)].filter(Boolean), [0.5]);
});

t.test('having no sound at all is not an error', async (t) => {
  t.equal(await play({ SDL_AUDIODRIVER: 'none' }), '0');
});
