import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { dialectOf } from '#assize/protocol/dialects/list';
import { MUSIC_EFFECT, STOP_TRACK } from '#assize/protocol/shared-packets';
import { areaActions } from '#assize/screens/panels/areas/actions';
import { musicActions } from '#assize/screens/panels/music/actions';
import { muteList } from '#assize/screens/panels/players/player-list';
import { withCompany } from '../../support/lists.js';

t.test('areas show their state, and only a deliberate act moves the player', async (t) => {
  const { app, other, session } = await withCompany(t, 'areas');
  await other.command('/status lfp');
  await app.until('Needs players');
  app.click(app.find('Lobby', 'item'));
  t.equal(session().pendingMove, null);
  app.click('Go');
  await app.until(() => app.find('Lobby', 'item').value);
  app.fill('Search areas', 'hall');
  t.equal(app.find('Areas', 'list').value, 1);
  app.key('enter');
  await app.until(() => session().area === 2);
});

t.test('a background is picked from the list, or typed', async (t) => {
  const { app, session, visit } = await withCompany(t, 'areas');
  app.click('Change background');
  app.click(await app.until('assize-wide'));
  app.click('Choose');
  await app.until(() => session().background === 'assize-wide');
  visit.ooc.say('/cm');
  app.click('Change background');
  app.type('my own room');
  app.key('enter');
  await app.until(() => session().background === 'my own room');
  t.notOk(app.services.dialogs.anyOpen);
});

t.test('case alerts go out, and come in for the wanted roles alone', async (t) => {
  const { app, other, visit, session, choose } = await withCompany(t, 'areas');
  await other.command('/cm');
  await other.command(`/cm ${session().playerId}`);
  choose(areaActions.caseAlerts);
  app.click('Jury');
  app.click('Save');
  const toasts = t.capture(app.services.toasts, 'show');
  other.send({ type: 'CASEA', text: 'The Dull Case', roles: ['jury'] });
  other.send({ type: 'CASEA', text: 'The Pie Case', roles: ['jury', 'judge'] });
  await app.until(() => toasts.calls.length > 0);
  t.match(toasts.args(), [[/The Pie Case/]]);
  app.services.settings.set(schema.player.caseAlerts, false);
  visit.court.receive('CASEA#Unwanted#1#1#1#1#1#%');
  t.same(toasts.args(), []);

  choose(areaActions.announceCase);
  app.type('The Tin');
  app.click('Defence');
  app.click('Announce');
  t.same((await other.next('CASEA', ({ text }) => text.includes('The Tin'))).roles, ['defense']);
});

t.test('a track plays with the chosen options, and stops', async (t) => {
  const { app, other } = await withCompany(t, 'music');
  app.click('Music options');
  app.click('Fade in');
  app.click(app.find('Pursuit', 'item'), { count: 2 });
  const played = await other.next('MC', ({ track }) => track.includes('Pursuit'));
  t.equal(played.effects, MUSIC_EFFECT.fadeIn | MUSIC_EFFECT.fadeOut);
  await other.drain();
  app.click('Stop the music');
  await other.next('MC', ({ track }) => track === STOP_TRACK);
  app.fill('Search music', 'verd');
  app.click('Play a random track');
  t.match((await other.next('MC')).track, /Verdict/, 'from among the results');
});

t.test('favourites are stored, and a preview is sent to nobody', async (t) => {
  const { app, other, context } = await withCompany(t, 'music');
  const previews = t.capture(context.sound, 'preview');
  await other.drain();
  app.hover(app.find('Pursuit', 'item'));
  app.click('Favourite');
  app.click('Listen alone');
  t.match(previews.args(), [[{ key: /Pursuit/ }]]);
  t.ok(app.has('Only you hear Pursuit'));
  t.notOk((await other.drain()).some(({ type }) => type === 'MC'));
  app.click('Favourites only');
  t.equal(app.find('Tracks', 'list').value, 1);
  t.match([...app.services.profile.store('music').entries.keys()], [/Pursuit/]);
  app.click('Volume');
  app.click(app.find('Blips', 'slider'));
  t.equal(app.services.settings.get(schema.sound.blips), 50);
});

t.test('a link is played through the server', async (t) => {
  const { app, other, visit, choose } = await withCompany(t, 'music');
  visit.ooc.say('/cm');
  choose(musicActions.playUrl);
  app.type('not a link');
  t.ok(app.find('Play', 'button').disabled);
  app.fill('Link to a track', 'http://127.0.0.1:9/a b.opus');
  app.key('enter');
  t.equal(
    (await other.next('MC', ({ track }) => track.startsWith('http'))).track,
    'http://127.0.0.1:9/a%20b.opus',
  );
});

t.test('20,000 tracks cost only the rows in view, and are sifted once', async (t) => {
  const { app, visit, features } = await withCompany(t, 'music');
  const entries = Array.from({ length: 20_000 }, (_, n) => [
    ...(n % 100 ? [] : [`==Disc ${n / 100}==`]),
    `d/t${n}x.opus`,
  ]);
  visit.court.receive(`FM#${entries.flat().join('#')}#%`);
  t.equal(app.find('Tracks', 'list').value, 20_200);
  t.ok(app.all(/^t\d+x$/).length < 30);
  app.click('Disc 0');
  t.equal(app.find('Tracks', 'list').value, 20_100);
  app.click('Music options');
  app.click('Collapse all');
  t.equal(app.find('Tracks', 'list').value, 200);
  app.fill('Search music', 'T19999');
  t.ok(app.has('t19999x'), 'search looks inside collapsed categories');
  const { rows } = features.panels.music.jukebox;
  app.frame();
  t.equal(features.panels.music.jukebox.rows, rows);
});

t.test('muting keeps a player off the stage and out of the log', async (t) => {
  const { app, other, visit, features } = await withCompany(t, 'players');
  const [staged, arrived] = [[], []];
  visit.court.events.on('staged', ({ message }) => staged.push(message.text));
  visit.court.events.on('packet', ({ type }) => type === 'MS' && arrived.push(type));
  app.click(app.find(/Marlow/, 'item'));
  app.click('Mute');
  other.say('Unheard');
  await app.until(() => arrived.length === 1);
  app.show((ui, area) => muteList(ui, area, features.panels.players.company));
  app.click('Marlow');
  other.say('Heard');
  await app.until(() => staged.length > 0);
  t.same(staged, ['Heard']);
  t.same(
    visit.court.logs.ic.filter(({ action }) => action === 'says').map(({ text }) => text),
    ['Heard'],
  );
});

t.test('a player can be paired with, written to, and followed elsewhere', async (t) => {
  const { app, other, visit, features, session } = await withCompany(t, 'players');
  const ask = (item) => {
    app.click(app.find(/Marlow/, 'item'));
    app.click(item);
  };
  ask('Pair with');
  visit.speech.say({ text: 'Join me' });
  await other.hear('Join me');
  other.say('Gladly', { side: visit.speech.side, pair: { charId: session().charId, speakerBehind: false } });
  const { company } = features.panels.players;
  await app.until(() => company.partnerOf(company.people[0]) === 'Marlow');

  ask('Private message…');
  app.type('/kick 1 "hi"');
  app.key('enter');
  t.equal((await other.next('CT', ({ name }) => name.startsWith('PM'))).text, '/kick 1 "hi"');

  app.click(app.find('Players', 'tab'));
  other.send({ type: 'MC', name: 'Lobby', charId: other.charId, play: null });
  await app.until(() => !app.has(/Marlow/, 'item'));
  app.click('Everywhere');
  t.ok(app.has(/Marlow/, 'item'));
});

t.test('without a player list, the taken characters stand in', async (t) => {
  const { app, visit, session } = await withCompany(t, 'players');
  await app.until(() => session().taken[1]);
  visit.court.replaceSession({ ...session(), players: new Map() });
  t.ok(app.has('Characters in this area'));
  t.ok(app.has('Marlow', 'item'));
  t.equal(app.find('Players', 'list').value, 2);
});

t.test('the keys of the areas and the music start a new search there', async (t) => {
  const { app, session } = await withCompany(t, 'ooc');
  for (const [name, area] of [
    ['hall', 2],
    ['lobby', 1],
  ]) {
    app.key('alt+a');
    app.type(name);
    app.key('enter');
    await app.until(() => session().area === area);
    t.same([app.focused, app.find('Search areas', 'field').value], ['Message', '']);
  }
  app.key('alt+m');
  t.equal(app.focused, 'Search music');
  t.equal(app.find('Message', 'field').value, '');
});

t.test('the picker offers backgrounds met earlier, and a hub has no CM', async (t) => {
  const { app, visit } = await withCompany(t, 'areas');
  visit.court.receive('BN#unlisted attic#%BN#unlisted cellar#%');
  visit.court.receive('FA#🌍[0] Main#Hall#%ARUP#2#Double-Click for Hubs#Clover#%');
  app.frame();
  t.notOk(app.find('Hub: Main', 'item').tooltip);
  t.equal(app.find('Hall', 'item').tooltip, 'CM: Clover');
  app.click('Change background');
  t.ok(await app.until('unlisted attic'));
});

t.test('pairing from the player list tells tsuserver3 the side', async (t) => {
  const { app, visit, session } = await withCompany(t, 'players');
  visit.court.replaceSession({ ...session(), dialect: dialectOf('tsuserver3') });
  const said = t.capture(visit.ooc, 'say');
  app.click(app.find(/Marlow/, 'item'));
  app.click('Pair with');
  t.same(said.args(), [[`/pos ${visit.speech.side}`]]);
  t.ok(visit.speech.draft.pair);
});

t.test('a partner who has left is no longer named', async (t) => {
  const { visit, session, other, features } = await withCompany(t, 'players');
  const { company } = features.panels.players;
  const own = company.people.find((person) => person.own);
  visit.court.replaceSession({ ...session(), pairs: new Map([[own.charId, other.charId]]) });
  t.equal(company.partnerOf(own), 'Marlow');
  visit.court.replaceSession({ ...session(), taken: session().taken.map((_, id) => id === own.charId) });
  t.equal(company.partnerOf(own), '');
});
