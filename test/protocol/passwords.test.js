import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { writeDemo } from '#assize/client/replay/visit-demo';
import { dialectOf } from '#assize/protocol/dialects/list';
import { holdsPassword } from '#assize/protocol/dialects/secrets';
import { scratch } from '../support/files.js';
import { scriptedVisit } from '../support/visit.js';

t.test('a line holds a password only when its command takes one on that server', async (t) => {
  const secret = [' /REGISTER me x', '/mkusr me x mod', '/resetpass me x', '/setpassword 2 x', '/restart x'];
  const plain = ['/register', '/registered me', 'Type /register me x', '/lock -s', '/area Court 1'];
  t.same(
    [...secret, ...plain].filter((line) => holdsPassword(line, dialectOf('Athena'))),
    secret,
  );
  t.same(
    ['/lock x', '/area 2 x', '/lock', '/area 2'].map((line) => holdsPassword(line, dialectOf('tsuservercc'))),
    [true, true, false, false],
  );
});

t.test('a server that repeats a new password has it blanked, and the rest of its answer kept', async (t) => {
  for (const [software, line, answer] of [
    ['KFO-Server', '/setpw !2 open 100%', 'Link 1-2 password set to: open 100<percent>'],
    ['tsuservercc', '/lock open', 'Area locked with password "open".'],
    ['tsuservercc', '/password open', 'Area password changed to "open".'],
  ]) {
    const { visit, server, clock } = await scriptedVisit({ software });
    t.ok(visit.ooc.isSecret(line) && visit.ooc.say(line));
    server.send(`CT#Server#${answer}#1#%CT#Bo#The court is open#0#%`);
    clock.advance(1000);
    t.same(
      visit.court.logs.ooc.slice(-2).map(({ text }) => text),
      [answer.replace(/open[^"]*/, '***'), 'The court is open'],
    );
  }
});

t.test('a password that a server shows is put before the player, and into no log or demo', async (t) => {
  const twoFactor = (uri) => `Two-factor authentication enabled!\nScan this:\n${uri}\nKeep it safe.`;
  for (const [software, answer, blanked] of [
    ['KFO-Server', 'Area [2] Back room password is: sesame 1\n2', 'Area [2] Back room password is: ***'],
    ['KFO-Server', 'Link 1-2 password is: sesame password is: x', 'Link 1-2 password is: ***'],
    ['A fork of it', 'Area [0] Hall password is: sesame', 'Area [0] Hall password is: ***'],
    ['tsuservercc', 'Area password: "a".sesame".', 'Area password: "***".'],
    ['Ferris-AO', twoFactor('otpauth://totp/x?secret=sesame'), twoFactor('***')],
  ]) {
    const logs = await scratch(t);
    const { visit, server } = await scriptedVisit({ software, logFolder: logs });
    const services = { profile: { folders: { logs } }, settings: { get: () => true } };
    const demo = writeDemo(visit, services);
    const popups = [];
    visit.court.events.on('popup', ({ text }) => popups.push(text));
    server.send(`SC#Ada#%CT#Server#${answer}#1#%CT#Bo#Area password: "guess".#0#%`);
    await Promise.all([visit.close(), demo.close()]);
    t.same(popups, [answer]);
    t.same(
      visit.court.logs.ooc.map(({ text }) => text),
      [blanked, 'Area password: "guess".'],
      'a player’s words stay as they are',
    );
    for (const path of [demo.path, join(logs, `${visit.fileStem}.log`)]) {
      const written = await readFile(path, 'utf8');
      t.ok(written.includes('***') && !written.includes('sesame'), path.slice(-4));
    }
  }
});

t.test('a command that a server quotes is blanked whole, after a shorter one like it', async (t) => {
  const { visit, server, clock } = await scriptedVisit({ software: 'KFO-Server' });
  server.replies.CT = ({ text }) => `CT#Server#Failed: ${text}#1#%`;
  visit.ooc.run(['/pw 2', '/pw 2 sesame']);
  clock.advance(5000);
  t.same(
    visit.court.logs.ooc.map(({ text }) => text),
    ['Failed: ***', 'Failed: ***'],
  );
});
