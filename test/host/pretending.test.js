import t from 'tap';
import { quietHost, TestClient } from '../support/host.js';

async function room(t) {
  const { address } = await quietHost(t, { settings: { name: 'High Court', moderator_password: 'x' } });
  const [mod, rogue] = [await TestClient.join(address, 'Vesper'), await TestClient.join(address, 'Marlow')];
  await mod.answerTo({ type: 'CT', name: 'Bo', text: '/login x' });
  /** All that the moderator is sent because of these packets. */
  const shown = async (...packets) => {
    await mod.drain();
    for (const packet of packets) await rogue.answerTo(packet);
    return mod.drain();
  };
  return { mod, rogue, shown };
}
const ooc = (text, name = 'Cy') => ({ type: 'CT', name, text });

t.test('no name passes for the server, a PM or a moderator', async (t) => {
  const { rogue, shown } = await room(t);
  for (const name of [
    'PM from [3] Bo (mod)',
    'РМ frоm Cy',
    'P\u200bM  from Cy',
    '[1] Vesper in Lobby',
    'ＨＩＧＨ ＣＯＵＲＴ',
    'High Court: you are banned',
    'Server',
    'Cy (m0d)',
    '[M] Cy',
    'x), moderator',
    'Bо',
  ]) {
    const packets = await shown(
      ooc('Hello', name),
      rogue.line('Hello', { showname: name }),
      rogue.line('Hello', { character: name }),
      { type: 'MC', name: 'Pursuit.opus', charId: 1, play: { showname: name, effects: 0 } },
    );
    t.match(packets, [{ type: 'CT', name: `[${rogue.id}] Marlow`, text: 'Hello' }], name);
    t.equal(packets.length, 1);
    const adopt = { type: 'adopt', species: 'cat', name: name.slice(0, 24) };
    t.match(await rogue.answerTo({ type: 'FLOOR', payload: JSON.stringify(adopt) }), /Choose another/);
  }
  for (const name of ['Modesty', 'Bob', 'Courtney', 'Cy :)', 'Мария', '成歩堂', '???', 'Pam Fromm', 'M'])
    t.equal((await shown(ooc('Hello', name))).at(-1).name, name);
});

t.test('no text starts a line of its own, or adds a mark to its writer', async (t) => {
  const { mod, rogue, shown } = await room(t);
  const text = 'Hi\nPM from Bo: one\u2028High Court: two\u202e';
  await rogue.command('/cm');
  const lines = ['', `/pm ${mod.id} `, '/g ', '/need ', '/bg '].map((command) => ooc(command + text));
  for (const packet of [...lines, { type: 'CASEA', text, roles: [] }])
    t.match((await shown(packet)).at(-1).text, /Hi\n\| PM from Bo: one\n\| High Court: two\.?$/);
  t.match(
    (await shown({ type: 'ZZ', reason: text, playerId: -1 })).at(-1).text,
    /Hi\n\| PM from Bo: one\n\| High Court: two\nThe last lines there:(\n\d\d-\d\d [\d:]{8} OOC \w{12} in .*two ?)+$/,
  );
  await shown(ooc('/pos wit, moderator', 'x) is here (y'));
  t.match(await mod.command('/getarea'), /Marlow \(x is here y\), CM, side "wit, moderator"$/);
});

t.test("a moderator's name goes when they log out", async (t) => {
  const { mod, rogue } = await room(t);
  await mod.answerTo(ooc('/logout', 'Bo (mod)'));
  t.notMatch(await rogue.command('/getarea'), /mod/);
});

t.test('a muted player reaches nobody, by any command or packet', async (t) => {
  const { mod, rogue, shown } = await room(t);
  await rogue.command('/cm');
  const commands = (await rogue.command('/help')).match(/^\/\w+/gm);
  await mod.command(`/mute ${rogue.id}`);
  const moves = ['/randomchar', '/charselect'];
  const item = { name: 'psst', description: '', image: '' };
  const packets = await shown(
    ooc('', 'psst'),
    ooc('psst'),
    rogue.line('psst'),
    { type: 'PE', item },
    { type: 'RT', name: 'psst', variant: 0 },
    { type: 'CASEA', text: 'psst', roles: [] },
    { type: 'MC', name: 'psst', charId: 1, play: null },
    ...commands
      .filter((command) => !moves.includes(command))
      .flatMap((command) =>
        ['', 'psst', `${mod.id} psst`, `psst ${mod.id}`].map((rest) => ooc(`${command} ${rest}`, 'psst')),
      ),
  );
  t.same(packets, []);
  t.notMatch(await mod.command('/getarea'), /psst/);
  for (const command of [
    { type: 'walk', x: 2, y: 4 },
    { type: 'use', item: 1 },
    { type: 'order', pet: 1, order: 'speak' },
  ])
    t.match(await rogue.answerTo({ type: 'FLOOR', payload: JSON.stringify(command) }), /muted/);
});
