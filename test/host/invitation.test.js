import { once } from 'node:events';
import t from 'tap';
import { quietHost, TestClient } from '../support/host.js';

const invitation = 'k7pm-x2qa-9fhd-w4tz';
const assetUrlOf = (client) => client.received.findLast(({ type }) => type === 'ASS')?.url;

/** As Assize does, before the handshake. */
async function joinInvited(address) {
  const client = new TestClient(address);
  await once(client.socket, 'open');
  client.send(`PW#${invitation}#%HI#guest#%ID#AO2#2.11.0#%RC#%RM#%RD#%`);
  await client.next('DONE');
  return client;
}

t.test('a stranger hears nothing, is seen by nobody, and fetches nothing', async (t) => {
  const { address } = await quietHost(t, { settings: { invitation } });
  const guest = await joinInvited(address);
  const stranger = await TestClient.join(address);
  t.match((await stranger.next('BB')).text, /by invitation/);
  await guest.drain();
  await guest.command('a private word');
  stranger.send('CC#0#0#x#%MC#Lobby#0#%ZZ#help#%FLOOR#{"type":"watch"}#%RM#%RD#%');
  stranger.say('Hello');
  t.match(await stranger.command('/getareas'), /not the invitation/);
  t.same(await guest.drain(), []);
  t.notMatch(
    stranger.received.map(({ raw }) => raw).join(),
    /private word|Great Hall|\.opus|ASS#|PV#|PR#|LE#/,
  );

  const web = address.replace('ws', 'http');
  for (const path of ['', 'characters.json', 'characters/Vesper/char.ini']) {
    t.equal((await fetch(`${web}/base/${path}`)).status, 404);
    t.equal((await fetch(assetUrlOf(guest) + path)).status, 200);
  }
  for (let guess = 0; guess < 4; guess++) stranger.send({ type: 'PW', password: `guess ${guess}` });
  t.match((await stranger.next('KK')).reason, /not the invitation/);
});

for (const [way, packet] of Object.entries({
  'the password box': { type: 'PW', password: invitation },
  'the box, retyped loosely': { type: 'PW', password: ' K7PM X2QA 9fhdw4tz ' },
  'the box, with the whole address': { type: 'PW', password: `ws://192.0.2.1:27016/#${invitation}` },
  OOC: { type: 'CT', name: 'Sam', text: `/pw ${invitation}` },
})) {
  t.test(`a stock client is let in through ${way}`, async (t) => {
    const { address } = await quietHost(t, { settings: { invitation } });
    const client = await TestClient.join(address);
    client.send(packet);
    await client.pick('Vesper');
    t.same((await client.next('FA')).areas, ['Courtroom', 'Lobby', 'Great Hall']);
    t.match((await client.next('FM')).raw, '.opus');
    t.match(assetUrlOf(client), /\/\w{24}\/base\/$/);
    client.say('I am in.');
    await client.hear('I am in.');
  });
}

t.test('the invitation reaches no player and no log, even when a guest pastes it', async (t) => {
  const lines = [];
  const { address } = await quietHost(t, { settings: { invitation }, log: (line) => lines.push(line) });
  const guest = await joinInvited(address);
  t.equal(
    await guest.command(`Come to ws://192.0.2.1:1/#${invitation.toUpperCase()}`),
    'Come to ws://192.0.2.1:1/#***',
  );
  guest.send({ type: 'ZZ', reason: invitation, playerId: -1 });
  await guest.drain();
  t.match(lines.join(), '***');
  t.notMatch([...lines, ...guest.received.map(({ raw }) => raw)].join(), /k7pm/i);
});
