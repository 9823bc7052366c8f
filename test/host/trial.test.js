import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parseDemo } from '#assize/content/demo';
import { PRACTICE_FOLDER } from '#assize/host/host';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { winTrial } from '../support/trial.js';
import { FloorView } from './support.js';

const SCRIPT = readFileSync(join(PRACTICE_FOLDER, 'trial.toml'), 'utf8');

async function hostWith(t, script) {
  const trial = join(await scratch(t, { 'trial.toml': script }), 'trial.toml');
  return quietHost(t, { settings: { areas: [{ name: 'Court', trial }, { name: 'Lobby' }] } });
}

const counsel = async (t) => TestClient.join((await hostWith(t, `pace = 0\n${SCRIPT}`)).address, 'Vesper');
const castLines = (packets) =>
  packets.filter((raw) => raw.startsWith('MS#') && raw.split('#')[3] !== 'Vesper');

t.test('the trial can be won, and the shipped demo is that playthrough', async (t) => {
  const winner = await counsel(t);
  await winTrial(winner);
  t.has(
    winner.received.findLast(({ type }) => type === 'RT'),
    { name: 'judgeruling', variant: 0 },
  );
  const demo = parseDemo(readFileSync(join(PRACTICE_FOLDER, 'trial.demo'), 'utf8'));
  t.same(castLines(demo.packets), castLines(winner.received.map(({ raw }) => raw)));
  t.match(await winner.command('/switch Pilfer'), /taken/);
  await winner.command('/area Lobby');
  await winner.command('/area Court');
  await winner.drain();
  t.equal(
    winner.received.filter(({ raw }) => raw.includes('Order!')).length,
    1,
    'it does not start again unasked',
  );
});

t.test('wrong evidence costs penalty, down to a guilty verdict, and /trial starts afresh', async (t) => {
  const client = await counsel(t);
  const objection = { shout: { kind: 'objection', file: '' } };
  await client.hear('I have a lawyer');
  client.send({ type: 'PE', item: { name: 'Mine', description: '', image: '' } });
  client.say('Ready.');
  await client.hear('At nine');
  await client.hear('At nine');
  client.say('No!', objection);
  await client.hear('It takes both');
  for (const left of [7, 4, 1, 0]) {
    await client.hear('At nine');
    client.say('This!', { ...objection, evidence: 1 });
    t.equal((await client.next('HP', ({ value }) => value < 10)).value, left);
  }
  t.equal((await client.next('RT', ({ name }) => name === 'judgeruling')).variant, 1);
  await client.drain();
  client.send({ type: 'CT', name: 'V', text: '/trial' });
  await client.hear('Order!');
  t.has(await client.next('HP'), { bar: 'defense', value: 10 });
  t.equal((await client.next('LE')).items.at(-1).name, 'Mine', "a player's own evidence is kept");
});

t.test('the cast stand and speak on the floor', async (t) => {
  const client = await counsel(t);
  const view = await FloorView.of(client);
  const bots = [...view.room.units.values()].filter(({ kind }) => kind === 'bot');
  t.same(bots.map(({ name }) => name).sort(), ['Clover', 'Corvin', 'Judge Tawny', 'Pilfer']);
  view.speech.length = 0;
  client.send({ type: 'CT', name: 'V', text: '/trial' });
  await view.until(() => view.speech.some(({ text }) => text.startsWith('Order!')));
});

t.test('a slip in the script stops the host from starting', async (t) => {
  await t.rejects(
    hostWith(t, SCRIPT.replace('answer = "Lantern"', 'answer = "Lamp"')),
    /answer: no evidence is named "Lamp"/,
  );
});
