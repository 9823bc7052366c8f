import { subscribe } from 'node:diagnostics_channel';
import { mock } from 'node:test';
import t from 'tap';
import { TICK_MS } from '#assize/room/model';
import { quietHost, TestClient } from '../support/host.js';
import { FloorView } from './support.js';

t.test('a floor ticks only while something happens on it', async (t) => {
  mock.timers.enable({ apis: ['setInterval'] });
  let ticks = 0;
  subscribe('assize:tick', () => ticks++);
  const client = await TestClient.join((await quietHost(t)).address, 'Vesper');
  const ticksIn = async (periods) => {
    ticks = 0;
    await client.drain();
    for (let period = 0; period < periods; period++) mock.timers.tick(TICK_MS);
    return ticks;
  };
  client.say('I walk to my bench.');
  t.ok(await ticksIn(60));
  t.equal(await ticksIn(60), 0);
  client.say('Nobody sees a bubble.');
  t.equal(await ticksIn(60), 0);

  const view = await FloorView.of(client);
  client.say('Now somebody does.');
  await view.until(() => view.speech.length > 0);
  const { y } = view.me;
  for (let step = 0; step < 3; step++) view.send({ type: 'step', facing: 0 });
  await client.drain();
  mock.timers.tick(TICK_MS);
  await view.until(() => view.me.y !== y);
  t.equal(view.me.y, y - 1, 'waking a floor walks nobody faster');
});
