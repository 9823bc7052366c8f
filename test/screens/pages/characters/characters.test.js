import t from 'tap';
import { assetServer } from '../../../support/asset-server.js';
import { inCourt } from '../../../support/courtroom.js';
import { scratch } from '../../../support/files.js';

t.setTimeout(240_000);

const CAST = ['Ada', 'Mayan', 'Maya', 'Rivals/Basil'];

/** A server whose cast and files are given, so that every request can be counted. */
async function withCast(t, characters, files = {}, options = {}) {
  const site = await assetServer(t, files);
  const hostOptions = { settings: { characters, asset_url: site.origin } };
  const court = await inCourt(t, { character: null, hostOptions, ...options });
  const tiles = () =>
    court.app.all(/./, 'item').flatMap(({ id, label }) => (/Characters|Outfits/.test(id) ? label : []));
  return { ...court, site, tiles, visit: court.context.visit };
}

/** Moves the pointer to a tile and leaves it there long enough for its preview. */
function restOn(app, label) {
  app.hover(label);
  app.frame();
  app.skipped += 1000;
  app.frame();
}

t.test('typing searches, and Enter takes the name that was typed in full', async (t) => {
  const { app, tiles, visit } = await withCast(t, CAST);
  app.key('escape', 'enter');
  t.ok(app.has('Choose a character') && !app.has('Back to court'), 'a first choice cannot be skipped');
  app.type('maya');
  t.strictSame(tiles(), ['Maya', 'Mayan']);
  app.hover('Maya');
  app.key('down');
  t.ok(app.find('Mayan', 'item').value, 'the keyboard shows where it is, wherever the pointer rests');
  app.key('up');
  app.key('enter');
  await app.until(() => visit.speech.folder === 'Maya');
  t.notOk(app.has('Choose a character'));

  app.key('f2');
  t.strictSame(tiles(), CAST);
  app.key('escape');
  t.notOk(app.has('Choose a character'));
  app.key('f2');
  app.click('Ada');
  await app.until(() => visit.speech.folder === 'Ada');
  app.key('f2');
  app.click('Spectate');
  await app.until(() => visit.court.session.charId === -1);
  t.notOk(app.has('Choose a character'));
});

t.test('taken characters are marked, refused and can be hidden', async (t) => {
  const { app, host, tiles } = await withCast(t, CAST);
  await inCourt(t, { address: host.address, character: 'Ada' });
  await app.until('Taken');
  t.ok(app.has('Test Court · 3 of 4 free'));
  app.click(app.find('Ada', 'item'));
  t.ok(await app.until(/Ada./), 'the refusal is shown');
  app.click('Hide taken');
  t.strictSame(tiles(), CAST.slice(1));
});

t.test('the password goes ahead of the pick', async (t) => {
  const { app, visit } = await withCast(t, CAST);
  const sent = t.capture(visit.link, 'send', visit.link.send);
  app.fill('Character password', 'sesame');
  t.equal(app.find('Character password').value, '••••••');
  app.click('Maya');
  t.match(sent.args().flat(), [
    { packet: { type: 'PW', password: 'sesame' } },
    { packet: { type: 'CC', charId: 2 } },
  ]);
});

t.test('a hover warms one char.ini, whose category can then be chosen', async (t) => {
  const files = { 'characters/maya/char.ini': '[Options]\ncategory=Mediums' };
  const { app, site, tiles } = await withCast(t, CAST, files);
  app.hover('Ada');
  restOn(app, 'Maya');
  await app.until('Maya · Mediums');
  t.strictSame(
    site.requests.filter((path) => path.endsWith('char.ini')),
    ['characters/maya/char.ini'],
  );
  app.click('Category');
  t.ok(app.has('Rivals'), 'a parent folder is a category too');
  app.click('Mediums');
  t.strictSame(tiles(), ['Maya']);
});

t.test('4,000 characters without icons cost one pass over the cells in view', async (t) => {
  const cast = Array.from({ length: 4000 }, (_, index) => `Extra ${index}`);
  const { app, site, tiles, visit } = await withCast(t, cast);
  const { library } = visit.court;
  const icons = () => site.requests.filter((path) => path.includes('char_icon'));
  const askedFor = () => new Set(icons().map((path) => path.split('/')[1].toLowerCase()));
  const settle = () =>
    app.until(async () => {
      await library.settled();
      return !app.frame() && !app.services.artStore.incomplete && library.progress().pending === 0;
    });

  await settle();
  const first = tiles().map((name) => name.toLowerCase());
  t.ok(first.length > 40 && first.length < 130, `${first.length} cells`);
  t.strictSame([...askedFor()].sort(), first.toSorted());
  t.equal(new Set(icons()).size, icons().length, 'no address is tried twice');

  const counts = () => [site.requests.length, app.services.desktop.frames, library.progress().pending];
  const before = counts();
  for (let step = 0; step < 20; step++) {
    app.skipped += 60_000;
    app.frame();
    await library.settled();
  }
  t.strictSame(counts(), before, 'no more requests, and no more frames');
  t.equal(app.ui.nextFrame, Infinity);

  app.wheel('Extra 0', 10_000);
  app.send({ type: 'leave' });
  await settle();
  t.ok(app.has('Extra 3999'));
  t.equal(askedFor().size, first.length + tiles().length, 'what was scrolled past is never asked for');
});

t.test('the wardrobe merges the lists, takes any folder, and goes back', async (t) => {
  const files = {
    'iniswap.txt': '\ufeffGhost\r\n\r\nmaya\r\n',
    'characters.json': '["Json Jo", "GHOST"]',
    'characters/ada/iniswaps.ini': 'Ada Young',
  };
  const { app, tiles, visit } = await withCast(t, CAST, files, { character: 'Ada' });
  app.key('shift+f2');
  await app.until(() => tiles().length === 7);
  t.strictSame(tiles(), ['Ada', 'Ada Young', 'Ghost', 'maya', 'Json Jo', 'Mayan', 'Rivals/Basil']);
  app.click('Ghost');
  t.equal(visit.speech.folder, 'Ghost');
  t.notOk(app.has('Wear as typed'));

  app.key('shift+f2');
  app.type(' My Own ');
  app.key('enter');
  t.equal(visit.speech.folder, 'My Own');
  app.key('shift+f2');
  app.click('Back to Ada');
  t.equal(visit.speech.folder, 'Ada');

  app.key('shift+f2');
  app.click('My Own', { button: 'right' });
  app.click('Forget this iniswap');
  t.notOk(tiles().includes('My Own'));
});

t.test('stars and categories follow the player to other servers', async (t) => {
  const profile = await scratch(t);
  const first = await withCast(t, CAST, {}, { profile });
  first.app.hover('Maya');
  first.app.click('Star Maya');
  t.equal(first.tiles()[0], 'Maya');
  t.ok(first.visit.seat.choosing, 'a star picks nobody');
  first.app.click('Mayan', { button: 'right' });
  first.app.click('Set category…');
  first.app.type('Mains');
  first.app.key('enter');
  await first.app.close();

  const { app, tiles } = await withCast(t, ['Zed'], {}, { profile, character: 'Zed' });
  app.key('shift+f2');
  await app.until('Maya');
  t.strictSame(tiles(), ['Maya', 'Zed', 'Mayan']);
  app.click('Category');
  app.click('Mains');
  t.strictSame(tiles(), ['Mayan']);
  await app.close();
});
