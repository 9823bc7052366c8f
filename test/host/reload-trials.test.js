import t from 'tap';
import { PRACTICE_FOLDER, startHost } from '#assize/host/host';
import { scratch, writeTree } from '../support/files.js';
import { TestClient } from '../support/host.js';
import { evidenceNames, typed } from '../support/investigation.js';

const settings = (court) =>
  `limits = { messages_per_second = 1000 }\n[[areas]]\nname = "Hall"\n[[areas]]\nname = "Court"\n${court}`;
const WITH_TRIAL = settings('trial = "case.toml"');

const trial = (who, word) => `counsel = "Vesper"
pace = 0
cast = ["Vesper", "${who}"]
evidence = [{ name = "${word}" }]
[[scenes]]
lines = [{ who = "${who}", says = "${word} begins.", waits = true }, { who = "${who}", says = "${word} ends." }]
`;

async function hostWith(t, toml) {
  const folder = await scratch(t, { 'assize-host.toml': toml, 'case.toml': trial('Pilfer', 'First') });
  const logged = [];
  const host = await startHost({
    folder,
    layers: [PRACTICE_FOLDER],
    port: 0,
    log: (line) => logged.push(line),
  });
  t.teardown(() => host.close());
  const reload = async (files) => {
    writeTree(folder, files);
    return (await host.reload()).join('\n');
  };
  return { reload, logged, me: await TestClient.join(host.address, 'Vesper') };
}

const holds = (client, name) =>
  client.received.findLast(({ type }) => type === 'CharsCheck').taken[client.characters.indexOf(name)];

t.test('a trial is added, edited and removed while nobody plays it', async (t) => {
  const { reload, me } = await hostWith(t, settings(''));
  t.match(await me.command('/trial'), /There is no \/trial/);
  await reload({ 'assize-host.toml': WITH_TRIAL });
  await me.command('/area Court');
  await me.hear('First begins.');
  await me.command('/area Hall');

  t.notMatch(await reload({ 'case.toml': trial('Corvin', 'Second') }), /playing/);
  await me.command('/area Court');
  await me.hear('Second begins.');
  t.same([holds(me, 'Pilfer'), holds(me, 'Corvin'), evidenceNames(me)], [false, true, ['Second']]);
  await me.command('/area Hall');

  await reload({ 'assize-host.toml': settings('') });
  await me.command('/area Court');
  t.notOk(holds(me, 'Corvin'));
  t.match(await me.command('/trial'), /There is no \/trial/);
});

t.test('a trial that is being played goes on, and is replaced once it is over', async (t) => {
  const { reload, me } = await hostWith(t, WITH_TRIAL);
  await me.command('/area Court');
  await me.hear('First begins.');
  t.notMatch(await reload({}), /playing/, 'an unchanged one is not mentioned');
  t.match(await reload({ 'case.toml': trial('Corvin', 'Second') }), 'People are playing in Court');
  me.say('Go on.');
  await me.hear('First ends.');

  await me.pick('Corvin');
  t.match(await reload({}), 'People are playing in Court', 'a bot takes nobody’s character');
  await me.pick('Vesper');
  t.notMatch(await reload({}), /playing/);
  await typed(me, '/trial stop', /adjourned/);
  t.notOk(me.received.some(({ raw }) => raw.includes('Second begins')));
  await me.command('/trial');
  await me.hear('Second begins.');
});

t.test('a bad trial file changes nothing, and only the log quotes it', async (t) => {
  const { reload, logged, me } = await hostWith(t, WITH_TRIAL);
  const reply = await reload({
    'case.toml': trial('Pilfer', 'Bad').replace('waits', 'shows = "Knife", waits'),
  });
  t.match(reply, /^Nothing was reloaded/);
  t.notMatch(reply, 'Knife');
  t.match(logged.join('\n'), /case\.toml:6: .*Knife/);
  await me.command('/area Court');
  await me.hear('First begins.');
});

t.test('the reply names each change that waits for a restart', async (t) => {
  const folder = await scratch(t, { 'assize-host.toml': 'port = 0' });
  const host = await startHost({ folder });
  t.teardown(() => host.close());
  const toml = 'port = 1\nmetrics = { port = 0 }\ntls = { certificate = "c.pem", key = "k.pem" }';
  writeTree(folder, { 'assize-host.toml': toml });
  for (const time of ['first', 'second'])
    t.match((await host.reload()).join('\n'), 'wait for a restart: port, metrics, tls.', time);
});
