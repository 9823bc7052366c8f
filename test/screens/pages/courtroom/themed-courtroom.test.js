import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { kitTheme } from '#assize/screens/pages/courtroom/themed/kit-theme';
import { PANELS } from '#assize/screens/panels/list';
import { judgeActions } from '#assize/screens/panels/stage/actions';
import { listSubthemes, listThemes } from '#assize/screens/shared/ao2-theme/theme-list';
import { inCourt } from '../../../support/courtroom.js';
import { scratch, writeTree } from '../../../support/files.js';
import { INK, inThemedCourt } from '../../../support/theme.js';

function choose(app, action) {
  app.services.commands.choose(app.screen.ui, action);
  app.frame();
}

/** The colour at a point of the theme's courtroom. */
function pixel(app, x, y) {
  const viewport = app.find('Viewport').area;
  const scale = viewport.w / 320;
  const { width, data } = app.graphics.surface.read();
  const at = 4 * (Math.round(viewport.y + y * scale) * width + Math.round(viewport.x + x * scale));
  return [...data.subarray(at, at + 4)].join();
}

const shows = (app, x, y, ink) => app.until(() => pixel(app, x, y) === ink.join());

t.test('widgets are where the theme chain puts them, at any window size', async (t) => {
  const { app } = await inThemedCourt(t);
  for (const [width, height] of [
    [1280, 800],
    [800, 600],
    [2560, 900],
  ]) {
    app.resize(width, height);
    const [viewport, shout] = [app.find('Viewport').area, app.find('Objection!').area];
    const scale = viewport.w / 320;
    t.same(
      [shout.x - viewport.x, shout.y - viewport.y, shout.w].map((n) => Math.round(n / scale)),
      [0, 270, 80],
    );
    t.ok(
      viewport.x + 800 * scale <= width && viewport.y + 500 * scale <= height + 1,
      'all of it is in the window',
    );
  }
  t.ok(app.has('Pre'), 'from the theme');
  t.notOk(app.has('Flip'), 'hidden by a size of zero');
  t.notOk(app.has('Call a moderator'), 'hidden by lying outside');
  t.notOk(app.has('Hold it!'), 'placed nowhere');
});

t.test('art, selected states, the style sheet and the chatbox are drawn', async (t) => {
  const { app, context } = await inThemedCourt(t, { pixels: true, width: 840, height: 600 });
  await shows(app, 450, 270, INK.oak);
  await shows(app, 40, 282, INK.plain);
  t.equal(pixel(app, 3, 473), '0,128,128,255');
  app.fill('Message', 'Hi');
  app.key('enter');
  await shows(app, 300, 225, INK.box);
  app.click('Objection!');
  await shows(app, 40, 282, INK.lit);
  t.equal(context.visit.speech.draft.shout.kind, 'objection');
});

t.test('timers, the track and the mute list have their places', async (t) => {
  const design =
    'clock_1=0,0,60,16\nmusic_display=330,250,200,24\nmusic_name=0,0,200,24\nmute_button=330,280,50,20\nmute_list=330,0,230,240';
  const { app, context } = await inThemedCourt(t, { files: { 'themes/Oak/courtroom_design.ini': design } });
  const { court } = context.visit;
  court.receive('TI#1#1#90000#%TI#1#2#%');
  await app.until('01:30');
  court.receive('MC#Album/Closing Speech.opus#-1##0#0#0#%');
  await app.until('Closing Speech');
  app.click('Mute');
  app.click(app.find('Marlow', 'item'));
  t.same([...court.ignored], [court.session.characters.findIndex(({ name }) => name === 'Marlow')]);
});

t.test('the controls work', async (t) => {
  const { app, context, features } = await inThemedCourt(t);
  const { speech, court } = context.visit;
  await app.until('More emotes');
  const { emotes } = features.panels.speak.speaker.ini;
  t.notOk(app.has(emotes[3].label, 'item'));
  app.click('More emotes');
  app.click(app.find(emotes[3].label, 'item'));
  t.equal(speech.draft.emote, 3);
  for (let stops = 0; stops < 30 && app.focused !== 'Emotes'; stops++) app.key('tab');
  app.key('left', 'enter');
  t.equal(speech.draft.emote, 2, 'the keyboard crosses pages');

  const { pre } = speech.draft;
  app.click('Pre');
  t.equal(speech.draft.pre, !pre);
  app.click('Music volume');
  app.key('end');
  t.equal(app.services.settings.get(schema.sound.music), 100);

  t.notOk(app.has('Penalise the defence'));
  choose(app, judgeActions.controls);
  app.click('Penalise the defence');
  await app.until(() => app.find('Defence penalty bar').value === 9);

  app.click('Show the areas');
  app.click(app.find('Lobby', 'item'), { count: 2 });
  await app.until(() => court.session.area === 1);
});

t.test('evidence is edited in the overlay and presented, and a clash loses nothing', async (t) => {
  const { app, context } = await inThemedCourt(t);
  const { actions, court, speech } = context.visit;
  const item = () => court.session.evidence[0];
  actions.addEvidence({ name: 'Key', description: 'Brass', image: 'empty.png' });
  app.click(app.find('Evidence', 'button'));
  await app.until(() => app.has('Key', 'item'));
  app.click(app.find('Key', 'item'), { count: 2 });
  app.fill('Description', 'Iron');
  app.click('Save');
  await app.until(() => item().description === 'Iron' && !app.has('Open evidence'));
  app.click('Present');
  t.equal(speech.draft.evidence, item().index);

  app.click(app.find('Key', 'item'), { count: 2 });
  app.fill('Description', 'Mine');
  actions.editEvidence(item(), { ...item(), description: 'Theirs' });
  await app.until(() => item().description === 'Theirs');
  app.click('Save');
  await app.until('Keep both');
  t.equal(app.find('Description', 'field').value, 'Mine');
  t.equal(item().description, 'Theirs');
});

t.test('character select has its own canvas', async (t) => {
  const { app, context } = await inThemedCourt(t, { character: null });
  const { court } = context.visit;
  const { characters } = court.session;
  t.notOk(app.has(characters[4].name, 'item'), 'four fit on a page');
  app.click('More characters');
  app.click(app.find(characters[4].name, 'item'));
  await app.until('Viewport');
  t.equal(court.session.charId, 4);

  app.click('Change character');
  app.type('marl');
  app.key('enter');
  await app.until(() => context.visit.speech.folder === 'Marlow');
});

t.test('the server’s subtheme is obeyed unless the player has chosen', async (t) => {
  const { app, context } = await inThemedCourt(t);
  const { court } = context.visit;
  court.receive('ST#night#1#%');
  await app.until('Additive');
  t.same(court.stage.theme, { name: 'Oak', subtheme: 'night' });
  app.services.settings.set(schema.look.subtheme, 'default');
  await app.until(() => !app.has('Additive'));
  t.same(await listThemes(court.library), ['default', 'Oak']);
  t.same(await listSubthemes(court.library, 'Oak'), ['Night']);
});

t.test('a reload takes up changes, falls back from a broken theme, and recovers', async (t) => {
  const { app, base, context } = await inThemedCourt(t);
  const rewrite = (text) => {
    writeTree(base, { 'themes/Oak/courtroom_design.ini': text });
    app.key('ctrl+shift+r');
  };
  rewrite('emotes = 0, 0, 0, 0');
  await app.until(() => app.has('Flip') && !app.has('Emotes'));
  rewrite('viewport = wide');
  await app.until(() =>
    app.screen.ui.widgets.some(({ label }) => /“Oak” gives no place to: viewport/.test(label)),
  );
  t.notOk(app.has('Reload theme'));
  t.equal(context.visit.court.stage.theme.name, 'assize');
  rewrite('');
  await app.until('Reload theme');
});

t.test('a missing theme is named, and used once it is mounted', async (t) => {
  const { app, context } = await inCourt(t);
  app.services.settings.set(schema.look.theme, 'Elm');
  await app.until(() =>
    app.screen.ui.widgets.some(({ label }) => /No mounted base has the theme “Elm”/.test(label)),
  );
  t.ok(app.has('Viewport'));
  const design = 'courtroom=0,0,9,9\nviewport=0,0,8,6\nao2_ic_chat_message=0,7,8,1';
  app.services.settings.set(schema.content.mounts, [
    await scratch(t, { 'themes/Elm/courtroom_design.ini': design }),
  ]);
  await app.until(() => context.visit.court.stage.theme.name === 'Elm');
  app.frame();
  t.ok(app.has('Message'));
});

t.test('Assize’s own panels open beside the theme', async (t) => {
  const { app } = await inThemedCourt(t);
  const before = app.find('Viewport').area.w;
  choose(app, PANELS.players.show);
  t.ok(app.has('Players', 'list'));
  t.ok(app.find('Viewport').area.w < before, 'and cover none of it');
  app.click('Close the panel');
  choose(app, PANELS.speak.show);
  t.notOk(app.has('Close the panel'), 'the theme has its own speaking controls');
  await app.until('Floor panel');
  app.click('More controls');
  t.ok(app.has('Narrator'));
});

t.test("a panel's key goes to the theme's own list, and opens no second one", async (t) => {
  const { app } = await inThemedCourt(t);
  const { area } = app.find('Viewport');
  app.key('alt+a');
  t.ok(app.has('Show the music'), 'the areas are up');
  app.key('alt+m');
  t.ok(app.has('Show the areas'));
  t.equal(app.focused, 'Search music and areas');
  app.key('alt+e');
  t.ok(app.has('Court record'));
  t.same([app.has('Close the panel'), app.find('Viewport').area], [false, area]);
  app.key('alt+p');
  t.ok(app.has('Close the panel'), 'this theme has no player list');
});

t.test("where there is no background, the theme's backdrop shows through", async (t) => {
  const { app, context } = await inThemedCourt(t, { pixels: true });
  await app.until(() => pixel(app, 500, 480) === INK.oak.join() && pixel(app, 160, 60) !== INK.oak.join());
  context.visit.court.receive('BN#nowhere#wit#%');
  await t.resolves(shows(app, 160, 60, INK.oak));
});

t.test("a link is drawn in the theme's own text colour", async (t) => {
  t.equal(kitTheme({ color: 0xffffffff, background: 0x2a8cc4ff }, { size: 12 }, 1).color.info, 0xffffffff);
});
