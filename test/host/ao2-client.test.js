import t from 'tap';
import { quietHost, TestClient } from '../support/host.js';

t.test("an area's music comes after its ambience, on joining and on moving", async (t) => {
  const client = await TestClient.join((await quietHost(t)).address);
  const channels = async () => (await client.drain()).flatMap((it) => (it.type === 'MC' ? it.channel : []));
  t.strictSame(await channels(), [1, 0]);
  client.send('MC#Lobby#-1#%');
  t.strictSame(await channels(), [1, 0]);
});

for (const command of ['kick ID', 'ban ID 1h']) {
  t.test(`after /${command}, a player whose client does not answer the close is gone at once`, async (t) => {
    const { address } = await quietHost(t, { settings: { moderator_password: 'kettle' } });
    const [moderator, target] = [await TestClient.join(address), await TestClient.join(address, 'Vesper')];
    await moderator.command('/login kettle');
    target.socket.pause();
    moderator.send({ type: 'CT', name: 'Mod', text: `/${command.replace('ID', target.id)} Enough` });
    await moderator.next('CT', ({ text }) => /kicked|banned/.test(text));
    t.ok(
      (await moderator.drain()).some((it) => it.type === 'PR' && it.playerId === target.id && !it.present),
    );
    target.socket.resume();
    await target.closed;
    t.match(target.received.at(-1), { reason: /Enough/ });
  });
}

t.test('a showname of spaces and the space that opens an additive line are relayed', async (t) => {
  const client = await TestClient.join((await quietHost(t)).address, 'Vesper');
  client.say(' World.', { showname: '  ', additive: true });
  t.has(await client.hear('World'), { showname: ' ', text: ' World.' });
});
