import { readFile } from 'node:fs/promises';
import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { startApp } from '../support/app.js';
import { inCourt } from '../support/courtroom.js';
import { scratch } from '../support/files.js';
import { interfaceStrings, stringsIn } from '../support/strings.js';
import { press, tabTo, tour } from '../support/tour.js';

t.setTimeout(240_000);

const spanish = JSON.parse(await readFile(new URL('../../native-assets/languages/es.json', import.meta.url)));
const translations = new Set(Object.values(spanish.strings));

await t.test('the Spanish catalogue matches the source', async (t) => {
  t.same(stringsIn("t('a', { b: msg(c ? `d` : 'e') }); f.t('g'); t(h) // t('i')"), ['a', 'd', 'e']);

  const used = await interfaceStrings();
  const entries = Object.entries(spanish.strings);
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  const missing = [...used].filter(([english]) => !spanish.strings[english]);
  const unused = entries.filter(([english]) => !used.has(english));
  const mismatched = entries.filter(([english, text]) => placeholders(english) !== placeholders(text));
  t.same(missing, [], 'every string is translated');
  t.same(unused, [], 'every entry is used');
  t.same(mismatched, [], 'placeholders agree');
  t.match(spanish.about, /machine-translated/);
});

await t.test('the first frame is in the stored language', async (t) => {
  const profile = await scratch(t, { 'settings.json': '{"version":1,"entries":{"look.language":"es"}}' });
  const app = await startApp(t, { profile });
  app.frame();
  const labels = app.ui.widgets.map(({ label }) => label);
  t.ok(labels.includes('Vestíbulo') && labels.includes('Servidores'));
  await app.close();
});

await t.test('a change of language applies at once, and keeps the focus and what was typed', async (t) => {
  const { app } = await inCourt(t);
  await app.until('Emotes');
  tabTo(app, 'Message', 'field');
  app.type('Half a thought');
  app.key('ctrl+,');
  await app.until(() => app.focused === 'Search settings');
  app.type('look.language');
  press(app, 'Language', 'button');
  app.key('down', 'enter');

  t.equal(app.focused, 'Idioma');
  t.equal(app.find('Idioma', 'button').value, 'Español (traducción automática)');
  t.equal(app.find('Buscar ajustes').value, 'look.language');
  app.key('escape');
  t.equal(app.focused, 'Mensaje');
  t.equal(app.find('Mensaje', 'field').value, 'Half a thought');
  t.ok(app.has('Vestíbulo', 'tab') && app.has('Música', 'tab'));
  app.services.settings.set(schema.look.language, 'en');
  t.ok(app.has('Lobby', 'tab') && app.has('Music', 'tab'));
  t.equal(app.focused, 'Message');
});

/** Ids of the widgets that take input. */
function idsOf(app) {
  app.frame();
  return app.ui.widgets.filter(({ role }) => role !== 'text' && role !== 'surface').map(({ id }) => id);
}

await t.test('in Spanish no two controls share an id, and no label is left in English', (t) =>
  tour(
    t,
    (t) => ({
      visit(app, place) {
        const shared = idsOf(app).filter((id, at, ids) => ids.indexOf(id) !== at);
        // The server names the items of lists, and the areas.
        const english = app.ui.widgets
          .filter(({ role, label }) => role !== 'item' && label !== 'Courtroom')
          .filter(({ role, label }) => role !== 'text' || label !== 'Lobby')
          .flatMap(({ label, tooltip }) => [label, tooltip])
          .filter((text) => Object.hasOwn(spanish.strings, text) && !translations.has(text));
        t.same({ shared, english }, { shared: [], english: [] }, place);
      },
    }),
    { language: 'es' },
  ),
);
