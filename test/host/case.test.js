import { join } from 'node:path';
import t from 'tap';
import { allLines } from '#assize/case/edit';
import { readCase } from '#assize/case/file';
import { SOUP_CASE } from '../support/case.js';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const value = readCase(SOUP_CASE);
const idOf = (says) => allLines(value).find(({ line }) => line.says === says).line.id;
const last = (client, wanted) => client.received.findLast(({ type }) => type === wanted);
const record = (client) => last(client, 'LE').items.map(({ name }) => name);
const heard = (client) => client.received.map(({ raw }) => raw).join('\n');

async function rehearsing(t, character, options) {
  const host = await quietHost(t, { production: { value, inis: new Map(), ...options } });
  return TestClient.join(host.address, character);
}

function object(client, name) {
  client.say(name, { shout: { kind: 'objection', file: '' }, evidence: record(client).indexOf(name) + 1 });
}

t.test('a hosted case is won, and its briefs and secrets reach only their role', async (t) => {
  const trial = join(await scratch(t, { 'case.toml': SOUP_CASE }), 'case.toml');
  const { address } = await quietHost(t, { settings: { areas: [{ name: 'Court', trial }] } });
  const counsel = await TestClient.join(address, 'Vesper');
  for (const text of ['I own no salt', 'Search me', 'I own no salt']) await counsel.hear(text);
  const other = await TestClient.join(address, 'Marlow');
  await other.command('/pos def');
  await other.command('/cm');
  t.same([record(counsel), record(other)], [['Menu', 'Ladle'], ['Menu']]);

  counsel.say('next');
  await counsel.hear('Search me');
  counsel.say('Do.', { shout: { kind: 'holdit', file: '' } });
  await counsel.hear('I own no salt');
  object(counsel, 'Salt');
  await counsel.hear('I never stirred');
  await counsel.hear('I never stirred');
  await other.drain();
  t.notMatch(heard(other), /Ladle/);
  object(counsel, 'Ladle');
  await other.hear('Well done, Vesper.');
  t.same(record(other), ['Menu', 'Ladle', 'Salt']);
  t.notMatch(heard(other), /hush/);
  t.same(heard(counsel).match(/hush[^#]*/g), ['hush: trust the ladle']);
});

t.test('a rehearsal starts at any line, with the court as it stands there', async (t) => {
  const client = await rehearsing(t, 'Vesper', { from: idOf('Never ever.') });
  t.equal((await client.next('MS')).message.text, 'Never ever.');
  await client.hear('I never stirred');
  t.same([last(client, 'BN').background, last(client, 'MC').track], ['lobby', 'Overture.opus']);
  t.same(record(client), ['Menu', 'Ladle', 'Salt']);
  object(client, 'Ladle');
  await client.hear('Well done');
});

t.test('in another role, the player is prompted and the counsel is played for them', async (t) => {
  const cook = await rehearsing(t, 'Pilfer', { role: 'Cook', from: idOf('I never stirred.') });
  for (const [line, reply] of [
    ['I never stirred.', 'a'],
    ['I never stirred.', 'b'],
    ['Never ever.', 'c'],
    ['I never stirred.', 'd'],
  ]) {
    t.equal((await cook.next('CT', ({ text }) => text.startsWith('Your line'))).text, `Your line: ${line}`);
    t.notMatch(heard(cook), /Ladle/);
    cook.say(reply);
  }
  const { evidence } = await cook.hear('You did!');
  t.equal(record(cook)[evidence - 1], 'Ladle');
  await cook.hear('Well done, Vesper.');
  t.same([...new Set(heard(cook).match(/hush[^#&]*/g))].sort(), ['hush diary', 'hush: you salted it']);
});
