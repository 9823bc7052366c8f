import t from 'tap';
import { distance } from '#assize/room/geometry';
import { watchSpeaker } from '#assize/screens/panels/floor/speaker';
import { inCourt } from '../../../support/courtroom.js';
import { TestClient } from '../../../support/host.js';
import { ask, hurryTicks, shown, staging } from '../../../support/investigation.js';
import { layoutFaults, panelFaults } from '../../../support/layout.js';
import { listenTo } from '../../../support/listening.js';
import { inThemedCourt } from '../../../support/theme.js';

hurryTicks();

function dismissNotices(app) {
  while (app.has('Dismiss', 'button')) app.click(app.find('Dismiss', 'button'));
}

async function investigating(t) {
  const court = await inCourt(t, { hostOptions: await staging(t) });
  const { app } = court;
  await app.until('It smells of soup.');
  const pick = async (menu, item) => {
    app.click(menu);
    app.click(await app.until(() => app.all(item, 'item').at(-1)));
  };
  return { ...court, pick, play: court.context.visit.casePlay };
}

await t.test(
  'a case is won by pointer, and the floor takes the main place only for the search',
  async (t) => {
    const { app, context, features, pick } = await investigating(t);
    const widths = () => ['Floor', 'Viewport'].map((label) => app.all(label, 'surface')[0]?.area.w ?? 0);
    t.ok(widths()[0] > widths()[1] && widths()[1] > 300, 'the stage is still in view');

    await pick('Search…', 'Dresser');
    await app.until('Found: clue-key');
    t.same(layoutFaults(app), []);
    app.click('Finds');
    await app.until(/Found by Vesper · Dresser, Kitchen/);
    t.same(layoutFaults(app), []);
    app.key('escape');

    const { x, y, w, h } = app.find('Cook').area;
    app.click('Put away');
    app.click({ x: x + w / 2, y: y + h + 20 });
    app.click(await app.until('The shed'));
    await app.until(() => app.find('The shed').tooltip === 'Already asked');
    dismissNotices(app);
    t.same(panelFaults(app, features.panels.floor), []);
    app.click('Show evidence…');
    app.click('clue-key');
    app.click('Show it');
    await app.until(() => context.visit.casePlay.investigation.finds.length === 2);
    await pick('Search…', 'Hook');
    await app.until('In hand: Lantern');
    await pick('Go…', 'Yard');
    await app.until(() => app.has('Yard', 'text') && !app.has('Cook'));
    await pick('Search…', 'Shed door');
    await app.until('It opens.');
    await pick('Search…', 'Sack');

    await app.until('1 of 2');
    t.ok(widths()[1] > 600 && widths()[0] === 0, 'the stage has its place back');
    t.equal(app.services.profile.store('layout').get('courtroom'), undefined);
    t.same(layoutFaults(app), []);
    app.click('Next');
    await app.until('2 of 2');
    app.key('alt+left');
    await app.until('1 of 2');
    app.click('Press');
    await app.until('2 of 2');
    app.click('Present…');
    app.click('clue-salt');
    app.key('enter');
    await app.until(() => context.visit.court.logs.ic.some(({ text }) => text === 'Well done.'));
  },
);

await t.test('on a narrow floor a card lies at the foot, in place of the tools', async (t) => {
  const { app } = await investigating(t);
  t.ok(app.has('Zoom in'));
  app.resize(800, 600);
  const [floor, card] = [app.find('Floor', 'surface'), app.find(/It smells of soup/, 'surface')];
  t.ok(floor.area.y + floor.area.h - (card.area.y + card.area.h) <= 8);
  t.notOk(app.has('Zoom in'));
  app.click('Put away');
  t.ok(app.has('Zoom in'));
});

await t.test('searching and talking are played by ear', async (t) => {
  const { app } = await investigating(t);
  const { press, pressUntil, hear } = await listenTo(app);
  t.match(press('alt+shift+s'), /Dresser/);
  press('enter');
  await hear(/^Dresser\. clue-key hangs here\. Found: clue-key/);
  t.match(press('escape'), /Floor/);
  press('alt+shift+t', 'enter');
  await hear(/^Cook$/);
  pressUntil('tab', /The shed, button/);
  press('enter');
  await hear(/I keep it locked/);
  t.match(press('alt+shift+f'), /^Finds.*clue-key/);
});

await t.test('a still investigation draws no frames, and a CM hints, grants and sets a limit', async (t) => {
  const { app, host, context, play } = await investigating(t);
  t.notOk(app.has('Overview'));
  dismissNotices(app);
  await app.until(() => app.ui.nextFrame === Infinity);
  const rival = await TestClient.join(host.address, 'Corvin');
  await context.visit.ooc.deliver('/login x');
  app.click(await app.until('Overview'));
  await app.until('Still needed: 1');
  t.same(layoutFaults(app), []);

  app.click(app.all('Hint…')[0]);
  app.type('Mind the dresser.');
  app.key('enter');
  await app.until(() => play.card?.text === 'Mind the dresser.');
  app.click(app.all('Grant…')[0]);
  app.key('enter');
  await app.until(/^clue-key · /);
  app.click('Time limit…');
  app.type('soon');
  t.ok(app.find('Set the limit').disabled);
  app.fill('Minutes from now', '5');
  app.key('enter');
  await app.until(/^(5:00|4:\d\d)$/);
  app.click('End the investigation');
  app.click('End it');
  await app.until('1 of 2');
  t.notOk(app.has('Overview'));
  await rival.close();
});

await t.test('a player is followed from the list, across the floor and into another area', async (t) => {
  const { app, host, context } = await inCourt(t);
  const { court, following } = context.visit;
  const leader = await TestClient.join(host.address, 'Corvin');
  app.click('Players');
  app.click(await app.until(/^\[\d+\] Corvin/));
  app.click('Follow');
  app.click('Floor');
  leader.send({ type: 'MC', name: 'Lobby', charId: leader.charId, play: null });
  await app.until(() => court.session.area === 1);
  const places = async () => {
    await leader.drain();
    ask(leader, { type: 'watch' });
    const { units } = (await shown(leader, 'snapshot')).room;
    return ['Vesper', 'Corvin'].map((who) => units.find(({ name }) => name === who));
  };
  const FAR = { x: 11, y: 7 };
  const [start] = await app.until(async () => (await places()).filter(Boolean).length === 2 && places());
  t.ok(distance(start, FAR) > 2);
  ask(leader, { type: 'walk', ...FAR });
  await app.until(async () => (await places()).every((unit) => distance(unit, FAR) <= 1));
  t.ok(app.has('Following Corvin'));
  app.click(app.find('Floor', 'surface'));
  app.key('up');
  t.equal(following.leader, undefined, 'a step of their own ends it');
});

await t.test('under an AO2 theme the floor opens for the search, and closes for the trial', async (t) => {
  const { app, context } = await inThemedCourt(t, { hostOptions: await staging(t) });
  await app.until('Search…');
  await context.visit.ooc.deliver('/login x');
  await context.visit.ooc.deliver('/proceed');
  await app.until('Next');
  t.notOk(app.has('Floor', 'surface'));
});

await t.test('whoever has the stage is the speaker on the floor', async (t) => {
  const { app, host, context } = await inCourt(t);
  const speaker = watchSpeaker(context.visit.court);
  t.equal(speaker(), undefined);
  const other = await TestClient.join(host.address, 'Corvin');
  other.say('Here.', { character: 'Clover' });
  await app.until(() => speaker()?.changesAt === Infinity);
  const speaks = (figure) => speaker().is({ kind: 'player', figure });
  t.same(['Corvin', 'Vesper', ''].map(speaks), [true, false, false], 'even in another folder');
});
