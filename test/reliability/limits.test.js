import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import t from 'tap';
import { ZipFile } from 'yazl';
import { textRef, sfxRef, spriteRef } from '#assize/content/asset-names';
import { openDropped } from '#assize/screens/pages/settings/dropped';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { inCourt } from '../support/courtroom.js';
import { scratch } from '../support/files.js';
import { apng, png } from '../support/pictures.js';
import { countCalls, deliver, lineOf, MIB, mockServer, packet, speak, times, toastTexts } from './support.js';

/** Far below what taking any of these inputs whole would cost. */
const CAP = { calls: 3_000_000, bytes: 120 * MIB };
const callsSince = await countCalls(t);

async function withinCaps(t, name, work) {
  await callsSince();
  const resident = process.memoryUsage.rss();
  let peak = resident;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  const sampler = setInterval(sample, 5);
  const result = await work().finally(() => clearInterval(sampler));
  const spent = { bytes: sample() - resident, calls: await callsSince() };
  t.ok(spent.calls > 0 && spent.calls < CAP.calls && spent.bytes < CAP.bytes, `${name}: within the caps`, {
    spent,
  });
  return result;
}

async function seated(t, options) {
  const server = await mockServer(t, options);
  const court = await inCourt(t, { address: server.address, character: 'C0' });
  await speak(court, 'Ready');
  return { ...court, server, visit: court.context.visit };
}

t.test('a frame over 8 MiB ends the connection with the reason, and the client comes back', async (t) => {
  const court = await seated(t);
  court.server.send('x'.repeat(8 * MIB + 1));
  await withinCaps(t, 'frame', () => court.app.until(/more than 8 MiB/));
  await court.app.until(() => court.visit.link.online && court.visit.court.session.charId === 0);
  await speak(court, 'Back');
});

t.test('a frame just under 8 MiB is cut or skipped, whatever it holds', async (t) => {
  const court = await seated(t);
  const { app, server, visit } = court;
  t.capture(console, 'error');
  const long = 'x'.repeat(8 * MIB - 500);
  const frames = {
    text: lineOf(1, long),
    character: lineOf(1, 'Hello', { character: long }),
    ooc: packet('CT', ['Bo', long]),
    background: packet('BN', [long]),
    entries: `LE${'#'.repeat(long.length)}#%`,
  };
  for (const [name, frame] of Object.entries(frames))
    await withinCaps(t, name, () => deliver(court, server, frame));
  t.equal(visit.court.session.background.length, 32_769);
  t.match(toastTexts(app), [/skipped: LE: more than 100000 fields/]);
  await deliver(court, server, times(2100, (id) => `PR#${id}#0#%`).join(''));
  t.equal(visit.court.session.players.size, 2000);
  await speak(court, 'Still here');
});

t.test('a line of 16,000 characters is laid out only as far as it is read', async (t) => {
  const court = await seated(t);
  const words = times(4000, (index) => (index * 7919).toString(36))
    .join(' ')
    .slice(0, 16_000);
  for (const text of ['a`b`'.repeat(4000), words]) {
    court.visit.court.playback.clear();
    await withinCaps(t, text.slice(0, 8), () => deliver(court, court.server, lineOf(1, text)));
  }
  const row = () => court.app.find(/^C1: 0 /).label;
  t.equal(row().length, 3001);
  court.app.click('Show all');
  t.equal(row(), `C1: ${words}`);
});

t.test('files past their limits are refused with the reason, and the rest still load', async (t) => {
  const claims = (bytes) => (response) => response.writeHead(200, { 'content-length': bytes }).write('x');
  const wide = png();
  wide.writeUInt32BE(8193, 16);
  wide.writeUInt32BE(8192, 20);
  const site = await assetServer(t, {
    'characters/A/heavy.png': claims(128 * MIB + 1),
    'characters/A/wide.png': wide,
    'characters/A/long.png': apng(
      1,
      1,
      times(10_001, () => ({ paint: [0, 0, 0, 255] })),
    ),
    'characters/A/fine.png': png(),
    'sounds/general/loud.opus': claims(256 * MIB + 1),
    'big.ini': claims(4 * MIB + 1),
  });
  const { library } = (await seated(t, { assets: site.origin })).visit.court;
  const sprite = (name) => spriteRef('A', name, 'idle');
  await library.load(sprite('none'));
  const refusals = [
    [sprite('heavy'), /128 MiB/],
    [sprite('wide'), /8192/],
    [sprite('long'), /10,?000/],
    [sfxRef({ name: 'assize', subtheme: '' }, 'loud'), /256 MiB/],
    [textRef('big.ini'), /4 MiB/],
  ];
  for (const [ref, reason] of refusals) {
    await withinCaps(t, reason.source, () => library.load(ref));
    t.match(library.missing().find((it) => it.ref.key === ref.key)?.reason, reason);
  }
  t.ok(await library.load(sprite('fine')));
});

t.test('a zip entry over 256 MiB is refused unread', async (t) => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.alloc(MIB), 'sounds/general/loud.opus');
  zip.end();
  const bytes = await buffer(zip.outputStream);
  bytes.writeUInt32LE(256 * MIB + 1, bytes.lastIndexOf('PK\x01\x02') + 24);
  const mounts = [join(await scratch(t, { 'pack.zip': bytes }), 'pack.zip')];
  const { library } = await openLibrary(t, undefined, { mounts });
  await withinCaps(t, 'zip', () => library.load(sfxRef({ name: 'assize', subtheme: '' }, 'loud')));
  t.match(library.missing(), [{ reason: /256 MiB/ }]);
});

t.test('a demo over 512 MiB is refused unread', async (t) => {
  const { app } = await seated(t);
  const path = join(await scratch(t), 'huge.demo');
  await writeFile(path, 'SC#Ada#%');
  await truncate(path, 512 * MIB + 1);
  await withinCaps(t, 'demo', () => openDropped(app.services, path));
  t.ok(await app.until(/512 MiB/));
});
