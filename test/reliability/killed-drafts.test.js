import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { PracticeCourt } from '#assize/app/practice';
import { startXvfb } from '#assize/platform/display';
import { Drafts } from '#assize/client/visit/drafts';
import { startApp } from '../support/app.js';
import { ENTRY } from '../support/command-line.js';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';

t.test('a draft is left to the copy that has it open, and comes back once that is killed', async (t) => {
  const profile = await scratch(t);
  const { display, stop } = await startXvfb();
  const env = { ...process.env, DISPLAY: display, SDL_AUDIODRIVER: 'dummy' };
  const words = [ENTRY, 'practice', '--profile', profile, '--master', 'http://127.0.0.1:9'];
  const child = spawn(process.execPath, words, { env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  t.teardown(() => child.kill('SIGKILL'));
  t.teardown(stop);
  const xdotool = async (...args) => (await promisify(execFile)('xdotool', args, { env })).stdout.trim();
  const stored = () => readFile(join(profile, 'drafts.json'), 'utf8').catch(() => '');
  await xdotool(
    'windowfocus',
    '--sync',
    await xdotool('search', '--sync', '--onlyvisible', '--name', '^Assize$'),
  );
  // Keys that come before the courtroom is up go nowhere.
  await until(async () => {
    await xdotool('key', 'x');
    return (await stored()).includes('"text": "x');
  });
  await xdotool('type', ' marks the spot');
  await until(async () => (await stored()).includes('marks the spot'));

  const app = await startApp(t, { profile });
  const beside = await Drafts.open(app.services.profile.store('drafts'), 'practice');
  t.same(beside.left('ic'), []);
  beside.keep('ooc').write({ text: 'From the other copy' });
  beside.close();
  await app.services.profile.flush();
  await xdotool('type', ' twice');
  await until(async () => (await stored()).includes('twice'));
  child.kill('SIGKILL');
  await exited;

  await new PracticeCourt(app.services).open();
  const { speech, ooc } = app.services.tabs.active.context.visit;
  t.match(speech.draft.text, /^x+ marks the spot twice$/);
  t.equal(ooc.history.restored, 'From the other copy');
  await app.close();
});
