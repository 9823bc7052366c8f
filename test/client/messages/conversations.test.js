import t from 'tap';
import { Conversations } from '#assize/client/messages/conversations';
import { reply } from '#assize/client/messages/reply';
import { peopleOf } from '#assize/client/visit/people';
import { scriptedVisit } from '../../support/visit.js';

const LISTED = 'PR#3#0#%PU#3#0#Bob#%PU#3#1#Bo#%';
const SEATS = 'CharsCheck#-1#-1#0#%';
const said = (text, name = 'Server') => `CT#${name}#${text}#1#%`;
const roll = (id) =>
  said(`People in this area: 2\r\n=== Lobby ===\r\n[LOB]: [2 users][IDLE]\r\n[7] Ada\r\n[${id}] Bo`);

/** In a conversation with Bo. `answer` gives the server's reply to each OOC line. */
async function talking(software, company, answer) {
  const { visit, server, clock } = await scriptedVisit({ software });
  const conversations = new Conversations(visit);
  server.replies.CT = ({ text }) => answer(text);
  server.send(company);
  conversations.open(peopleOf(visit.court.session).find(({ character }) => character === 'Bo'));
  const conversation = conversations.current;
  const send = async (text) => {
    let done = false;
    void reply(visit, conversation, text).then(() => (done = true));
    while (!done) {
      clock.advance(100);
      await new Promise(setImmediate);
    }
    return conversation.lines.at(-1);
  };
  const messages = () => server.got('CT').flatMap(({ text }) => text.match(/^\/pm .*/) ?? []);
  return { server, conversations, conversation, send, messages };
}

const FAMILIES = {
  akashi: [said('PM sent to 3. Message: Hi'), said('Message from Bob (3): Yes: (no)')],
  'KFO-Server': [
    said('📤PM sent to [3] Bo. Message: Hi'),
    said('📨PM from Bob (ID: 3) in Lobby (Bo): Yes: (no)'),
  ],
  Nyathena: [said('Hi', '[PM → [3] Bob] Ada'), said('Yes: (no)', '[PM] [UID 3] Bob')],
};

for (const [software, [receipt, answer]] of Object.entries(FAMILIES)) {
  t.test(`on ${software}, only a receipt makes a line sent`, async (t) => {
    const replies = [said('Somebody rolled a 6.') + receipt, said('No.'), receipt.replace(/#1#%$/, '#0#%')];
    const { server, conversation, send } = await talking(software, LISTED, () => replies.shift());
    t.has(await send('Hi'), { fate: 'sent' }, 'even behind other news');
    t.has(await send('Hello?'), { fate: 'failed', reason: 'No.' });
    t.has(await send('Hi'), { fate: 'failed' }, 'a player cannot write one');
    server.send(answer);
    t.has(conversation.lines.at(-1), { fate: 'received', text: 'Yes: (no)' });
    t.equal(conversation.unread, 1);
  });
}

t.test('a dropped connection ends a conversation, since ids change hands meanwhile', async (t) => {
  const { server, send, messages } = await talking('akashi', LISTED, () => '');
  server.hangUp();
  t.has(await send('Secret'), { fate: 'failed' });
  t.same(messages(), []);
});

t.test('with no player list, nothing is sent once the id or the seat has changed hands', async (t) => {
  const changes = {
    'nothing changes': () => undefined,
    'another player arrives': (server) => server.send('CharsCheck#-1#-1#-1#%'.repeat(2)),
    'the character has another id': (_, held) => (held.id = 4),
    'the seat is taken again': (server) => server.send(SEATS),
    'another writes from the id': (server) => server.send(said('PM from Cat (ID: 3) in Lobby (Bo): Hi')),
  };
  const counts = [];
  for (const change of Object.values(changes)) {
    const held = { id: 3 };
    const answer = (text) => (text === '/getarea' ? roll(held.id) : said('PM sent to 3. Message: One'));
    const { server, send, messages } = await talking('tsuserver3', SEATS, answer);
    await send('One');
    server.send(said('PM from Bob (ID: 3) in Lobby (Bo): Go on'));
    change(server, held);
    await send('Two');
    counts.push(messages().length);
  }
  t.same(counts, [2, 2, 1, 1, 1], Object.keys(changes).join('; '));
});

t.test('Athena confirms nothing, and gets no sign that would cut the message short', async (t) => {
  const answer = (text) => (text === '/players' ? said('\nPlayers\n----------\n[3] Bo\n') : '');
  const { server, conversations, send, messages } = await talking('Athena', SEATS, answer);
  t.has(await send('#1 at 5%'), { fate: 'unconfirmed' });
  t.same(messages(), ['/pm 3 ＃1 at 5％']);
  server.send(said('Who am I?', '[PM] Bob'));
  t.notOk(conversations.all[0].answerable, 'a name alone is nobody to answer');
});
