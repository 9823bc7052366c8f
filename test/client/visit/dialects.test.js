import t from 'tap';
import { managedAreas } from '#assize/client/visit/commands/cm-seat';
import { sanctionForm } from '#assize/client/visit/commands/sanctions';
import { runTool } from '#assize/client/visit/commands/tools';
import { dialectOf, DIALECTS } from '#assize/protocol/dialects/list';
import { icFrame, scriptedVisit } from '../../support/visit.js';

const echo = ({ name, text }) => `CT#${name}#${text}#0#%`;
const texts = (server, type) => server.got(type).map(({ text, request }) => text ?? request.text);
const reasons = (notices) => notices.map(({ kind, reason }) => reason ?? kind);

function mostWithin(packets, ms) {
  return Math.max(
    ...packets.map((first) => packets.filter(({ at }) => at >= first.at && at < first.at + ms).length),
  );
}

t.test('each family is known by its name and version', async (t) => {
  const ids = [
    'Nyathena#v1',
    'Athena#v1',
    'tsuservercc#1.6',
    'tsuserver3#3.3',
    'akashi fans#Ferris-AO v0.2.0',
    'Other#1',
  ];
  t.same(
    ids.map((id) => dialectOf(...id.split('#')).family),
    ['Nyathena', 'Athena', 'tsuserverCC', 'tsuserver3', 'Ferris-AO', 'unknown'],
  );
});

t.test(
  'an unknown server gets no faster a pace than any family, and only commands that all of them know',
  async (t) => {
    const unknown = dialectOf('Other');
    for (const { family, rates, tools } of DIALECTS.filter(({ family }) => family !== 'Assize')) {
      for (const [kind, { count, ms }] of Object.entries(rates)) {
        const own = unknown.rates[kind];
        t.ok(own.count * Math.ceil(ms / own.ms) <= count, `${family} ${kind}`);
      }
      t.same(
        Object.keys(unknown.tools).filter((tool) => !(tool in tools)),
        [],
      );
    }
  },
);

for (const software of ['Nyathena', 'Other']) {
  t.test(`a burst of chat stays within Nyathena's limits on ${software}`, async (t) => {
    const { visit, server, clock } = await scriptedVisit({ software });
    server.replies.CT = echo;
    for (let line = 0; line < 25; line++)
      t.ok(visit.ooc.say(`o${line}`) && visit.speech.say({ text: `i${line}` }));
    clock.advance(120_000);
    const chat = [...server.got('CT'), ...server.got('MS')];
    t.equal(chat.length, 50);
    t.ok(
      mostWithin(server.got('CT'), 1000) <= 4 &&
        mostWithin(chat, 10_000) < 20 &&
        mostWithin(server.received, 2000) < 20,
    );
  });
}

t.test('on Nyathena, spectating asks for no character, and the music stops by a category', async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit({ software: 'Nyathena' });
  server.replies.CT = () => 'PV#0#CID#-1#%DONE#%';
  server.replies.MC = () => 'MC#~stop.mp3#0#%';
  visit.actions.stopMusic();
  visit.seat.choose(-1);
  clock.advance(3000);
  t.same([texts(server, 'CT'), server.got('CC'), notices], [['/charselect'], [], []]);
  t.equal(visit.court.session.charId, -1);
  t.equal(server.got('MC')[0].name, '==Songs==');
});

t.test('music that is sent before the end of the handshake plays', async (t) => {
  const { visit, server, clock } = await scriptedVisit({ software: 'Nyathena' });
  server.replies.RD = () => 'MC#a.opus#-1#Server#1#0#0#%DONE#%';
  server.hangUp();
  clock.advance(3000);
  t.equal(visit.court.session.track, 'a.opus');
});

t.test(
  'a server that keeps a side is asked for the new one first, and its word moves the control',
  async (t) => {
    const { visit, server, clock } = await scriptedVisit({ software: 'Nyathena' });
    server.replies.CT = ({ text }) => `CT#Server#Position changed to: ${text.slice(5)}#1#%`;
    for (const side of ['def', 'def', 'pro']) visit.speech.say({ text: `${visit.speech.queued}`, side });
    clock.advance(5000);
    t.same(
      server.received.flatMap(({ text, request }) => text ?? request?.side ?? []),
      ['def', 'def', '/pos pro', 'pro'],
    );
    visit.ooc.say('/pos jud');
    clock.advance(1000);
    t.equal(visit.speech.side, 'jud');
  },
);

t.test('the side control follows a server that puts a line elsewhere', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  server.replies.MS = ({ request }) => icFrame(request.text, { ...request, side: 'wit' });
  visit.speech.edit({ text: 'Hello', side: 'def' });
  visit.speech.send();
  clock.advance(1000);
  t.equal(visit.speech.side, 'wit');
});

t.test(
  'what Nyathena would drop is refused, with the text kept, and a showname is cut by bytes',
  async (t) => {
    const { visit, server, clock, notices } = await scriptedVisit({ software: 'Nyathena' });
    const send = (change) => {
      visit.speech.edit(change);
      visit.speech.send();
      clock.advance(2000);
      return visit.speech.draft.text;
    };
    t.equal(send({ text: 'Grey', color: 10 }), 'Grey');
    t.equal(send({ text: 'Once', color: 9 }), '');
    t.equal(send({ text: 'Once' }), 'Once');
    send({ text: '' });
    send({ text: '' });
    send({ text: 'Named', showname: '証'.repeat(11) });
    t.same(reasons(notices), ['color', 'repeat', 'repeat', 'showname-cut']);
    t.same(texts(server, 'MS'), ['Once', ' ', 'Named']);
    t.equal(server.got('MS').at(-1).request.showname, '証'.repeat(10));
  },
);

t.test('the default OOC name is one that the server takes, and a typed one is checked', async (t) => {
  const { visit, server, notices } = await scriptedVisit({ software: 'KFO-Server' });
  const names = ['ada (young)', 'Zoë', '成歩堂', '2 (3)'].map((name) => {
    server.send(`SC#${name}#%`);
    return visit.ooc.speaker;
  });
  t.same(names, ['ada young', 'Zoe', 'Player 7', 'Player 7']);
  visit.ooc.name = 'Zoë';
  t.notOk(visit.ooc.say('Hello'));
  t.same(reasons(notices), ['ooc-name-signs']);
});

t.test(
  'an OOC line is followed to its echo, and one that is dropped is reported with the reason',
  async (t) => {
    const { visit, server, clock, notices } = await scriptedVisit({ software: 'Nyathena' });
    server.replies.CT = ({ name, text }) =>
      text === 'Yes' ? `CT#[7] ${name}#Yes#0#%` : 'CT#Bo#No#0#%CT#Server#Wait.#1#%';
    const fates = Promise.all(['Yes', 'Maybe', '/roll'].map((text) => visit.ooc.deliver(text)));
    clock.advance(5000);
    t.same(
      (await fates).map(({ delivered }) => delivered),
      [true, false, true],
    );
    t.same(notices, [{ kind: 'dropped', text: 'Maybe', told: 'Wait.' }]);
  },
);

t.test('a move, track or banner that the server ignores is reported', async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit();
  server.replies.MC = () => 'CT#Server#Locked.#1#%';
  server.replies.HP = () => 'HP#1#3#%';
  for (const act of [
    () => visit.seat.move('Court'),
    () => visit.actions.playTrack('a.opus'),
    () => visit.actions.showBanner('guilty'),
    () => visit.actions.setPenalty('defense', 3),
  ]) {
    act();
    clock.advance(2000);
  }
  t.same(
    notices.map(({ kind, told }) => `${kind} ${told}`),
    ['no-effect Locked.', 'no-effect Locked.', 'no-effect '],
  );
});

t.test(
  'a long line goes in additive parts when sent again, and what did not arrive stays in the input',
  async (t) => {
    const { visit, server, clock, notices } = await scriptedVisit();
    const text = ['a', 'b', 'c'].map((letter) => letter.repeat(200)).join(' ');
    server.replies.MS = ({ request }) => (request.text.includes('c') ? '' : icFrame(request.text, request));
    visit.speech.edit({ text, shout: { kind: 'objection', file: '' } });
    for (let press = 0; press < 3; press++) visit.speech.send();
    clock.advance(5000);
    t.same(
      server
        .got('MS')
        .map(({ request }) => [request.text.slice(0, 2), request.additive, request.shout !== null]),
      [
        ['aa', false, true],
        [' b', true, false],
        [' c', true, false],
      ],
    );
    t.same(reasons(notices), ['too-long', 'dropped']);
    t.match(visit.speech.draft, { text: 'c'.repeat(200), additive: false });
  },
);

t.test('a part of a long OOC line is never a command', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  server.replies.CT = echo;
  const text = `${'a'.repeat(250)} /uncm now`;
  t.same([visit.ooc.say(text), visit.ooc.say(text)], [false, true]);
  clock.advance(5000);
  t.same(texts(server, 'CT'), ['a'.repeat(250), '… /uncm now']);
});

t.test('on Athena, a refused move is not believed, and the CM is known without an id', async (t) => {
  const { visit, server, clock } = await scriptedVisit({ software: 'Athena' });
  server.replies.MC = () => 'CT#Server#You are not invited to that area.#1#%CT#Server#Moved to Court.#1#%';
  visit.seat.move('Court');
  clock.advance(2000);
  t.equal(visit.court.session.area, 0);
  server.send('CT#Server#You were moved to Court.#1#%ARUP#2#Bo (7)#Bo (7)#%');
  t.same([visit.court.session.area, managedAreas(visit.court.session)], [1, []]);
  server.send('ARUP#2#FREE#Bo (7), Ada (3)#%');
  t.equal(managedAreas(visit.court.session).length, 1);
});

t.test('an unknown server is offered no kick, ban or lock', async (t) => {
  const { visit } = await scriptedVisit({ software: 'Other' });
  t.equal(sanctionForm(visit.court.session), undefined);
  t.notOk(runTool(visit, 'lock'));
});
