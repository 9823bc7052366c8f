import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { BLANK_STATEMENT } from '#assize/case/case';
import { allLines } from '#assize/case/edit';
import { RecentCases } from '#assize/client/cases/recent-cases';
import { editCase } from '#assize/screens/pages/cases/opening';
import { assetServer } from '../../../support/asset-server.js';
import { SOUP_CASE } from '../../../support/case.js';
import { demoText, said } from '../../../support/demo.js';
import { writeTree } from '../../../support/files.js';
import { layoutFaults } from '../../../support/layout.js';
import { choose, editing, keyIn, onDisk, spoken } from './support.js';

const ABC = `cast = ["Vesper", "Pilfer"]
[[scenes]]
lines = [{ who = "Vesper", says = "A", emote = "happy" }, { who = "Pilfer", says = "B" }, { who = "Pilfer", says = "C" }]
`;

const script = ({ editor }) =>
  allLines(editor.value)
    .map(({ line }) => line.says)
    .join('');

t.test('lines are made, moved, copied and deleted by keyboard, and all of it is undone', async (t) => {
  const { app, desk } = await editing(t, ABC);
  const first = desk.editor.value;
  const steps = [
    [['enter'], 'ABC', 'D'],
    [['alt+shift+down'], 'ABDC'],
    [['shift+up', 'ctrl+x'], 'AC'],
    [['down', 'ctrl+v'], 'ACBD'],
    [['ctrl+d'], 'ACBDD'],
    [['backspace', 'backspace'], 'ACBD'],
  ];
  for (const [keys, expected, typed] of steps) {
    app.key(...keys);
    t.equal(script(desk), expected, keys.join(' '));
    if (typed) app.type(typed);
  }
  t.has(desk.editor.line.line, { who: 'Vesper', emote: 'happy', says: 'D' }, 'Enter kept the speaker');
  t.equal(app.record.clipboard, 'Pilfer: B\nVesper: D\n');
  app.drag('A', app.find('Testimony'));
  t.same(spoken(desk.editor.value.scenes[0].statements), ['Vesper: A']);
  const last = desk.editor.value;
  while (desk.editor.canUndo) app.key('ctrl+z');
  t.equal(desk.editor.value, first);
  while (desk.editor.canRedo) app.key('ctrl+y');
  t.equal(desk.editor.value, last);
});

t.test('only a name before a colon changes the speaker, who stands as they last did', async (t) => {
  const { app, desk } = await editing(t, ABC);
  app.key('pagedown', 'enter');
  keyIn(app, 'I told Vesper: no');
  t.has(desk.editor.line.line, { who: 'Pilfer', says: 'I told Vesper: no' });
  app.key('home');
  keyIn(app, 'VESPER: So ');
  t.has(desk.editor.line.line, { who: 'Vesper', emote: 'happy', says: 'So I told Vesper: no' });
});

t.test('every field of a line can be set in the window', async (t) => {
  const { app, path } = await editing(t);
  app.key('down');
  await app.until('Shocked');
  choose(app, 'Speaker', 'Vesper');
  await app.until('Happy');
  for (const label of [
    'Happy',
    'Pre',
    'Flip',
    'Additive',
    'Immediate',
    'Shake',
    'Flash',
    'Slide',
    'Narrator',
  ])
    app.click(label);
  app.click('Custom');
  app.key('enter');
  choose(app, 'Side', 'Jury');
  choose(app, 'Colour', 'Green');
  choose(app, 'Sound', 'Silence');
  app.click('Effect');
  app.click(await app.until(() => app.all(/realization/i, 'item')[0]));
  app.click('Cues');
  app.fill('Background', 'lobby');
  app.click('Choose: Music');
  app.click(await app.until(() => app.all('Overture', 'item')[0]));
  choose(app, 'Banner', 'Guilty');
  choose(app, 'Enters', 'Salt');
  choose(app, 'Presents', 'Menu');
  for (const label of ['Question', 'Objection', 'Tip']) app.fill(label, label);
  app.click('Wait until a player speaks');
  app.resize(1280, 1200);
  app.key('ctrl+p');
  choose(app, 'Paired with', 'Cook');
  await app.until('Their emote');
  choose(app, 'Their emote', 'Angry');
  for (const label of ['X', 'Y', 'Their X', 'Their Y']) {
    app.click(app.find(label, 'slider'));
    app.key('end');
  }
  for (const label of ['They face the other way', 'The speaker is behind them']) app.click(label);
  choose(app, 'Desk', 'Hidden');
  for (const label of ['Showname', 'Blips', 'Effect sound', 'Shout file']) app.fill(label, label);
  app.click('Notes');
  app.fill('Note on this line', 'Slowly');
  app.key('alt+c', 'escape', 'ctrl+enter');
  app.type('Pressed');

  const [statement] = (await onDisk(app, path)).scenes[0].statements;
  const untouched = Object.keys(BLANK_STATEMENT).filter((key) => statement[key] === BLANK_STATEMENT[key]);
  t.same(untouched, []);
  t.has(statement, {
    who: 'Vesper',
    says: 'I own no salt.',
    emote: 'happy',
    side: 'jur',
    withEmote: 'angry',
  });
});

t.test('a pasted script is matched to characters, and the rest are asked about', async (t) => {
  const { app, desk } = await editing(t, ABC);
  app.record.clipboard = 'The Pie\r\n\r\n  PILFER :  Mine.\r\nbaker: No.\r\n\r\n# Later\r\nvesper: Hm.\r\n';
  app.key('ctrl+v');
  await app.until('Who plays them?');
  app.click('Choose…');
  app.click(await app.until(() => app.all('Marlow', 'item')[0]), { count: 2 });
  app.click('Done');
  const { cast, scenes } = desk.editor.value;
  t.has(cast, [{ name: 'Vesper' }, { name: 'Pilfer' }, { name: 'Baker', character: 'Marlow' }]);
  t.same(spoken(scenes[0].lines).slice(0, 4), ['Vesper: A', 'Pilfer: Mine.', 'Baker: No.', 'Pilfer: B']);
  t.has(scenes, [{ title: 'The Pie' }, { title: 'Later', lines: [{ says: 'Hm.' }] }]);
});

t.test('it keeps comments, takes in outside edits, and never saves over a file it cannot read', async (t) => {
  const { app, desk, path } = await editing(t, `# mine\nmood = "grim"\n${ABC}`);
  app.type('1');
  await onDisk(app, path);
  const saved = await readFile(path, 'utf8');
  t.match(saved, /# mine\nmood = "grim"[^]*"A1"/);

  await writeFile(path, saved.replace('"B"', '"Z"'));
  await app.until('Z');
  app.key('ctrl+z');
  t.equal(script(desk), 'A1BC');
  await onDisk(app, path);

  await writeFile(path, 'title = ');
  await app.until(/case\.toml:1: /);
  app.type('2');
  await desk.autosave.flush();
  t.equal(await readFile(path, 'utf8'), 'title = ');
  app.key('ctrl+w');
  await app.until('Close this case?');
  app.click('Cancel');
  app.click('Save my version');
  t.equal((await onDisk(app, path)).scenes[0].lines[0].says, 'A12');
});

t.test('closing saves what was just typed, and the lobby duplicates the case', async (t) => {
  const { app, path } = await editing(t);
  app.type(' Now!');
  await app.services.tabs.closeAll();
  t.match(await readFile(path, 'utf8'), 'Order. Now!');
  app.services.tabs.activate(app.services.tabs.all[0]);
  app.click('Cases');
  t.same(layoutFaults(app), []);
  app.click('Duplicate the case');
  await app.until('Duplicate');
  app.key('enter');
  await app.until('Order. Now!');
  t.equal(app.services.tabs.active.title, 'Copy of The Soup');
  t.match(await readFile(path, 'utf8'), 'title = "The Soup"');
});

t.test('a search leads to a line, and a name cannot be given twice', async (t) => {
  const { app, desk } = await editing(t);
  app.click('Overview');
  app.key('ctrl+f');
  app.type('EVER.');
  app.key('enter');
  t.equal(app.find('Line', 'field').value, 'Never ever.');
  t.equal(app.focused, 'Line');
  app.click('Cast');
  app.fill('Name', 'cook');
  t.equal(desk.editor.value.cast[0].name, 'Vesper');
  app.type('ie');
  t.has(desk.editor.value, { counsel: 'cookie', evidence: [{}, { secret: ['cookie'] }] });
});

t.test('a stretch of a demo becomes a case, and an inventory joins one without duplicates', async (t) => {
  const { app, desk, folder } = await editing(t);
  const inventory = join(folder, 'items.ini');
  await writeFile(inventory, '[0]\nname=menu\nimage=a.png\n\n[1]\nname=Fork\nimage=b.png\n');
  app.click('Case menu');
  app.click('Import into the case');
  await app.until(() => app.ui.typing && app.services.dialogs.anyOpen);
  app.key('ctrl+a');
  app.type(inventory);
  app.key('enter');
  await app.until('Fork');
  t.same(
    desk.editor.value.evidence.map(({ name }) => name),
    ['Menu', 'Ladle', 'hush diary', 'Salt', 'Fork'],
  );

  const demo = join(folder, 'trial.demo');
  await writeFile(
    demo,
    demoText([
      [0, 'SC#Ada#%'],
      [1000, said('A')],
      [20_000, said('B')],
      [60_000, said('C')],
    ]),
  );
  const opening = editCase(app.services, demo);
  await app.until('Import a demo');
  app.fill('From', '0:10');
  app.fill('To', '0:30');
  app.click('Import');
  await opening;
  t.equal(script(app.services.tabs.active.desk), 'B');
});

t.test('a long case draws only the lines in view, and is saved once the typing pauses', async (t) => {
  const lines = Array.from({ length: 2000 }, (_, at) => `{ who = "Vesper", says = "Line ${at}" },`);
  const { app, desk } = await editing(
    t,
    `cast = ["Vesper"]\n[[scenes]]\nlines = [\n${lines.join('\n')}\n]\n`,
  );
  const saves = t.capture(desk.file, 'save', desk.file.save);
  keyIn(app, ' goes on and on');
  t.ok(app.ui.widgets.filter(({ label }) => /^Line \d/.test(label)).length < 20);
  t.same(saves(), []);
  await app.until('Saved');
  t.equal(saves().length, 1);
});

t.test('every page is laid out whole', async (t) => {
  const { app } = await editing(t, SOUP_CASE.replace('answer = "Ladle"', 'answer = "Spoon"'));
  await app.until('Happy');
  app.key('down');
  for (const label of [
    'Speak',
    'Cues',
    'Staging',
    'Notes',
    'Overview',
    'Cast',
    'Evidence',
    'Endings',
    'Problems',
  ]) {
    app.click(app.all(label).findLast(({ role }) => role === 'tab' || role === 'item'));
    t.same(layoutFaults(app), [], label);
  }
});

t.test(
  'a visited server’s art is offered, and one that named a private address is not followed there',
  async (t) => {
    const { app, desk } = await editing(t);
    const visit = (url) =>
      demoText([
        [0, `ASS#${url}#%`],
        [1000, said('A')],
      ]);
    const art = await assetServer(t);
    writeTree(join(app.profile, 'logs'), { 'Far Court/2026-01-01.demo': visit(art.origin) });
    app.click('Overview');
    app.click('From this computer');
    await app.until(() => !app.find('A server that you have visited').disabled);
    choose(app, 'A server that you have visited', 'Far Court');
    await app.until(() => app.find('Asset URL', 'field').value === art.origin);
    app.click('Use this art');
    await app.until(() => desk.review.problems.length > 0);
    t.same(art.requests, []);

    app.click(art.origin);
    app.fill('Asset URL', `${art.origin}typed/`);
    app.key('enter');
    await app.until(() => art.requests.length > 0);
    t.has(new RecentCases(app.services.profile).all, [{ assets: `${art.origin}typed/`, reach: 'any' }]);
  },
);

t.test(
  'the stage shows the line as it is typed, asks for no frames at rest, and plays it with F6',
  async (t) => {
    const { app, desk } = await editing(t, ABC);
    const { preview } = desk;
    keyIn(app, 'ha!');
    await app.until(() => preview.player?.survey.demo.packets.at(-1).includes('#Aha!#'));
    await app.until(() => !preview.player.buffering && app.ui.nextFrame === Infinity);
    const rest = preview.player.position;
    app.key('f6');
    t.ok(preview.player.playing && preview.player.position < rest);
    await app.until(() => !preview.player.playing && preview.player.position === rest);
  },
);
