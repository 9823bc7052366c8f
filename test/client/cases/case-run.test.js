import t from 'tap';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { SHED_CASE, SOUP_CASE } from '../../support/case.js';
import { notice, scriptedRun } from '../../support/scripted-case.js';
import { icFrame } from '../../support/visit.js';

const casePlayed = (lines, cast = '"Cy", "Stranger"') => `cast = [${cast}]\n[[scenes]]\nlines = [${lines}]`;
const lineOf = (who, says, more = '') => `{ who = "${who}", says = "${says}"${more} }`;
const requests = (server) => server.got('MS').map(({ request }) => request);

/** `onAdd` is what the server makes of an item that is added. */
function keepEvidence(server, onAdd = (item) => item) {
  const items = [];
  const list = () => encodeServerPacket({ type: 'LE', items });
  server.replies.PE = ({ item }) => items.push(onAdd(item)) && list();
  server.replies.EE = ({ index, item }) => (items[index] = item) && list();
  server.replies.DE = ({ index }) => items.splice(index, 1) && list();
  return items;
}

const tagged = (owner) => (item) => ({ ...item, description: `<owner=${owner}>\n${item.description}` });

t.test('a cue moves on only at its echo, and leaves the player’s own draft alone', async (t) => {
  const lines = [lineOf('Cy', 'One.', ', side = "jud", music = "a.opus"'), lineOf('Cy', 'One.')];
  const { run, server, visit, settled } = await scriptedRun(t, casePlayed(lines), 'Assize');
  visit.speech.edit({ text: 'Mine', flip: true, showname: 'Me' });
  const { draft } = visit.speech;
  server.replies.MS = () => '';
  t.same([await settled(run.send()), run.index], [false, 0]);
  server.replies.MS = ({ request }) => `SP#${request.side}#%${icFrame(request.text, request)}`;
  t.same([await settled(run.send()), run.index], [true, 1]);
  t.equal(server.got('MC').length, 1, 'trying again repeats only the words');
  t.has(requests(server).at(-1), { character: 'Cy', side: 'jud', flip: false, charId: 0 });
  t.same([visit.speech.draft, visit.speech.folder], [draft, 'Ada']);

  const sending = run.send();
  t.equal(await run.send(), false, 'a second press while it waits sends nothing');
  server.replies.MS = () => server.hangUp();
  t.same([await settled(sending), run.index], [false, 1], 'a drop leaves it at the same cue');
});

t.test('an investigation is run as cues, and each clue enters as it is found', async (t) => {
  const { run, server, settled, makeCm, sent } = await scriptedRun(t, SHED_CASE, 'Assize');
  const items = keepEvidence(server);
  makeCm();
  const runTo = async (text) => {
    while (requests(server).at(-1)?.text !== text)
      if (!(await settled(run.send()))) throw new Error(`Stuck before ${text}`);
  };
  await runTo('It smells of soup.');
  t.notMatch(sent(), /clue-/);
  await runTo('Found: clue-key.');
  t.equal(items[requests(server).at(-1).evidence - 1].name, 'clue-key');
  t.notMatch(sent(), /clue-salt/);
  await runTo('Order.');
  t.ok(items.some(({ name }) => name === 'clue-salt'));
});

t.test('a repeated line and a long one get past the server’s rules', async (t) => {
  const long = 'word '.repeat(80).trim();
  const lines = [lineOf('Ada', 'Yes.'), lineOf('Ada', 'Yes.'), lineOf('Ada', long, ', shout = "holdit"')];
  const { run, server, settled } = await scriptedRun(t, casePlayed(lines, '"Ada"'));
  for (let cue = 0; cue < 3; cue++) t.ok(await settled(run.send()));
  const [first, second, ...parts] = requests(server);
  t.same([first.text, second.text], ['Yes.', 'Yes.{}']);
  t.equal(parts.map(({ text }) => text).join(''), long);
  t.same(
    parts.map(({ shout, additive }) => [shout?.kind, additive]),
    [
      ['holdit', false],
      [undefined, true],
    ],
  );
});

t.test('a forbidden voice is named before any line is said', async (t) => {
  for (const [allowed, forbidden] of [
    [['Ada', 'Cy', 'Stranger'], []],
    [['Ada', 'Cy'], ['Stranger']],
    [['Ada'], ['Cy', 'Stranger']],
  ]) {
    const { run, server, settled, notices } = await scriptedRun(t, casePlayed([lineOf('Stranger', 'Boo.')]));
    server.replies.MS = ({ request }) =>
      allowed.includes(request.character) ? icFrame(request.text, request) : '';
    t.equal(await settled(run.send()), forbidden.length === 0);
    t.same([run.voices.forbidden, notices], [forbidden, []]);
    if (forbidden.length === 0) continue;
    t.notOk(requests(server).some(({ text }) => text.trim() !== ''));
    t.ok(await settled(run.send()));
    t.has(requests(server).at(-1), { text: 'Boo.', character: 'Ada', showname: 'Stranger', emote: '' });
  }
});

t.test('a secret goes only to a server that is seen to hide it', async (t) => {
  for (const [why, software, isCm, onAdd, hides] of [
    ['a server that cannot hide', 'Unheard-of', true, tagged('all'), false],
    ['a player who is no CM', 'akashi', false, tagged('all'), false],
    ['a mode that was refused', 'akashi', true, undefined, false],
    ['our own host, refusing', 'Assize', true, tagged('all'), false],
    ['akashi', 'akashi', true, tagged('all'), true],
    ['one that hides all that a CM adds', 'tsuserver3', true, tagged('hidden'), true],
  ]) {
    const { run, server, settled, sent, makeCm } = await scriptedRun(t, SOUP_CASE, software);
    const items = keepEvidence(server, onAdd);
    server.replies.CT = () => notice('Changed evidence mod.');
    if (isCm) makeCm();
    for (let time = 0; time < 2; time++) await settled(run.loadEvidence());
    t.same(
      items.map(({ name }) => name),
      hides ? ['Menu', 'Ladle'] : ['Menu'],
      why,
    );
    t.notMatch(sent(), hides ? /hush|Salt/ : /hush|Salt|Ladle|Crusted/);
    t.notMatch(items[0].description, /hidden/);
    if (hides) t.equal(items[1].description, '<owner=def>\nCrusted white.');
  }
});

t.test(
  'a side gets no secret that another role there may not know, and a jump brings nothing out',
  async (t) => {
    const shared = SOUP_CASE.replace('name = "Corvin"', 'name = "Corvin"\nside = "def"');
    const { run, server, settled, sent, makeCm } = await scriptedRun(t, shared);
    keepEvidence(server, tagged('all'));
    makeCm();
    run.jumpTo(run.order.path.length - 1);
    await settled(run.loadEvidence());
    t.notMatch(sent(), /Ladle|Salt|hush/);
    t.match(sent(), /Menu/);
  },
);

t.test('a brief goes in paced private parts, or not at all', async (t) => {
  const brief = Array.from({ length: 600 }, (_, at) => `hush${at}`).join(' ');
  const text = `[[cast]]\nname = "Cy"\nbrief = """${brief}\n/kick 1"""`;
  const confirm = ({ text }) => notice(`PM sent to 3. Message: ${text.slice(6)}`);
  const briefed = async (software, reply) => {
    const court = await scriptedRun(t, text, software);
    court.server.replies.CT = (packet) => reply(packet, court.server);
    const sent = await court.settled(court.run.brief(court.run.value.cast[0], court.run.cast.company[0]));
    return { sent, lines: court.server.got('CT'), played: court.run.cast.isPlayed('Cy') };
  };

  const { sent, lines, played } = await briefed('akashi', confirm);
  t.ok(sent && played && lines.length > 9);
  t.ok(lines.every(({ text }) => text.startsWith('/pm 3 ') && text.length <= 256));
  t.ok(lines.slice(1).every(({ at }, before) => at - lines[before].at >= 900));
  t.equal(
    lines
      .slice(1)
      .map(({ text }) => text.replace(/^.*?\) /, ''))
      .join(' '),
    `${brief} /kick 1`,
  );

  for (const [why, software, reply] of [
    ['said aloud', 'Unheard-of', (packet) => encodeServerPacket({ ...packet, fromServer: false })],
    ['met with silence by a stranger', 'Unheard-of', () => ''],
    ['refused', 'akashi', () => notice('That user is not recieving PMs.')],
    [
      'its player left, and another took the id',
      'akashi',
      (packet) => `PR#3#1#%PR#3#0#%PU#3#1#Bo#%${confirm(packet)}`,
    ],
  ]) {
    const tried = await briefed(software, reply);
    t.same(
      [tried.sent, tried.played, tried.lines.some(({ text }) => text.includes('hush'))],
      [false, false, false],
      why,
    );
  }
});

t.test('in another area than the trial’s, a cue is sent only at the second try', async (t) => {
  const lines = [lineOf('Ada', 'One.'), lineOf('Ada', 'Two.', ', background = "moon"')];
  const { run, server, visit, clock, settled, told } = await scriptedRun(t, casePlayed(lines, '"Ada"'));
  await settled(run.send());
  visit.seat.move('Court');
  clock.advance(2000);
  t.same([run.elsewhere, await settled(run.send()), requests(server).length], ['Lobby', false, 1]);
  server.replies.CT = () => notice('The background is locked.');
  t.same([await settled(run.send()), run.elsewhere], [true, undefined]);
  t.match(told, [/being run in Lobby/, /without moon. The background is locked/]);
});

t.test('a line pairs with the player of its second role, and names one that nobody plays', async (t) => {
  const lines = [
    lineOf('Ada', 'We two.', ', side = "pro", with = "Bo", behind = true, x = 20'),
    lineOf('Ada', 'Only me.', ', with = "Cy"'),
    lineOf('Ada', 'The end.'),
  ];
  for (const [software, asked] of [
    ['akashi', []],
    ['tsuserver3', ['/pos pro']],
  ]) {
    const { run, server, settled } = await scriptedRun(t, casePlayed(lines, '"Ada", "Bo"'), software);
    t.same(run.unpaired, ['Cy'], 'before the trial');
    t.match(run.voices.pairingAdvice(run.next.line), /Bo must first pair with Ada .* side “pro”/);
    await settled(run.send());
    t.same([run.unpaired, run.voices.pairingAdvice(run.next.line)], [['Cy'], '']);
    await settled(run.send());
    t.same(run.unpaired, []);
    t.same(
      requests(server).map(({ pair, offset }) => [pair, offset.x]),
      [
        [{ charId: 1, speakerBehind: true }, 20],
        [null, 0],
      ],
    );
    t.same(
      server.got('CT').map(({ text }) => text),
      asked,
      'a server that pairs by the side that it was told of is told',
    );
  }
});
