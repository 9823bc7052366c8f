import t from 'tap';
import { mockServer } from '../../../reliability/support.js';
import { assetServer } from '../../../support/asset-server.js';
import { inCourt } from '../../../support/courtroom.js';
import { png } from '../../../support/pictures.js';

const listing = (...names) =>
  `<title>Index of /</title>${names.map((name) => `<a href="${name}">`).join('')}`;

t.test('the pickers offer what the server lists', async (t) => {
  const site = await assetServer(t, {
    'characters/': listing('c0/'),
    'characters/c0/': listing('char.ini', 'custom_objections/'),
    'characters/c0/char.ini': '[Emotions]\n1 = A#-#a#0#',
    'characters/c0/custom_objections/': listing('Gotcha.gif', 'Gotcha.opus'),
    'background/': listing('Old%20Mill/'),
    'evidence/': listing('Key.png', 'notes.txt'),
    'evidence/Key.png': png(),
    'sounds/': listing('general/'),
    'sounds/general/': listing('bell.opus'),
  });
  const { address } = await mockServer(t, { assets: site.origin });
  const { app, context } = await inCourt(t, { address, character: 'C0' });
  await context.visit.court.library.list('characters/C0/custom_objections');
  const offers = async (name, ...clicks) => {
    for (const label of clicks) app.click(await app.until(label));
    t.ok(await app.until(name), name);
    app.key('escape');
  };
  await offers('bell', 'Sound');
  await offers('Gotcha', 'Custom');
  await offers('Old Mill', 'Areas', 'Change background');
  await offers('Key.png', 'Evidence', 'Add evidence', 'Browse');
});
