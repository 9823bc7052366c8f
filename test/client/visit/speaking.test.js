import t from 'tap';
import { emptyLibrary, icFrame, scriptedVisit } from '../../support/visit.js';

function type(visit, text) {
  visit.speech.edit({ text });
  visit.speech.send();
}

t.test('a line stays in the input until its echo, and Enter twice sends it once', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  type(visit, 'Hello');
  visit.speech.send();
  t.equal(visit.speech.draft.text, 'Hello');
  clock.advance(5000);
  t.equal(visit.speech.draft.text, '');
  t.strictSame(
    server.received.map(({ type }) => type),
    ['MS'],
  );
});

t.test('typing on before the echo makes a second line', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  type(visit, 'One.');
  type(visit, 'One.Two.');
  clock.advance(5000);
  t.strictSame(
    server.got('MS').map(({ request }) => request.text),
    ['One.', 'Two.'],
  );
  t.equal(visit.speech.draft.text, '');
});

t.test('text typed afresh before the echo is left whole', async (t) => {
  const { visit, clock } = await scriptedVisit();
  type(visit, 'No');
  for (const text of ['', 'Nothing']) visit.speech.edit({ text });
  clock.advance(1000);
  t.equal(visit.speech.draft.text, 'Nothing');
});

t.test("a first line waits for the speaker's char.ini, but not for ever", async (t) => {
  for (const [file, emote] of [
    [{ text: '[Emotions]\n1=A#-#calm#0#' }, 'calm'],
    ['pending', 'normal'],
  ]) {
    const listeners = [];
    const library = {
      ...emptyLibrary(),
      text: () => 'pending',
      subscribe: (listener) => listeners.push(listener),
    };
    const { visit, server, clock } = await scriptedVisit({ library });
    type(visit, 'Hello');
    clock.advance(500);
    library.text = () => file;
    for (const listener of listeners) listener();
    clock.advance(5000);
    t.strictSame(
      server.got('MS').map(({ request }) => request.emote),
      [emote],
    );
  }
});

t.test('a dropped line is reported and kept', async (t) => {
  for (const told of ['', 'No blankposts.']) {
    const { visit, server, clock, notices } = await scriptedVisit();
    server.replies.MS = () => told && `CT#Host#${told}#1#%`;
    type(visit, 'Hello');
    clock.advance(1000);
    t.strictSame(notices, [{ kind: 'dropped', text: 'Hello', told }]);
    t.strictSame([visit.speech.draft.text, visit.speech.sending], ['Hello', false]);
  }
});

t.test("a line that lost a race with another player's is sent again after the gap", async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit({ software: 'tsuserver3' });
  const echo = server.replies.MS;
  server.replies.MS = () => {
    server.replies.MS = echo;
    return icFrame('x'.repeat(20));
  };
  type(visit, 'Hello');
  clock.advance(5000);
  const [first, second] = server.got('MS');
  t.ok(second.at - first.at > 100 + 60 * 20);
  t.strictSame([notices, visit.speech.draft.text, server.got('MS').length], [[], '', 2]);
});

t.test('a known refusal is told before sending, and the player may insist', async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit();
  type(visit, 'x'.repeat(300));
  t.strictSame([server.received, notices], [[], [{ kind: 'not-sent', reason: 'too-long' }]]);
  visit.speech.send();
  clock.advance(1000);
  t.equal(visit.speech.draft.text, '');
});

t.test('a line in flight when the connection drops is kept', async (t) => {
  const { visit, server, notices } = await scriptedVisit();
  type(visit, 'Hello');
  server.hangUp();
  t.strictSame([notices, visit.speech.draft.text], [[{ kind: 'unconfirmed', text: 'Hello' }], 'Hello']);
});

t.test('evidence is followed when the list shifts, and an edit never lands on a changed item', async (t) => {
  const { visit, server, notices } = await scriptedVisit();
  server.send('LE#A&&#B&&#C&&#%');
  const [, b, c] = visit.court.session.evidence;
  visit.speech.edit({ evidence: b.index });
  server.send('LE#B&&#C&new&#%');
  t.equal(visit.speech.draft.evidence, 0);
  t.ok(visit.actions.deleteEvidence(b));
  t.notOk(visit.actions.editEvidence(c, b));
  t.match(server.received, [{ type: 'DE', index: 0 }]);
  t.strictSame(notices, [{ kind: 'evidence-conflict', name: 'C' }]);
});

t.test('akashi gets a password only after its prompt, and no other line in its place', async (t) => {
  for (const [answer, lines] of [
    ['Entering login prompt.', ['/login', 'kettle', 'Hi']],
    ['You are already logged in!', ['/login', 'Hi']],
  ]) {
    const { visit, server, clock } = await scriptedVisit();
    server.replies.CT = ({ text }) => (text === '/login' ? `CT#Host#${answer}#1#%` : '');
    visit.ooc.run(['/login kettle', 'Hi']);
    clock.advance(5000);
    t.strictSame(
      server.got('CT').map(({ text }) => text),
      lines,
    );
  }
});

t.test('a macro is queued whole or not at all', async (t) => {
  const { visit, server, notices } = await scriptedVisit();
  t.notOk(visit.ooc.run(Array.from({ length: 33 }, () => '/roll')));
  t.strictSame([server.received, notices], [[], [{ kind: 'not-sent', reason: 'queue-full' }]]);
});

t.test('a showname that the server would refuse is cut, and the player hears of it once', async (t) => {
  const { visit, server, clock, notices } = await scriptedVisit({ software: 'tsuserver3' });
  visit.speech.edit({ showname: 'Countess of Lovelace' });
  for (const text of ['One', 'Two']) {
    type(visit, text);
    clock.advance(2000);
  }
  t.equal(server.got('MS').length, 2);
  t.strictSame(notices, [{ kind: 'showname-cut', name: 'Countess of Lov' }]);
});

t.test("the char.ini's showname is sent, and left off where the area forbids it", async (t) => {
  const ini = { text: '[Options]\nshowname = Countess' };
  const { visit, server, clock, notices } = await scriptedVisit({
    library: { ...emptyLibrary(), text: () => ini },
  });
  const relay = server.replies.MS;
  server.replies.MS = (packet) =>
    packet.request.showname === '' ? relay(packet) : 'CT#Host#Shownames are not allowed in this area!#1#%';
  for (const text of ['One', 'Two']) {
    type(visit, text);
    clock.advance(5000);
  }
  t.strictSame([visit.speech.draft.text, notices], ['', []]);
  server.replies.MS = relay;
  server.send('PU#7#3#1#%');
  type(visit, 'Three');
  clock.advance(5000);
  t.strictSame(
    server.got('MS').map(({ request }) => `${request.showname}: ${request.text}`),
    ['Countess: One', ': One', ': Two', 'Countess: Three'],
  );
});
