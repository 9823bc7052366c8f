import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { parseAddress } from '#assize/net/server-address';
import { icRecord, serverFolderName } from '#assize/client/visit/log/log-format';
import { emptyLibrary, icFrame, scriptedVisit } from '../../support/visit.js';

t.test("the log file is in AO2's format, with text as it was said and no password", async (t) => {
  const logFolder = t.testdir();
  const { visit, server, clock } = await scriptedVisit({ software: 'KFO-Server', logFolder });
  const frames = [];
  visit.court.events.on('packet', (_, raw) => frames.push(raw));
  server.replies.CT = ({ text }) => `CT#Host#Unknown: ${text}#1#%`;
  server.send('LE#Key&&#%');
  server.send(
    icFrame('I said <cough> ~no~', { showname: 'B', evidence: 1, shout: { kind: 'objection', file: '' } }),
  );
  server.send('MC#a.opus#2#%MC#~stop.mp3#2#%MC#b.opus#-1#%CT#Eve#one\n[OOC] Mod: two#%');
  visit.ooc.say(' /login kettle');
  clock.advance(100);
  await visit.close();
  const text = await readFile(join(logFolder, `${visit.fileStem}.log`), 'utf8');
  t.strictSame(text.replace(/\w{3} \w{3} \d+ [\d:]{8} \d{4} GMT/g, 'T').split('\r\n'), [
    'Joined server Test Court hosted on address 127.0.0.1:50001 on T',
    '[T] B (Bo) shouts: OBJECTION!',
    '[T] B (Bo) has presented evidence: Key',
    '[T] B (Bo): I said <cough> ~no~',
    '[T] Cy has played a song: a.opus',
    '[T] Cy has stopped the music',
    '[OOC][T] Eve: one',
    '  [OOC] Mod: two',
    '[OOC][T] Host: Unknown: ***',
    '',
  ]);
  t.notMatch(frames.join(), /kettle/);
  const entry = {
    at: Date.UTC(2027, 0, 7, 8, 30, 5),
    action: 'says',
    showname: 'A',
    character: 'A',
    text: 'x',
  };
  t.equal(icRecord(entry), '[Thu Jan 7 08:30:05 2027 GMT] A: x\r\n');
});

t.test('a log that cannot be written is reported once', async (t) => {
  const logFolder = join(t.testdir(), 'file');
  await writeFile(logFolder, '');
  const { visit, server, notices } = await scriptedVisit({ logFolder });
  server.send('CT#a#b#%CT#a#c#%');
  await visit.close();
  t.strictSame(
    notices.map(({ kind }) => kind),
    ['log-failed'],
  );
});

t.test('folder names are safe on every system', async (t) => {
  const address = parseAddress('127.0.0.1:50001');
  for (const name of ['???', '..', ' . ', 'CON', 'nul.txt', ''])
    t.equal(serverFolderName(name, address), '127.0.0.1_50001');
  t.equal(serverFolderName('../../Café: 1\\2.', address), 'Café 12');
  t.equal(serverFolderName('', parseAddress('[::1]:2')), '[--1]_2');
});

t.test("callwords are heard in others' lines, and ignored players are not heard at all", async (t) => {
  const { visit, server } = await scriptedVisit();
  const heard = [];
  visit.court.events.on('callword', ({ text }) => heard.push(text));
  visit.court.logs.callwords = [' ada ', ''];
  visit.court.ignored.add(2);
  server.send(
    icFrame('Well, ADA?') +
      icFrame('Ada here', { charId: 0 }) +
      icFrame('Ada!', { charId: 2 }) +
      icFrame('No'),
  );
  t.strictSame(heard, ['Well, ADA?']);
  t.strictSame(
    visit.court.logs.ic.map(({ text }) => text),
    ['Well, ADA?', 'Ada here', 'No'],
  );
});

t.test("an iniswap with no showname is logged under the slot's name, as the chatbox shows it", async (t) => {
  const { visit, server } = await scriptedVisit();
  const written = [];
  visit.court.events.on('icEntry', (entry) => written.push(icRecord(entry)));
  server.send(icFrame('Hi', { character: 'Mask' }));
  t.match(written, [/\] Bo \(Mask\): Hi/]);
});

t.test("a newcomer's first line takes the name in their char.ini, and none is lost waiting", async (t) => {
  const [logFolder, listeners] = [t.testdir(), []];
  let ini = 'pending';
  const library = {
    ...emptyLibrary(),
    text: ({ key }) => (key.includes('/Bo/') ? ini : key.includes('/Cy/') ? 'pending' : 'missing'),
    subscribe: (listener) => (listeners.push(listener), () => undefined),
  };
  const { visit, server, clock } = await scriptedVisit({ logFolder, library });
  server.send(`${icFrame('Hi')}CT#Eve#yo#%${icFrame('Bye', { character: 'Cy', charId: 2 })}`);
  clock.advance(200);
  ini = { text: '[Options]\nshowname = Boris' };
  for (const listener of listeners) listener();
  t.equal(visit.court.logs.ic[0].showname, 'Boris');
  await visit.close();
  const text = await readFile(join(logFolder, `${visit.fileStem}.log`), 'utf8');
  t.match(text, /Boris \(Bo\): Hi\r\n.*Eve: yo\r\n.*Cy: Bye/);
});

t.test('a char.ini that never comes holds no line back from the disk', async (t) => {
  const logFolder = t.testdir();
  const library = { ...emptyLibrary(), text: () => 'pending' };
  const { visit, server, clock } = await scriptedVisit({ logFolder, library });
  server.send(`${icFrame('Hi')}CT#Eve#yo#%`);
  clock.advance(300);
  const written = () => readFile(join(logFolder, `${visit.fileStem}.log`), 'utf8').catch(() => '');
  while (!(await written()).includes('yo')) await sleep(10);
  t.match(await written(), /Bo: Hi\r\n.*Eve: yo/);
  await visit.close();
});

t.test('a log that another copy began in the same second is left to it', async (t) => {
  const logFolder = t.testdir();
  const { visit, server } = await scriptedVisit({ logFolder });
  const stem = join(logFolder, visit.fileStem);
  await mkdir(dirname(stem), { recursive: true });
  await writeFile(`${stem}.log`, 'theirs');
  server.send('CT#Eve#yo#%');
  await visit.close();
  t.equal(await readFile(`${stem}.log`, 'utf8'), 'theirs');
  t.match(await readFile(`${stem} (2).log`, 'utf8'), 'Eve: yo');
});

t.test('the log tells the trial: banners, penalties, verdicts and moves', async (t) => {
  const logFolder = t.testdir();
  const { visit, server, clock } = await scriptedVisit({ logFolder });
  server.send(`RT#testimony1#%RT#testimony1#1#%RT#testimony2#%HP#1#8#%${icFrame('No!')}`);
  clock.advance(1000);
  server.send('HP#2#10#%HP#1#11#%HP#1#9#%');
  clock.advance(1000);
  t.equal(visit.court.logs.ic.at(-1).text, 'The defence recovers: 8 to 9', 'with no packet after it');
  server.send('RT#judgeruling#0#%RT#judgeruling#1#%RT#recess#%');
  // An area's own bars are no penalties, whether they come after the word of the move or before it.
  server.send('PU#7#3#1#%HP#1#3#%HP#2#4#%BN#hall#%');
  clock.advance(1000);
  server.send('HP#1#9#%HP#2#10#%BN#hall#%PU#7#3#0#%HP#2#5#%');
  await visit.close();
  const text = await readFile(join(logFolder, `${visit.fileStem}.log`), 'utf8');
  t.strictSame(
    text
      .replace(/^\[.* GMT\] /gm, '')
      .split('\r\n')
      .slice(1, -1),
    [
      'The court records: Witness testimony',
      'The court records: Cross-examination',
      'The court records: Penalty for the defence: 10 to 8',
      'Bo: No!',
      'The court records: The defence recovers: 8 to 9',
      'The court records: Verdict: not guilty',
      'The court records: Verdict: guilty',
      'The court records: Banner: recess',
      'The court records: Area: Court',
      'The court records: Area: Lobby',
      'The court records: Penalty for the prosecution: 10 to 5',
    ],
  );
});

t.test(
  'every kind of line names a player as the stage does, even if their char.ini comes late',
  async (t) => {
    const listeners = [];
    let ini = 'pending';
    const library = {
      ...emptyLibrary(),
      text: ({ key }) => (key.includes('/Bo/') ? ini : 'missing'),
      subscribe: (listener) => (listeners.push(listener), () => undefined),
    };
    const { visit, server } = await scriptedVisit({ library });
    server.send(`MC#a.opus#1#%${icFrame('', { shout: { kind: 'holdit', file: '' } })}`);
    ini = { text: '[Options]\nshowname = Countess\n[Shouts]\nholdit_message = Halt!' };
    for (const listener of listeners) listener();
    server.send(
      `MC#~stop.mp3#1#%MC#b.opus#1#Typed#%${icFrame('', { shout: { kind: 'custom', file: 'Aha.gif' } })}`,
    );
    visit.court.stage.settings = { ...visit.court.stage.settings, customShownames: false };
    server.send('MC#c.opus#1#Typed#%');
    t.strictSame(
      visit.court.logs.ic.map(({ showname, text }) => `${showname} ${text}`),
      [
        'Countess a.opus',
        'Countess Halt!',
        'Countess ~stop.mp3',
        'Typed b.opus',
        'Countess Aha',
        'Countess c.opus',
      ],
    );
  },
);
