import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { parseAddress } from '#assize/net/server-address';
import { joinServer } from '#assize/screens/pages/courtroom/join-server';
import { splitLinks } from '#assize/ui/links';
import { allActions } from '../../support/actions.js';
import { startApp } from '../../support/app.js';
import { inCourt } from '../../support/courtroom.js';
import { TestClient } from '../../support/host.js';

t.test('no two actions share an id', async (t) => {
  t.equal(new Set(allActions.map(({ id }) => id)).size, allActions.length);
});

t.test('an action is reached by its key, its menu and the palette', async (t) => {
  const app = await startApp(t);
  const muted = () => app.services.settings.get(schema.sound.muted);
  app.key('ctrl+shift+m');
  t.equal(muted(), true);
  app.click(app.find('Assize', 'button'));
  app.click(app.find('Mute everything', 'item'));
  t.equal(muted(), false);
  app.key('ctrl+k');
  app.type('mute every');
  app.key('enter');
  t.equal(muted(), true);
  app.key('f10', 'left');
  t.ok(app.has('Full screen', 'item'), 'the arrows go along the menu bar');
});

t.test('only web links become links, without the punctuation after them', async (t) => {
  const links = (text) => splitLinks(text).flatMap(({ url }) => url?.href ?? []);
  t.same(links('(see https://a.example/x_(y), or HTTP://b.example.) file:///etc javascript:1'), [
    'https://a.example/x_(y)',
    'http://b.example/',
  ]);
});

t.test('a tab in the background counts what it missed, and flags a callword', async (t) => {
  const { app, host, tab } = await inCourt(t);
  app.services.settings.set(schema.player.callwords, ['vesper']);
  app.services.desktop.focused = false;
  const other = await TestClient.join(host.address, 'Marlow');
  app.key('ctrl+t');
  const before = app.services.desktop.frames;
  other.say('Where is Vesper?');
  await app.until(() => tab.called);
  t.ok(app.has(/^@\d$/));
  t.equal(app.record.flashes, 1);
  t.notOk(app.has('Viewport'));
  t.ok(app.services.desktop.frames > before);
  app.click(app.find('Test Court', 'tab'));
  t.same([tab.unread, tab.called, app.has('Viewport')], [0, false, true]);
  app.key('ctrl+w');
  t.notOk(app.has('Test Court', 'tab'));
});

t.test('a server that cannot be reached says so', async (t) => {
  const app = await startApp(t);
  await joinServer(app.services, { address: parseAddress('127.0.0.1:9'), name: 'Nowhere', reach: 'any' });
  await app.until('Try again');
  app.click('Close');
  t.notOk(app.has('Nowhere'));
});

t.test('a kick shows its reason over the courtroom, and is not retried', async (t) => {
  const { app, host, context } = await inCourt(t, { hostOptions: { settings: { moderator_password: 'x' } } });
  const moderator = await TestClient.join(host.address, 'Marlow');
  await moderator.command('/login x');
  moderator.send({
    type: 'MA',
    playerId: context.visit.court.session.playerId,
    minutes: 0,
    reason: 'Contempt',
  });
  await app.until(/You were kicked:.*Contempt/);
  t.same([context.visit.link.status.state, app.has('Viewport')], ['ended', true]);
});

t.test('the judge has controls that move the bars and play banners for everyone', async (t) => {
  const { app, host } = await inCourt(t, { character: 'Judge Tawny' });
  const other = await TestClient.join(host.address, 'Marlow');
  app.click(await app.until('Penalise the defence'));
  await app.until(() => app.find('Defence penalty bar').value === 9);
  app.click('Guilty');
  t.match(await other.next('RT'), { name: 'judgeruling', variant: 1 });
});

t.test('a running timer asks for one frame a second, and a backlog can be skipped', async (t) => {
  const { app, host, context } = await inCourt(t);
  const other = await TestClient.join(host.address, 'Marlow');
  context.visit.court.receive('TI#1#2#%');
  context.visit.court.receive('TI#1#0#90500#%');
  t.ok(app.has(/^01:3\d$/));
  t.ok(app.ui.nextFrame <= app.ui.now + 1000);
  for (const count of [1, 2, 3, 4]) other.say(`${count} ${'words '.repeat(40)}`);
  app.click(await app.until('3 waiting'));
  t.equal(context.visit.court.stage.waiting.length, 0);
  app.key('f9');
  t.same([app.has('Court', 'button'), app.find('Viewport').area.h], [false, 800]);
});
