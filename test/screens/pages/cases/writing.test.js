import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { startApp } from '../../../support/app.js';
import { choose, keyIn, onDisk, spoken } from './support.js';

function addItem(app, name) {
  app.click('Add an item');
  app.type(name);
}

/** The names of the practice pack are listed a moment after the page opens. */
async function speakAs(app, name) {
  await app.until(() => {
    app.key('ctrl+a');
    keyIn(app, `${name}: `);
    return app.find('Line', 'field').value === '';
  });
}

t.test('through the window alone: two testimonies are written, rehearsed and filmed', async (t) => {
  const app = await startApp(t);
  app.click('Cases');
  app.click('New case');
  await app.until('Create');
  app.type('The Soup');
  app.key('enter');
  await app.until('Line');

  await speakAs(app, 'tawny');
  keyIn(app, 'Order.');
  app.key('enter');
  keyIn(app, 'vesper: Ready.');
  app.key('ctrl+enter');
  keyIn(app, 'Pilfer: I own no salt.');
  app.key('ctrl+enter');
  keyIn(app, 'That is sugar.');
  app.key('ctrl+enter');
  keyIn(app, 'Search me.');
  app.fill('Scene title', 'The kitchen');
  app.key('ctrl+n');
  app.click('Add a statement');
  keyIn(app, 'pilfer: I never stirred.');
  app.fill('Scene title', 'The pot');
  app.click('Endings');
  app.click('Add to the win');
  keyIn(app, 'Tawny: Well done.');
  app.click('Cues');
  choose(app, 'Banner', 'Not guilty');

  app.click('Evidence');
  addItem(app, 'Salt');
  addItem(app, 'Ladle');
  app.click('Secret until it is presented');
  app.click('Known to Vesper');
  app.click('Cast');
  app.click(app.find('Vesper', 'item'));
  app.click('Cross-examines, as the counsel');
  app.click(app.find('Pilfer', 'item'));
  app.fill('Name', 'Cook');
  app.fill('Brief', 'hush: you salted it');
  app.click('Overview');
  app.fill('Summary', 'Somebody salted it.');
  app.click('Reading time (%)');
  app.key('home');

  app.click('Problems');
  await app.until(() => app.all(/cannot be won/).length === 2);
  app.click(app.all(/cannot be won/)[0]);
  t.ok(app.has('Scene title'), 'a problem leads to its scene');
  app.click('The kitchen');
  app.click('I own no salt.');
  choose(app, 'Answer', 'Salt');
  app.click('The pot');
  app.click('I never stirred.');
  choose(app, 'Answer', 'Ladle');
  app.click('Problems');
  await app.until('No problems found');

  const value = await onDisk(app, join(app.profile, 'casebook', 'The Soup', 'case.toml'));
  const [kitchen, pot] = value.scenes;
  t.same(spoken(kitchen.lines), ['Judge Tawny: Order.', 'Vesper: Ready.']);
  t.same(spoken(kitchen.statements), ['Cook: I own no salt.', 'Cook: Search me.']);
  t.same(spoken(kitchen.statements[0].pressed), ['Cook: That is sugar.']);
  t.has(pot.statements, [{ who: 'Cook', answer: 'Ladle' }]);
  t.has(value, { counsel: 'Vesper', pace: 0, won: [{ banner: 'not-guilty' }] });
  t.has(value.cast[2], { name: 'Cook', character: 'Pilfer', brief: 'hush: you salted it' });
  t.same(value.evidence[1].secret, ['Vesper']);

  const editor = app.services.tabs.active;
  app.click('The pot');
  app.click('I never stirred.');
  choose(app, 'Your role', 'As Cook');
  app.click('Rehearse');
  await app.until(/hush: you salted it/);
  await app.until(/I never stirred/);
  t.not(app.services.tabs.active, editor);
  t.notOk(app.has(/Order\./), 'it begins at the chosen line');
  app.services.tabs.close(app.services.tabs.active);

  const film = join(app.profile, 'out.txt');
  app.click('Film');
  await app.until('Start export');
  choose(app, 'Format', /TXT|[Tt]ext/);
  app.fill('Save as', film);
  app.click('Start export');
  await app.until('Saved out.txt', 120_000);
  const transcript = await readFile(film, 'utf8');
  t.match(transcript, /Order\.[^]*I own no salt[^]*I never stirred[^]*Well done/);
  t.notMatch(transcript, /hush/);

  app.key('ctrl+w');
  t.ok(app.has('The Soup', 'item'), 'the lobby lists it');
});

t.test('the list shows a line without its markup, but with the counsel’s placeholder', async (t) => {
  const app = await startApp(t);
  app.click('Cases');
  app.click('New case');
  await app.until('Create');
  app.type('The Soup');
  app.key('enter');
  await app.until('Line');
  keyIn(app, '{name}, be ~quick~.');
  const drawn = [];
  app.ui.painter.onText = ({ text }) => drawn.push(text);
  app.frame();
  t.ok(drawn.includes('{name}, be quick.'));
});
