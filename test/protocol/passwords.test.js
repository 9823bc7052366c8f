import t from 'tap';
import { dialectOf } from '#assize/protocol/dialects/list';
import { holdsPassword } from '#assize/protocol/dialects/secrets';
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
