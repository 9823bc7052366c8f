import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { Voice } from '#assize/client/media/voice';
import { schema } from '#assize/client/settings/schema';
import { inCourt } from '../../../support/courtroom.js';
import { icFrame } from '../../../support/visit.js';

const skip = process.platform !== 'linux' && 'the stand-ins are Linux commands';
const RECORD = 'IFS= read -r input; printf "%s|" "$@" "$input" >> "$PATH/heard"; echo >> "$PATH/heard"';

/** Leaves nothing on the PATH but these scripts, and gives what they have heard. */
function fakeCommands(t, scripts) {
  const folder = t.testdir();
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(folder, name), 0o755);
  }
  const { PATH } = process.env;
  process.env.PATH = folder;
  t.teardown(() => (process.env.PATH = PATH));
  const file = join(folder, 'heard');
  const lines = () => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []);
  return async (count) => {
    while (lines().length < count) await sleep(10);
    return lines();
  };
}

t.test('words are one argument, and a backlog loses its oldest lines', { skip }, async (t) => {
  const heard = fakeCommands(t, { 'spd-say': RECORD });
  const voice = new Voice(() => t.fail('mute'));
  for (const line of ['--help $(echo x); "y"', 1, 2, 3, 4, 5, 6]) voice.say(String(line));
  t.strictSame(
    await heard(5),
    ['--help $(echo x); "y"', 3, 4, 5, 6].map((line) => `--wait|--|${line}||`),
  );
});

t.test('an answer cuts in, typing does not, and stopping silences the service', { skip }, async (t) => {
  // As with the real service, a long line lasts until another replaces it.
  const last = '"$(/usr/bin/tail -n 1 "$PATH/heard")"';
  const waits = `case "$3" in Long*) while [ ${last} = "--wait|--|$3||" ]; do /bin/sleep 0.02; done;; esac`;
  const heard = fakeCommands(t, { 'spd-say': `${RECORD}; ${waits}` });
  const voice = new Voice(() => t.fail('mute'));
  voice.say('Long one');
  voice.say('Long two');
  await heard(1);
  voice.echo('x');
  voice.answer('Send, button');
  await heard(3);
  voice.say('Never');
  voice.stop();
  t.strictSame(
    await heard(4),
    ['Long one', 'Send, button', 'Long two', ' '].map((line) => `--wait|--|${line}||`),
  );
});

t.test('a command that fails gives way to the next', { skip }, async (t) => {
  const heard = fakeCommands(t, { 'spd-say': 'exit 1', 'espeak-ng': RECORD });
  new Voice(() => t.fail('mute')).say('Order!');
  t.strictSame(await heard(1), ['--stdin|Order!|']);
});

t.test('messages are read as they take the stage, in the active tab only', { skip }, async (t) => {
  const { app, tab, context } = await inCourt(t);
  const heard = fakeCommands(t, { 'espeak-ng': RECORD });
  const { court } = context.visit;
  const { settings, tabs } = app.services;
  const stage = async (text) => {
    court.receive(icFrame(text, { showname: 'Bo' }));
    await app.until(() => !court.logs.ic.at(-1).queued);
  };
  await stage('Off');
  settings.set(schema.access.readAloud, true);
  tabs.activate(tabs.all[0]);
  await stage('Away');
  tabs.activate(tab);
  await stage('It was ~you~');
  t.strictSame(await heard(1), ['--stdin|Bo: It was you|']);
});

t.test('with no speech command, the player is told what to install', { skip }, async (t) => {
  const { app, context } = await inCourt(t);
  fakeCommands(t, {});
  app.services.settings.set(schema.access.readAloud, true);
  context.visit.court.receive(icFrame('Hello'));
  await app.until(/no speech command.*espeak-ng/);
  t.equal(app.services.settings.get(schema.access.readAloud), false);
});
