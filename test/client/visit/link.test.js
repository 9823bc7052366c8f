import t from 'tap';
import { endingText } from '#assize/client/visit/notice';
import { scriptedVisit } from '../../support/visit.js';

const gaps = (times) => times.slice(1).map((at, index) => at - times[index]);

t.test('an idle hour sends only evenly spaced pings, and asks for no redraw', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  let changes = 0;
  visit.court.events.on('changed', () => changes++);
  clock.advance(3_600_000);
  t.equal(visit.link.status.state, 'online');
  t.equal(server.got('CH').length, 100);
  t.strictSame(new Set(gaps(server.received.map(({ at }) => at))), new Set([36_000]));
  t.strictSame({ changes, timers: clock.timerCount }, { changes: 0, timers: 1 });
  await visit.close();
  t.equal(clock.timerCount, 0);
});

t.test('a reconnection restores the area, character, side, pair and draft', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  visit.seat.move('Court');
  visit.speech.edit({ text: 'Half a', side: 'pro', pair: { charId: 1, speakerBehind: true } });
  clock.advance(2000);
  server.received.length = 0;
  server.replies.RC = () => 'SC#Bo#Cy#Ada#%';
  let sawCharacterSelect = false;
  visit.court.events.on('changed', () => (sawCharacterSelect ||= visit.seat.choosing));
  server.hangUp();
  t.match(endingText(visit.link.status.ending), /gave no reason/);
  clock.advance(5000);
  const restoring = server.received.filter(({ type }) => ['MC', 'CC', 'CT'].includes(type));
  t.match(restoring, [{ name: 'Court' }, { type: 'CC', charId: 2 }, { text: '/pos pro' }]);
  t.hasStrict(visit.court.session, { area: 1, charId: 2 });
  t.hasStrict(visit.speech.draft, { text: 'Half a', side: 'pro', pair: { charId: 0, speakerBehind: true } });
  t.notOk(sawCharacterSelect);
});

t.test('a character held by the dead connection is taken back once it is free', async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit();
  const grant = server.replies.CC;
  server.replies.CC = () => '';
  server.hangUp();
  clock.advance(5000);
  t.strictSame(notices, [{ kind: 'character-refused', name: 'Ada' }]);
  t.ok(visit.seat.choosing);
  server.replies.CC = grant;
  server.send('CharsCheck#0#0#0#%');
  clock.advance(2000);
  t.equal(visit.court.session.charId, 0);
});

t.test('retries back off, and end', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  server.reachable = false;
  server.hangUp();
  clock.advance(3_600_000);
  t.strictSame(gaps(server.dialledAt.slice(1, 8)), [2020, 4020, 8020, 16_020, 30_020, 30_020]);
  t.match(visit.link.status, { state: 'ended', ending: { error: /ECONNREFUSED/ } });
});

t.test('a kick or a ban is final, but a flood disconnect is not', async (t) => {
  const flood = 'BD#You have been disconnected for sending messages too quickly.#%';
  for (const [frame, dials] of [
    ['KK#Out#%', 1],
    ['KB#Out#%', 1],
    ['BD#Out#%', 1],
    [flood, 2],
  ]) {
    const { visit, server, clock } = await scriptedVisit();
    server.send(frame);
    t.match(endingText(visit.link.status.ending), /: Out$|too quickly/);
    clock.advance(600_000);
    t.equal(server.dialledAt.length, dials, frame);
  }
});

t.test('a server that falls silent counts as a drop within a minute', async (t) => {
  const { server, clock } = await scriptedVisit();
  server.replies.CH = () => '';
  clock.advance(60_000);
  t.equal(server.dialledAt.length, 2);
});

t.test('the library follows the asset address', async (t) => {
  const { visit, server } = await scriptedVisit();
  for (const url of ['None', 'http://a.test/base', 'http://a.test/base/', 'http://b.test/', ''])
    server.send(`ASS#${url}#%`);
  t.strictSame(visit.court.library.origins, ['http://a.test/base/', 'http://b.test/', undefined]);
});

t.test('a packet that would make the server hang up is not sent', async (t) => {
  const { visit, server, notices } = await scriptedVisit({ software: 'tsuserver3' });
  t.notOk(visit.actions.addEvidence({ name: 'Essay', description: 'x'.repeat(9000), image: '' }));
  t.strictSame([server.received, notices], [[], [{ kind: 'not-sent', reason: 'too-large' }]]);
});

t.test('after sleep, a dead socket is replaced within seconds and a live one is kept', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  visit.link.recheck();
  clock.advance(10_000);
  t.equal(server.dialledAt.length, 1);
  server.replies.CH = () => '';
  visit.link.recheck();
  clock.advance(10_000);
  t.equal(server.dialledAt.length, 2);
  t.equal(visit.link.status.state, 'online');
});

t.test('a network that comes back ends a long wait to reconnect', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  server.reachable = false;
  server.hangUp();
  clock.advance(100_000);
  t.ok(visit.link.status.retryAt > clock.now() + 10_000);
  server.reachable = true;
  visit.link.recheck();
  clock.advance(3000);
  t.equal(visit.link.status.state, 'online');
});
