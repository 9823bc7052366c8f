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
