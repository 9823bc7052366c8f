import { execFile } from 'node:child_process';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import t from 'tap';
import { startXvfb } from '#assize/platform/display';

const run = promisify(execFile);
const skip = process.platform !== 'linux';
const geometry = (DISPLAY) => run('xdotool', ['getdisplaygeometry'], { env: { ...process.env, DISPLAY } });

/** Resolves when the server on a display hangs up. */
function serverGone(display) {
  const socket = connect(`/tmp/.X11-unix/X${display.slice(1)}`).resume();
  return new Promise((resolve) => socket.on('error', () => undefined).on('close', resolve));
}

t.test('two displays started together are separate, and stop', { skip }, async (t) => {
  const displays = await Promise.all([startXvfb(), startXvfb()]);
  t.not(displays[0].display, displays[1].display);
  for (const { display, stop } of displays) {
    t.equal((await geometry(display)).stdout, '1920 1200\n');
    const gone = serverGone(display);
    await stop();
    await t.resolves(gone);
  }
});

for (const [ending, end] of [
  ['finishes', (child) => child.stdin.end()],
  ['is killed', (child) => child.kill('SIGKILL')],
]) {
  t.test(`a headless command's display goes when the command ${ending}`, { skip }, async (t) => {
    const script = `
      const { useHeadlessDisplay } = await import(${JSON.stringify(import.meta.resolve('#assize/platform/display'))});
      await useHeadlessDisplay();
      console.log(process.env.DISPLAY);
      process.stdin.resume();`;
    const child = execFile(process.execPath, ['--input-type=module', '-e', script]);
    const display = (await new Promise((resolve) => child.stdout.once('data', resolve))).trim();
    const gone = serverGone(display);
    await t.resolves(geometry(display));
    end(child);
    await t.resolves(gone);
  });
}
