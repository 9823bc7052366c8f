import t from 'tap';
import { QUIET, quietHost, TestClient } from '../support/host.js';
import { until } from '../support/until.js';

/** The area of each player, as this client's list has it. */
function listOf({ received }) {
  const list = new Map();
  for (const { type, playerId, present, field, value } of received) {
    if (type === 'PR' && present === list.has(playerId)) throw new Error(`Told twice of ${playerId}`);
    if (type === 'PU' && !list.has(playerId)) throw new Error(`An update came before ${playerId} did`);
    if (type === 'PR' && present) list.set(playerId, undefined);
    if (type === 'PR' && !present) list.delete(playerId);
    if (type === 'PU' && field === 'area') list.set(playerId, value);
  }
  return JSON.stringify([...list].sort(([a], [b]) => a - b));
}

await t.test(
  'a crowded server gathers changes to its lists, and every client ends with the same',
  async (t) => {
    const limits = { ...QUIET.limits, connections_per_address: 200 };
    const { address } = await quietHost(t, { settings: { max_players: 200, limits } });
    const clients = await Promise.all(Array.from({ length: 130 }, () => TestClient.join(address)));
    await until(() => clients.every((client) => JSON.parse(listOf(client)).length === 130));
    const [watcher, mover] = clients;
    const before = watcher.received.length;
    mover.send('MC#Lobby#-1#%MC#Great Hall#-1#%'.repeat(10));
    await mover.drain();
    t.match(listOf(mover), `[${mover.id},"2"]`, 'a player is told at once where they are');
    await watcher.next('ARUP', ({ column, values }) => column === 'players' && values[2] === '1');
    t.equal(
      watcher.received.slice(before).filter(({ type }) => type === 'PU').length,
      1,
      '20 moves, one update',
    );

    await Promise.all(clients.splice(-20).map((client) => client.close()));
    clients.push(...(await Promise.all(Array.from({ length: 10 }, () => TestClient.join(address)))));
    const truth = clients.map(({ id }) => [id, id === mover.id ? '2' : '0']).sort(([a], [b]) => a - b);
    await until(() => clients.every((client) => listOf(client) === JSON.stringify(truth)));
    t.pass('all agree');
  },
);
