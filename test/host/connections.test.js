import { once } from 'node:events';
import { mock } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import t from 'tap';
import { quietHost, TestClient } from '../support/host.js';

/** A host on a fake clock, with a CM who has locked the Lobby and someone outside it. */
async function lockedLobby(t, socket) {
  mock.timers.enable({ apis: ['setTimeout'] });
  t.teardown(() => mock.timers.reset());
  const { address } = await quietHost(t);
  const other = await TestClient.join(address, 'Marlow');
  const cm = await TestClient.join(address, 'Vesper', { hardwareId: 'cm', socket });
  for (const line of ['/area Lobby', '/cm', '/lock']) await cm.command(line);
  const pass = async (seconds) => {
    for (let left = seconds; left > 0; left -= 1) {
      mock.timers.tick(1000);
      await other.drain();
      await turn();
    }
  };
  return { address, cm, other, pass, again: () => TestClient.join(address, undefined, { hardwareId: 'cm' }) };
}
const left = (watcher, { id }) =>
  watcher.received.some(({ type, playerId, present }) => type === 'PR' && playerId === id && !present);
const DEAD = { autoPong: false };

t.test('a dead peer is found within a minute, and its seat and lock are held for five more', async (t) => {
  const { cm, other, pass } = await lockedLobby(t, DEAD);
  await pass(59);
  t.ok(left(other, cm));
  await pass(280);
  t.match(await other.command('/area Lobby'), /locked/);
  await pass(20);
  t.match(await other.command('/area Lobby'), /now in Lobby/);
  t.match(await other.command('/cm'), /is now a CM/);
});

t.test('a quiet peer that answers pings stays', async (t) => {
  const { cm, pass } = await lockedLobby(t);
  await pass(180);
  t.match(await cm.command('/getarea'), /CM/);
});

t.test('a returning player takes over their dead session', async (t) => {
  const { cm, other, pass, again } = await lockedLobby(t, DEAD);
  const joining = again();
  await once(cm.socket, 'ping');
  await pass(4);
  const back = await joining;
  await back.pick('Vesper');
  t.match(await back.command('/area Lobby'), /is back as CM/);
  t.equal(back.characters[back.charId], 'Vesper');
  await pass(310);
  t.match(await other.command('/area Lobby'), /locked/, 'the hold does not run out under them');
});

t.test('two live windows on one machine both work', async (t) => {
  const { cm, pass, again } = await lockedLobby(t);
  const second = await again();
  await pass(10);
  t.match(await cm.command('/getarea'), /CM/);
  t.match(await second.command('/getarea'), /Courtroom/);
});

t.test('nobody takes a held seat, and a guest who drops is still invited', async (t) => {
  const { address, cm, other } = await lockedLobby(t);
  const enter = () => TestClient.join(address, 'Clover', { hardwareId: 'guest' });
  let guest = await enter();
  await cm.command(`/invite ${guest.id}`);
  // The client closes with 1001 when it gives up on a server that it can no longer hear.
  cm.socket.close(1001);
  guest.socket.terminate();
  for (const client of [cm, guest]) {
    await other.next('PR', ({ playerId, present }) => playerId === client.id && !present);
  }
  guest = await enter();
  t.match(await guest.command('/area Lobby'), /now in Lobby/);
  t.match(await guest.command('/cm'), /Only this area's CMs/);
});
