import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import t from 'tap';
import { parseDemo } from '#assize/content/demo';
import { publicPart } from '#assize/content/demo-sharing';
import { openDemoFile } from '#assize/client/replay/demo-file';
import { recordVisit } from '#assize/screens/pages/replay/record-visit';
import { LOCAL_SERVER_FLAG, Recorder } from '#assize/client/replay/recorder';
import { schema } from '#assize/client/settings/schema';
import { said } from '../../support/demo.js';
import { scratch } from '../../support/files.js';
import { scriptedVisit } from '../../support/visit.js';

function record(packets, isLocal = false) {
  let text = '';
  const recorder = new Recorder({ write: (more) => (text += more), isLocalServer: () => isLocal });
  packets.forEach((packet, index) => recorder.hear(packet, 500 + index * 10));
  return { recorder, text };
}

t.test('a recording opens with SC, and leaves out the handshake and what is private', async (t) => {
  const { text } = record([
    'ID#1#akashi#1#%',
    'FL#arup#%',
    'PR#1#0#%',
    'SC#Ada#%',
    'AUTH#1#%',
    'ZZ#IPID 1#%',
    said('Hi'),
  ]);
  t.same(parseDemo(text), {
    packets: ['SC#Ada#%', 'FL#arup#%', 'PR#1#0#%', said('Hi')],
    times: [0, 0, 0, 30],
    skippedLines: [],
    truncated: false,
    shifted: false,
  });
  t.equal(record(['ID#1#akashi#1#%', 'FL#arup#%', 'BD#Banned#%']).text, '');
});

t.test('only an own recording of a local server may name a private address', async (t) => {
  const greeting = [`FL#${LOCAL_SERVER_FLAG}#%`, 'ASS#http://127.0.0.1:9/base/#%', 'SC#Ada#%'];
  const [local, remote] = [record(greeting, true).text, record(greeting, false).text];
  const folder = await scratch(t, {
    'logs/a/local.demo': local,
    'logs/a/remote.demo': remote,
    'sent.demo': local,
  });
  const reachOf = async (path) => (await openDemoFile(join(folder, path), join(folder, 'logs'))).origin.reach;
  t.equal(await reachOf('logs/a/local.demo'), 'any');
  t.equal(await reachOf('logs/a/remote.demo'), 'public');
  t.equal(await reachOf('sent.demo'), 'public');
});

t.test('hours in, a clip still has the cast and the scene', async (t) => {
  const { recorder } = record(['SC#Ada#%', 'BN#hall#%']);
  const MINUTE = 60_000;
  for (let minute = 1; minute <= 200; minute++) recorder.hear(said(`At ${minute}`), minute * MINUTE);
  t.same(recorder.clip(2 * MINUTE, 200.5 * MINUTE), {
    packets: ['SC#Ada#%', 'BN#hall#%', said('At 199'), said('At 200')],
    times: [0, 0, 0.5 * MINUTE, 1.5 * MINUTE],
  });
});

t.test('a visit is written as it happens, without its password', async (t) => {
  const logs = await scratch(t, {});
  const { visit, server, clock } = await scriptedVisit();
  const services = {
    profile: { folders: { logs } },
    settings: { get: (setting) => setting === schema.player.recordDemos },
    network: { reachOf: () => 'any' },
  };
  const recording = recordVisit(visit, services);
  server.send('SC#Ada#%');
  visit.ooc.name = 'Me';
  visit.ooc.login('hunter2');
  clock.advance(5000);
  server.send('CT#Me#/login hunter2#%');
  server.send(said('On the record'));
  await recording.close();
  const text = await readFile(join(logs, `${visit.fileStem}.demo`), 'utf8');
  t.match(text, 'On the record');
  t.notMatch(text, 'hunter2');
  await visit.close();
});

t.test('a clip holds private chat only when asked to', async (t) => {
  const { recorder } = record([
    'SC#Ada#%',
    'PU#1#0#Bo#%',
    'LE#Will&<owner=def>&#%',
    'CT#PM#psst#1#%',
    said('Hi'),
  ]);
  t.same(recorder.clip(60_000, 1000).packets, ['SC#Ada#%', said('Hi')]);
  t.equal(recorder.clip(60_000, 1000, true).packets.length, 5);
});

t.test('two recordings that want one name each get a file', async (t) => {
  const logs = await scratch(t, {});
  const { visit, server } = await scriptedVisit();
  const services = { profile: { folders: { logs } }, settings: { get: () => true } };
  const recordings = [recordVisit(visit, services), recordVisit(visit, services)];
  server.send(`SC#Ada#%${said('Once')}`);
  await Promise.all(recordings.map((recording) => recording.close()));
  const folder = dirname(join(logs, visit.fileStem));
  const texts = await Promise.all(
    (await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')),
  );
  t.same(
    texts.map((text) => text.match(/Once/g).length),
    [1, 1],
  );
  await visit.close();
});

t.test('a move is marked in the demo, and is public as no list of areas is', async (t) => {
  const logs = await scratch(t, {});
  const { visit, server } = await scriptedVisit();
  const recording = recordVisit(visit, { profile: { folders: { logs } }, settings: { get: () => true } });
  server.send('SC#Ada#%FA#Lobby#Court#%PU#7#3#1#%');
  await recording.close();
  const { packets } = parseDemo(await readFile(join(logs, `${visit.fileStem}.demo`), 'utf8'));
  t.same(packets, ['SC#Ada#%', 'FA#Court#%', 'PU#7#3#1#%']);
  const shared = publicPart({ packets: [...packets, 'FA#Lobby#Vault#%'], times: [0, 0, 0, 0] });
  t.same(shared.packets, ['SC#Ada#%', 'FA#Court#%']);
  await visit.close();
});
