import { once } from 'node:events';
import { createServer } from 'node:http';
import t from 'tap';
import { WebSocketServer } from 'ws';
import { webSocketDial } from '#assize/net/game-socket';
import { hardwareIdFor, readMachineId } from '#assize/net/hardware-id';
import { Network } from '#assize/net/network';
import { parseAddress } from '#assize/net/server-address';
import { fetchServerList, parseServerList } from '#assize/net/server-list';

t.test('addresses as people paste them', async (t) => {
  const cases = {
    ' Example.org:50001\n': 'ws://example.org:50001',
    'example.org : 50001': 'ws://example.org:50001',
    '<WSS://example.org/ao>': 'wss://example.org:443/ao',
    'ws://example.org:80/': 'ws://example.org:80',
    'https://example.org:2096': 'wss://example.org:2096',
    '[::1]:50001': 'ws://[::1]:50001',
    '2001:db8::1': 'ws://[2001:db8::1]:80',
    'http://web.example/client.html?mode=join&connect=wss://example.org:2096': 'wss://example.org:2096',
  };
  for (const [pasted, url] of Object.entries(cases)) t.equal(parseAddress(pasted).url, url);
  for (const bad of ['', 'a:99999', 'a:0', 'a:port', 'ftp://a:1', 'two words:1', 'me:secret@a:1']) {
    t.throws(() => parseAddress(bad), { name: 'AddressError' }, bad);
  }
});

t.test('the server list keeps TCP-only entries and leaves out junk', async (t) => {
  const entry = { name: '???', ip: '127.0.0.1', port: 27016, players: 0 };
  const entries = [entry, { ...entry, ws_port: 50001 }, { ip: '::1', ws_port: 1, wss_port: '2' }];
  const body = JSON.stringify([...entries, null, { ip: 'a b', ws_port: 1 }, { ip: 'a' }]);
  const master = createServer((request, response) => response.end(request.url === '/servers' ? body : ''));
  await once(master.listen(0, '127.0.0.1'), 'listening');
  const network = new Network({ proxy: { mode: 'none' } });
  t.teardown(() => network.close().then(() => master.close()));
  const list = await fetchServerList(network, `http://127.0.0.1:${master.address().port}`);
  t.strictSame(list[0], {
    name: '???',
    description: '',
    players: 0,
    address: null,
    location: '127.0.0.1:27016',
    tcpLocation: '127.0.0.1:27016',
    reach: 'any',
  });
  t.strictSame(
    list.slice(1).map(({ address }) => address.url),
    ['ws://127.0.0.1:50001', 'wss://[::1]:2'],
  );
  t.throws(() => parseServerList('<html>'), /not JSON/);
});

t.test('the hardware id is steady for a server and differs between servers', async (t) => {
  const machine = await readMachineId();
  t.not(machine, '');
  t.equal(hardwareIdFor(machine, 'a.example'), hardwareIdFor(machine, 'A.example.'));
  t.not(hardwareIdFor(machine, 'a.example'), hardwareIdFor(machine, 'b.example'));
  t.not(hardwareIdFor(machine, 'a.example'), hardwareIdFor('another', 'a.example'));
});

t.test('the socket carries text both ways, and refuses a frame over 8 MiB', async (t) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  server.on('connection', (peer) => {
    peer.on('error', () => undefined);
    peer.on('message', (data) =>
      [`${data}!`, 'x'.repeat(8 * 1024 * 1024 + 1)].forEach((text) => peer.send(text)),
    );
  });
  const network = new Network({ proxy: { mode: 'none' } });
  t.teardown(() => network.close().then(() => server.close()));
  const frames = [];
  const error = await new Promise((closed) => {
    const dial = webSocketDial(network, `ws://127.0.0.1:${server.address().port}`, 'any');
    const socket = dial({ opened: () => socket.send('é🎉'), frame: (text) => frames.push(text), closed });
  });
  t.strictSame(frames, ['é🎉!']);
  t.match(error, /more than 8 MiB/);
});
