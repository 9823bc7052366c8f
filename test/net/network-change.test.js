import t from 'tap';
import { onNetworkChange } from '#assize/net/network-change';

t.test('it tells of sleep and of new addresses, once each', async (t) => {
  let [now, addresses, changes] = [0, '10.0.0.2', 0];
  const timers = t.capture(globalThis, 'setInterval', () => ({ unref() {} }));
  t.capture(Date, 'now', () => now);
  onNetworkChange(
    () => changes++,
    () => addresses,
  );
  const [look, every] = timers()[0].args;
  const after = (ms) => {
    now += ms;
    look();
    return changes;
  };
  t.same([after(every), after(3_600_000), after(every)], [0, 1, 1]);
  addresses = '192.168.1.7';
  t.same([after(every), after(every)], [2, 2]);
});
