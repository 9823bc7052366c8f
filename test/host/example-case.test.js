import t from 'tap';
import { CONTRADICTIONS, hurriedExample } from '../support/example.js';
import { quietHost, TestClient } from '../support/host.js';
import { hurryTicks, type, typed } from '../support/investigation.js';

hurryTicks();

const record = (client) => client.received.findLast((it) => it.type === 'LE').items.map(({ name }) => name);

async function playing(t) {
  const { value } = await hurriedExample();
  const { address } = await quietHost(t, { production: { value, inis: new Map() } });
  const client = await TestClient.join(address, 'Vesper');
  await client.hear("We're a team");
  return client;
}

const pairedWith = (client, name) => ({
  pair: { charId: client.characters.indexOf(name), speakerBehind: false },
});

t.test('The Missing Gavel is won with plain AO2 packets', async (t) => {
  const client = await playing(t);
  client.say('Partners.', pairedWith(client, 'Clover'));
  t.match((await client.hear('Partners.')).partner, {
    character: 'Clover',
    emote: 'happy',
    offset: { x: 22 },
  });
  await client.hear('To stand alone');
  client.say('Alone again.');
  await client.next('CT', ({ text }) => text.includes('Windowsill'));
  t.same(record(client), ['Black Quill', 'Complaint']);

  const finds = async (command, clue) => {
    type(client, command);
    await client.hear(`Found: ${clue}`);
  };
  await typed(client, '/go lane', /without a warrant/);
  await finds('/talk tawny last night', 'Warrant');
  await finds('/search windowsill', 'Walnut Shell');
  await typed(client, '/go lane', /roast nuts/);
  await typed(client, '/search tree', /need a long hook/);
  await finds('/search cement', 'Cement Photo');
  await finds('/show pilfer shell', 'Sales Slate');
  await typed(client, '/hint', /take the umbrella/);
  await typed(client, '/go chambers', /Three floors up/);
  await typed(client, '/search coat stand', /You now hold: umbrella/);
  await typed(client, '/go lane', /roast nuts/);
  await finds('/search tree', 'Gavel');
  await client.hear('Read the');
  client.say('Ready.');

  const firsts = { 'Cement Photo': ['At midnight'], 'Sales Slate': ['Plenty of people', 'no motive'] };
  for (const [, words, answer] of CONTRADICTIONS) {
    const before = firsts[answer] ?? [];
    // A testimony is first heard through.
    if (before.length > 0) for (const statement of [...before, words]) await client.hear(statement);
    for (const statement of before) {
      await client.hear(statement);
      client.say('next');
    }
    await client.hear(words);
    client.say(answer, {
      shout: { kind: 'objection', file: '' },
      evidence: record(client).indexOf(answer) + 1,
    });
  }
  await client.hear('Two cases, two wins');
  t.notMatch(client.received.map(({ raw }) => raw).join('\n'), /Penalty!|Corvin did it/);
});

t.test('a scripted character pairs only with the player whom it has named, on its own side', async (t) => {
  const client = await playing(t);
  client.say('Wrong side.', { ...pairedWith(client, 'Clover'), side: 'pro' });
  t.equal((await client.hear('Wrong side.')).partner, null);
  client.say('Not asked.', { ...pairedWith(client, 'Corvin'), side: 'wit' });
  t.equal((await client.hear('Not asked.')).partner, null);
});
