import { readFile, realpath } from 'node:fs/promises';
import t from 'tap';
import { checkWithArt } from '#assize/client/cases/check-case';
import { EXAMPLE_CASE } from '#assize/client/files/shipped';
import { schema } from '#assize/client/settings/schema';
import { editCase } from '#assize/screens/pages/cases/opening';
import { startApp } from '../../../support/app.js';
import { CONTRADICTIONS, hurriedExample } from '../../../support/example.js';
import { scratch } from '../../../support/files.js';
import { hurryTicks } from '../../../support/investigation.js';

hurryTicks();

t.test('the lobby starts The Missing Gavel, in one tab', async (t) => {
  const app = await startApp(t);
  const { tabs } = app.services;
  const [lobby] = tabs.all;
  app.click('The Missing Gavel', { count: 2 });
  await app.until(/Somebody has stolen/);
  tabs.activate(lobby);
  app.click(app.find('The Missing Gavel', 'button'));
  await app.until(() => tabs.active !== lobby);
  t.same(
    tabs.all.map(({ title }) => title),
    ['Lobby', 'The Missing Gavel'],
  );
});

t.test('the lobby picks it up where it was left, and offers to start afresh', async (t) => {
  const profile = await scratch(t);
  const first = await startApp(t, { profile });
  first.services.settings.set(schema.stage.stayTime, 0);
  await first.services.rehearse({ ...(await hurriedExample()), keptAs: 'missing-gavel' });
  const { court, ooc } = first.services.tabs.active.context.visit;
  first.click(await first.until('Continue'));
  await first.until(() => court.logs.ic.some(({ text }) => text.includes('To stand alone')));
  first.click(await first.until('Continue'));
  await first.until('Clues: 0 of 5');
  ooc.say('/search windowsill');
  await first.until('Clues: 1 of 5');
  t.notOk(first.has('Start afresh'));
  await first.close();

  const app = await startApp(t, { profile });
  app.click(app.find('The Missing Gavel', 'button'));
  await app.until('Clues: 1 of 5');
  const names = () => app.services.tabs.active.context.visit.court.session.evidence.map(({ name }) => name);
  t.ok(names().includes('Walnut Shell'));
  app.click('Start afresh');
  await app.until(/Somebody has stolen/);
  t.notOk(names().includes('Walnut Shell'));
});

t.test('it is won through the window, with no typing', async (t) => {
  const app = await startApp(t);
  app.services.settings.set(schema.stage.stayTime, 0);
  await app.services.rehearse(await hurriedExample());
  const { casePlay, court } = app.services.tabs.active.context.visit;
  const heard = [];
  court.events.on('packet', (packet) => packet.type === 'MS' && heard.push(packet.message.text));
  const hear = (words) => app.until(() => heard.some((text) => text.includes(words)));
  const click = async (...labels) => {
    for (const label of labels) app.click(await app.until(label));
  };
  const pick = async (menu, name) => {
    await click(menu);
    app.click(app.find(name, 'item'));
  };

  await click('Continue');
  await hear('To stand alone');
  await click('Continue');
  await app.until('Clues: 0 of 5');
  await pick('Search…', 'Windowsill');
  await app.until('Found: Walnut Shell');
  await pick('Search…', 'Coat stand');
  await app.until(/hooked handle/);
  await pick('Talk…', 'Judge Tawny');
  await click('Last night');
  await app.until('Clues: 2 of 5');
  await pick('Go…', 'Court Lane');
  await app.until(() => casePlay.investigation?.place === 'Court Lane');
  await pick('Search…', 'Wet cement');
  await app.until('Found: Cement Photo');
  await pick('Talk…', 'Pilfer');
  await pick('Show evidence…', 'Walnut Shell');
  await click('Show it');
  await app.until('Clues: 4 of 5');
  await pick('Search…', 'Tree');
  await hear('Read the');
  await click('Continue');

  for (const [place, words, answer] of CONTRADICTIONS) {
    await hear(words);
    for (let at = 1; at <= place; at++) {
      await app.until(() => casePlay.choices?.statement === at);
      if (at < place) await click('Next');
    }
    await pick('Present…', answer);
    await click('Objection!');
  }
  await hear('Two cases, two wins');
  t.notMatch(heard.join('\n'), /Penalty!/);
});

t.test(
  'the casebook opens a copy of it, with its art and no problems, and never the shipped file',
  async (t) => {
    const app = await startApp(t);
    const { tabs, profile } = app.services;
    const shipped = await readFile(EXAMPLE_CASE, 'utf8');
    app.click('Cases');
    app.click('Copy the example');
    const { file, library, editor } = await app.until(() => tabs.active.desk);
    t.same(await checkWithArt(library, editor.value), []);
    t.equal(await readFile(file.path, 'utf8'), shipped.replace('"The Missing', '"Copy of The Missing'));

    await editCase(app.services, EXAMPLE_CASE);
    const paths = tabs.all.flatMap(({ desk }) => desk?.file.path ?? []);
    t.equal(new Set(paths).size, 2);
    const home = await realpath(profile.folders.data);
    t.ok(paths.every((path) => path.startsWith(home)));
    t.equal(await readFile(EXAMPLE_CASE, 'utf8'), shipped);
  },
);
