import { join } from 'node:path';
import t from 'tap';
import { charIniRef, designIniRef, emoteButtonRef, outroRef, spriteRef } from '#assize/content/asset-names';
import { findScenery } from '#assize/content/background';
import { Downloads } from '#assize/screens/panels/stage/downloads/downloads';
import { layRow } from '#assize/ui/widgets/rows';
import { startApp } from '../../../support/app.js';
import { assetServer } from '../../../support/asset-server.js';
import { scratch } from '../../../support/files.js';
import { png } from '../../../support/pictures.js';
import { inThemedCourt } from '../../../support/theme.js';

async function withStrip(t, files) {
  const site = await assetServer(t, files);
  const app = await startApp(t);
  const library = app.services.assets.library();
  library.setOrigin(site.origin, 'any');
  const downloads = new Downloads(app.services, library);
  app.show((ui, area) => {
    layRow(ui, { ...area, h: 36 }, downloads.items(ui));
  });
  return { app, site, library };
}

t.test('progress shows for a slow load only, and then goes', async (t) => {
  const { app, site, library } = await withStrip(t, {
    'characters/a/char.ini': 'a',
    'characters/b/char.ini': 'b',
  });
  const shownAt = (time) => {
    app.screen.draw(time, { width: 1280, height: 800, pixelWidth: 1280, pixelHeight: 800 });
    return app.ui.widgets.some(({ label }) => label === 'Downloading');
  };
  const quick = library.load(charIniRef('a'));
  t.same([0, 400].map(shownAt), [false, false]);
  await quick;
  t.same([450, 600].map(shownAt), [false, false]);

  const release = site.hold();
  const slow = library.load(charIniRef('b'));
  t.same([1000, 1500].map(shownAt), [false, true]);
  release();
  await slow;
  t.same([1510, 2000, 2200].map(shownAt), [true, true, false]);
  t.equal(app.ui.nextFrame, Infinity);
});

t.test(
  'real misses are listed with their URLs and can be retried, while optional probes are not',
  async (t) => {
    const picture = await png(4, 4);
    const { app, site, library } = await withStrip(t, { 'background/hall/wit.png': picture });
    const outro = outroRef('ada', 'calm', { path: 'characters/ada/(b)calm', extension: '.png' });
    await Promise.all(
      [designIniRef('hall'), emoteButtonRef('ada', 1, 'on'), outro].map((ref) => library.load(ref)),
    );
    await app.until(() => findScenery(library, 'hall', 'def', 'live').final);
    await library.settled();
    t.notOk(app.has('Missing files'));

    await library.load(spriteRef('ada', 'calm', 'idle'));
    await app.until(() => findScenery(library, 'void', 'def', 'live') === 'missing');
    await library.settled();
    app.click('Missing files');
    t.same(
      app.all(/./, 'item').map(({ label }) => label),
      ['background/void/witnessempty', 'characters/ada/(a)calm'],
    );
    app.click('characters/ada/(a)calm');
    t.ok(app.has(new RegExp(`${site.origin}characters/ada/calm.gif`)));
    app.click('Copy the list');
    t.match(app.record.clipboard, `${site.origin}background/void/witnessempty.png`);

    Object.assign(site.files, { 'characters/ada/(a)calm.png': picture, 'background/void/wit.png': picture });
    app.click('Try again');
    await app.until('Nothing is missing');
  },
);

t.test('under an AO2 theme, progress and missing files show beside it', async (t) => {
  const site = await assetServer(t, {});
  const { app, context } = await inThemedCourt(t);
  const { library } = context.visit.court;
  library.setOrigin(site.origin, 'any');
  const release = site.hold();
  const loading = library.load(charIniRef('nobody'));
  t.ok(await app.until('Downloading'));
  release();
  await loading;
  app.click(await app.until('Missing files'));
  t.ok(app.has('Copy the list'));
});

t.test('a notice of the engine is shown once', async (t) => {
  const app = await startApp(t, { bases: [join(await scratch(t), 'gone')] });
  await app.until(/gone could not be mounted/);
  app.click('Dismiss');
  t.notOk(app.has(/could not be mounted/));
});

t.test('the overlay asks for one frame a second, and for none when off', async (t) => {
  const app = await startApp(t);
  app.show(() => undefined);
  const wait = () => app.ui.nextFrame - app.ui.now;
  t.equal(wait(), Infinity);
  app.key('f12');
  const due = app.ui.nextFrame;
  t.equal(Math.round(wait()), 1000);
  const metrics = { width: 1280, height: 800, pixelWidth: 1280, pixelHeight: 800 };
  app.screen.draw(due - 1, metrics);
  t.equal(app.ui.nextFrame, due);
  app.screen.draw(due, metrics);
  t.equal(Math.round(wait()), 1000);
  t.ok(app.has('Draw calls'));
  app.key('f12');
  t.notOk(app.has('Draw calls'));
  t.equal(wait(), Infinity);
});

t.test('a block is announced, and marked until it lifts', async (t) => {
  const challenge = (response) => response.writeHead(403, { 'cf-mitigated': 'challenge' }).end();
  const { app, site, library } = await withStrip(t, new Proxy({}, { get: () => challenge }));
  await library.load(charIniRef('a'));
  t.ok(await app.until('Downloads are blocked'));
  t.ok(await app.until(/^Downloads from 127.0.0.1:\d+ are blocked/));
  site.files = { 'characters/a/char.ini': 'a' };
  await app.until(() => library.text(charIniRef('a'), 'live').text);
  t.notOk(app.has('Downloads are blocked'));
});
