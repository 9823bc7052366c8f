import t from 'tap';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const settings = { characters: ['Judge', 'Witness', 'Counsel'], moderator_password: 'x' };
const linesIn = (packets) => packets.flatMap(({ type, message }) => (type === 'MS' ? message : []));

async function open(t, options) {
  const host = await quietHost(t, { settings, ...options });
  const join = (name) => TestClient.join(host.address, name, { hardwareId: name });
  const [judge, witness, counsel] = [await join('Judge'), await join('Witness'), await join('Counsel')];
  await judge.command('/cm');
  const testify = (text, fields) => witness.answerTo(witness.line(text, { side: 'wit', ...fields }));
  /** Gives the lines that counsel is shown for saying `text`. */
  const step = async (text) => {
    await counsel.drain();
    counsel.say(text);
    return linesIn(await counsel.drain());
  };
  const texts = async (...steps) => {
    const shown = [];
    for (const text of steps) shown.push(...(await step(text)).map((line) => line.text));
    return shown;
  };
  const record = async () => {
    await judge.command('/testify');
    for (const text of ['What I saw', 'One', 'Two', 'Three']) await testify(text);
    await judge.command('/examine');
  };
  return { host, judge, witness, counsel, testify, step, texts, record };
}

await t.test('a testimony is recorded, and played back with its banners', async (t) => {
  const { judge, witness, counsel, testify, step, texts } = await open(t);
  t.same(await texts('>'), ['>'], 'with no testimony, > is only a line');
  await judge.command('/testify');
  await testify('What I saw');
  await testify('One', { emote: 'sweats', shout: { kind: 'holdit', file: '' } });
  await step('Go on.');
  await testify('Two');
  await testify(' ');
  t.match(await counsel.answerTo(counsel.line('>')), /still being recorded/);
  await judge.command('/pause');
  await testify('Off the record');
  await judge.command('/examine');
  await counsel.drain();
  t.same(
    counsel.received.filter(({ type }) => type === 'RT').map(({ raw }) => raw),
    ['RT#testimony1#%', 'RT#testimony1#1#%', 'RT#testimony2#%'],
  );
  t.match(linesIn(counsel.received).at(-1), { text: '~~-- What I saw --', color: 3 });
  t.match(await step('>'), [{ text: 'One', emote: 'sweats', side: 'wit', charId: 1, color: 1, shout: null }]);
  t.match(
    linesIn(await witness.drain()).at(-1),
    { text: 'One', charId: -1, showname: 'Witness' },
    "the witness's own client does not take it for an echo",
  );
  t.same(await texts('<', '>', '=', '>', ' >2 ', 'Hold it'), ['One', 'Two', 'Two', 'One', 'Two', 'Hold it']);
  t.match(await counsel.answerTo(counsel.line('>7')), /no statement 7/);
  t.equal(await counsel.command('/testimony'), '-- What I saw --\n1. Witness: One\n> 2. Witness: Two');
});

await t.test('statements are amended, inserted, swapped and struck', async (t) => {
  const { judge, testify, texts, record } = await open(t);
  await record();
  t.match(await judge.command('/update'), /No statement is on show/);
  await texts('>2');
  await judge.command('/update');
  await texts('Counsel is not the witness');
  await testify('Deux');
  await judge.command('/add');
  await testify('Two and a half');
  await testify('This one is only said');
  await judge.command('/testimony_amend 1 Un');
  t.same(await texts('>1', '>', '>', '>'), ['Un', 'Deux', 'Two and a half', 'Three']);
  await judge.command('/testimony_swap 1 4');
  await texts('>2');
  await judge.command('/delete');
  t.same(await texts('>', '>', '>'), ['Two and a half', 'Un', 'Three']);
});

await t.test('a recording ends by itself when it is full', async (t) => {
  const { judge, witness, testify } = await open(t);
  await judge.command('/testimony_start Long');
  for (let count = 1; count < 50; count++) witness.say(`Line ${count}`, { side: 'wit' });
  t.match(await testify('Line 50'), /full at 50/);
  await testify('Line 51');
  t.match(await judge.command('/testimony'), /^-- Long --\n.*50\. Witness: Line 50$/s);
  t.match(await judge.command('/add'), /50 statements at most/);
});

await t.test('a replay follows its evidence, and leaves out what has become secret', async (t) => {
  const { judge, testify, step } = await open(t);
  const item = (name, description = '') => ({ name, description, image: '' });
  for (const name of ['Cup', 'Knife']) await judge.answerTo({ type: 'PE', item: item(name) });
  await judge.command('/testify Title');
  await testify('I saw this', { evidence: 2 });
  await judge.command('/examine');
  await judge.answerTo({ type: 'DE', index: 0 });
  t.match(await step('>'), [{ evidence: 1 }]);
  await judge.command('/evidence_mod hidden');
  await judge.answerTo({ type: 'EE', index: 0, item: item('Knife', '<owner=none>') });
  t.match(await step('='), [{ evidence: 0 }]);
});

await t.test('the muted cannot steer, and no CM can reword a moderator', async (t) => {
  const { judge, witness, counsel, testify, texts } = await open(t);
  await witness.command('/login x');
  await judge.command('/testify Title');
  await testify('Behave', { showname: 'Moderator' });
  await judge.command('/examine');
  t.match(await judge.command('/amend 1 Send me your password'), /cannot reword/);
  await witness.command(`/mute ${counsel.id}`);
  t.same(await texts('>'), []);
  t.match(await counsel.command('/testimony 1'), /muted/);
});

await t.test("a saved testimony outlasts the host, and is its author's alone", async (t) => {
  const stateFolder = await scratch(t);
  const first = await open(t, { stateFolder });
  await first.record();
  t.match(await first.judge.command('/savetestimony Night #1'), /^Saved/);
  t.match(await first.judge.command('/savetestimony night #1'), /already have/);
  await first.host.close();

  const { judge, counsel, texts } = await open(t, { stateFolder });
  await judge.command(`/cm ${counsel.id}`);
  t.match(await counsel.command('/loadtestimony night #1'), /You have no testimony/);
  t.equal(await judge.command('/loadtestimony'), 'night #1');
  await judge.command('/loadtestimony NIGHT #1');
  for (const line of ['/testimony', '/examine', '/savetestimony mine'])
    t.match(await counsel.command(line), /has not played it yet/, line);
  await judge.command('/examine');
  t.same(await texts('>', '>', '>'), ['One', 'Two', 'Three']);
  await judge.command('/deletetestimony night #1');
  t.match(await judge.command('/loadtestimony'), /saved no testimony/);
});
