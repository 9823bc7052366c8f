import { createServer } from 'node:net';
import t from 'tap';
import { Network } from '#assize/net/network';
import { listen } from '../support/asset-server.js';
import { getText } from '../support/network.js';

t.test('a station that answers ICY 200 OK is read like any other', async (t) => {
  const station = createServer((socket) =>
    socket.once('data', () => socket.end('ICY 200 OK\r\nicy-name:Court FM\r\n\r\nICY on air')),
  );
  const network = new Network({ proxy: { mode: 'none' } });
  t.teardown(() => network.close());
  const url = `http://127.0.0.1:${await listen(t, station)}/`;
  t.equal(await getText(network, url, { reach: 'any' }), 'ICY on air');
});
