// Plays the practice trial on the real host, at its real pace, and writes it to practice/trial.demo.
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DemoWriter } from '#assize/content/demo-writer';
import { startHost } from '#assize/host/host';
import { TestClient } from '../../test/support/host.js';
import { winTrial } from '../../test/support/trial.js';

const host = await startHost({ port: 0 });
const client = await TestClient.join(host.address);
await client.drain();

// The asset address is left out: it names a port that closes with this script.
const writer = new DemoWriter();
const opening = client.received.filter(({ type }) => type !== 'ASS');
let demo = opening.map(({ raw }) => writer.add(raw, performance.now())).join('');
client.socket.on('message', (data) => (demo += writer.add(data.toString(), performance.now())));

await client.pick('Vesper');
await winTrial(client, ({ text }) => sleep(text.length * 46 + 1400));
await client.drain();
await writeFile(new URL('../practice/trial.demo', import.meta.url), demo);
await host.close();
