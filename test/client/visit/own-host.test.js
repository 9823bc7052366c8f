import t from 'tap';
import { Network } from '#assize/net/network';
import { parseAddress } from '#assize/net/server-address';
import { createVisit } from '#assize/client/visit/visit';
import { quietHost } from '../../support/host.js';
import { emptyLibrary } from '../../support/visit.js';

t.test('a visit joins our own host over a real socket, speaks and moves', async (t) => {
  const host = await quietHost(t);
  const network = new Network({ proxy: { mode: 'none' } });
  const library = emptyLibrary();
  const visit = await createVisit({
    address: parseAddress(host.address),
    name: '',
    reach: 'any',
    network,
    library,
  });
  t.teardown(() => visit.close().then(() => network.close()));
  const next = (name) => new Promise((resolve) => visit.court.events.on(name, resolve));

  visit.link.connect();
  await next('joined');
  t.equal(visit.court.session.dialect.family, 'Assize');
  t.match(library.origins, [/^http:\/\/127\.0\.0\.1:/]);
  visit.seat.choose(0);
  await next('character');
  const text = '#1: 5% of $8 & café 🎉';
  visit.speech.say({ text });
  t.strictSame(await next('delivery'), { text, delivered: true });
  t.equal(visit.court.logs.ic.at(-1).text, text);
  visit.seat.move('Great Hall');
  t.equal((await next('area')).name, 'Great Hall');
});
