import { mock } from 'node:test';
import t from 'tap';
import { TICK_MS } from '#assize/room/model';
import { quietHost, TestClient } from '../support/host.js';

t.test("the jury's vote plays the verdict banner on every client", async (t) => {
  const { address } = await quietHost(t);
  mock.timers.enable({ apis: ['setInterval'] });
  t.teardown(() => mock.timers.reset());
  const [juror, onlooker] = [await TestClient.join(address, 'Vesper'), await TestClient.join(address)];
  t.match(await juror.command('/jury'), /Only this area's CMs/);
  await juror.command('/pos jud');
  await juror.command('/jury');
  await juror.answerTo({ type: 'FLOOR', payload: JSON.stringify({ type: 'walk', x: 2, y: 4 }) });
  mock.timers.tick(70 * TICK_MS);
  t.has(await onlooker.next('RT'), { name: 'judgeruling', variant: 1 });
  t.ok(await onlooker.next('CT', ({ text }) => text.includes('1 guilty, 0 not guilty')));
});

t.test('players who cannot see the floor vote by command', async (t) => {
  const { address } = await quietHost(t);
  mock.timers.enable({ apis: ['setInterval'] });
  t.teardown(() => mock.timers.reset());
  const clients = [];
  for (const name of ['Vesper', 'Marlow', 'Clover', undefined])
    clients.push(await TestClient.join(address, name));
  const [first, second, third, onlooker] = clients;
  await first.command('/cm');
  await first.command('/jury');
  t.match(await first.command('/vote maybe'), /Usage: \/vote/);
  await first.command('/vote not-guilty');
  await second.command('/vote Not Guilty');
  await third.command('/vote guilty');
  await onlooker.command('/vote guilty');
  mock.timers.tick(70 * TICK_MS);
  t.ok(await third.next('CT', ({ text }) => text.startsWith('You stand on a "guilty" plate')));
  t.ok(await onlooker.next('CT', ({ text }) => text.startsWith('Pick a character')));
  t.has(await onlooker.next('RT'), { name: 'judgeruling', variant: 0 });
  t.ok(await onlooker.next('CT', ({ text }) => text.includes('1 guilty, 2 not guilty')));
});

t.test('a vote counts when its plates are full, and a muted or uninvited player has none', async (t) => {
  const characters = Array.from({ length: 10 }, (_, index) => `Juror ${index}`);
  const { address } = await quietHost(t, { settings: { characters, moderator_password: 'x' } });
  mock.timers.enable({ apis: ['setInterval'] });
  t.teardown(() => mock.timers.reset());
  const jurors = [];
  for (const name of characters) jurors.push(await TestClient.join(address, name));
  const [mod, muted, uninvited] = jurors.splice(0, 3);
  for (const client of [mod, muted, uninvited, ...jurors]) await client.command('/area Great Hall');
  for (const line of ['/login x', '/cm', '/spectatable']) await mod.command(line);
  for (const client of [muted, uninvited]) await client.command('/vote not-guilty');
  mock.timers.tick(40 * TICK_MS);
  await muted.next('CT', ({ text }) => text.startsWith('You stand on'));
  for (const line of [`/mute ${muted.id}`, `/uninvite ${uninvited.id}`, '/jury']) await mod.command(line);
  t.match(await muted.command('/vote not-guilty'), /muted/);
  t.match(await uninvited.command('/vote not-guilty'), /Only invited/);
  for (const juror of jurors) await juror.command('/vote guilty');
  mock.timers.tick(70 * TICK_MS);
  t.match((await mod.next('CT', ({ text }) => text.includes('decided'))).text, '7 guilty, 0 not guilty');
});
