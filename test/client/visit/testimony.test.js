import t from 'tap';
import { Recorder } from '#assize/client/visit/testimony/recorder';
import { readStatements } from '#assize/protocol/dialects/recorder-words';
import { notice, scriptedCourt } from '../../support/scripted-case.js';
import { icFrame } from '../../support/visit.js';

const wordsIn = ({ testimony }) => testimony.statements.map(({ words }) => words);

/** A testimony given by hand, in which the judge interrupts. */
async function toldByHand(software) {
  const court = await scriptedCourt(software);
  court.server.send(icFrame('~~-- That night --') + 'RT#testimony1#%' + icFrame('I left at ~nine~ sharp.'));
  court.server.send(
    icFrame('Go on.', { character: 'Cy', side: 'jud' }) + icFrame(' ') + icFrame('It rained.'),
  );
  court.server.send('RT#testimony2#%');
  return court;
}

t.test('statements are numbered, and followed, on a server with no recorder', async (t) => {
  const { visit, server } = await toldByHand('Unheard-of');
  t.same([visit.testimony.title, wordsIn(visit)], ['That night', ['I left at nine sharp.', 'It rained.']]);
  server.send(icFrame('I left at nine sharp.', { color: 1 }) + icFrame('I was pressed to say this.'));
  t.equal(visit.testimony.at, 1);
  server.send(icFrame('I left at ten sharp.', { color: 1 }) + icFrame('A dog barked.', { color: 1 }));
  t.same(wordsIn(visit), ['I left at ten sharp.', 'A dog barked.', 'It rained.']);
  t.same(server.received, [], 'following sends nothing');
  server.send('RT#testimony1#%');
  t.same(wordsIn(visit), []);
});

t.test('without a recorder, the statements are said again as the witness', async (t) => {
  const { visit, server, settled } = await toldByHand('Unheard-of');
  const recorder = new Recorder(visit);
  t.ok(await settled(recorder.goTo(2)));
  t.has(server.got('MS').at(-1).request, { character: 'Bo', side: 'wit', color: 1, text: 'It rained.' });
  t.ok(await settled(recorder.amend(2, 'Snow fell.')));
  t.ok(await settled(recorder.insert(1, 'I left at nine again.')));
  t.same(wordsIn(visit), ['I left at nine sharp.', 'I left at nine again.', 'Snow fell.']);
  t.ok(await settled(recorder.remove(1)));
  t.same([wordsIn(visit).length, server.got('CT'), visit.speech.folder], [2, [], 'Ada']);
});

t.test('the recorder’s list is believed only if it is of this testimony', async (t) => {
  const { visit, server, settled } = await toldByHand('akashi');
  const recorder = new Recorder(visit);
  server.replies.CT = () => notice('[1]Last week’s words.\n');
  await settled(recorder.refresh());
  t.same([visit.testimony.recorded, wordsIn(visit).length], [false, 2]);
  server.replies.CT = () =>
    notice('Somebody arrived.') + notice('[1]I left at nine sharp.\n[2]Go on.\n[3]It rained.\n');
  await settled(recorder.refresh());
  t.same([visit.testimony.recorded, wordsIn(visit)[2]], [true, 'It rained.']);
  t.same(recorder.changes, { amend: false, insert: false, remove: false }, 'only a CM can change it');

  server.send(notice('Message from Bo (3): I have amended statement 1.'));
  t.notOk(visit.testimony.stale, 'a player cannot make the room ask for the list');
  server.send('LE#Ladle&<owner=def>&a.png#%');
  visit.speech.edit({ side: 'def' });
  await settled(recorder.goTo(3));
  await settled(visit.ooc.deliver('/about'));
  t.equal(server.got('MS').at(-1).request.text, '>3');
  t.ok(
    server.got('CT').some(({ text }) => text === '/pos def'),
    'stepping costs no hidden evidence',
  );
});

t.test('each family’s list is read', async (t) => {
  for (const list of [
    '[1]One: a.\n[2]Two.\n',
    'Use > IC to progress.\n-- Title --\n  1) Cook: One: a.\n >2) Cook: Two.',
    'Testimony: Title\r\n1: One: a.\r\n2: Two.',
    '-- Title --\n> 1. Cook: One: a.\n2. Cook: Two.',
  ])
    t.same(readStatements(list), ['One: a.', 'Two.']);
  t.same(readStatements('[0] Ada\n[3] Bo'), []);
});

t.test('a witness with no sprite is known by name, wherever the server puts the line', async (t) => {
  const { visit, server } = await scriptedCourt('KFO-Server');
  const named = (showname, text) => icFrame(text, { emote: '', side: 'pro', showname });
  server.send('RT#testimony1#%' + named('Cook', 'One.') + named('Judge', 'Go on.') + named('Cook', 'Two.'));
  t.same(wordsIn(visit), ['One.', 'Two.']);
});
