import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { charIniRef } from '#assize/content/asset-names';
import { openDropped } from '#assize/screens/pages/settings/dropped';
import { startApp } from '../support/app.js';
import { SOUP_CASE } from '../support/case.js';
import { scratch } from '../support/files.js';

t.test('a dropped case is played as a game, with its own art', async (t) => {
  const ini = readFileSync(
    new URL('../../native-assets/practice/characters/Pilfer/char.ini', import.meta.url),
  );
  const folder = await scratch(t, {
    'soup/case.toml': SOUP_CASE.replace('"Pilfer"', '"Chef"'),
    'soup/characters/Chef/char.ini': ini,
  });
  const app = await startApp(t);
  await openDropped(app.services, join(folder, 'soup'));
  const tab = app.services.tabs.active;
  const { court } = tab.context.visit;
  const said = [];
  court.events.on('packet', ({ type, message }) => type === 'MS' && said.push(message));
  t.equal(tab.title, 'The Soup');
  await app.until(() => said.some(({ color }) => color === 1));
  t.match(said.at(-1), { character: 'Chef', showname: 'Cook', text: 'I own no salt.' });
  t.equal(court.session.characters[court.session.charId].name, 'Vesper');
  t.ok(await court.library.load(charIniRef('Chef')));
});
