import t from 'tap';
import { quietHost, TestClient } from '../support/host.js';

async function pairOfPlayers(t, options) {
  const { address } = await quietHost(t, options);
  return [await TestClient.join(address, 'Vesper'), await TestClient.join(address, 'Marlow'), address];
}
const item = (name, description = '') => ({ name, description, image: 'badge.png' });
const move = (name) => ({ type: 'MC', name, charId: 0, play: null });

t.test('text crosses unchanged, in and out of character', async (t) => {
  const [vesper, marlow] = await pairOfPlayers(t);
  const text = `#1: 50% of $8 & café 🎉 ${'x'.repeat(200)}#%CT#a#b#%`;
  vesper.say(text);
  t.equal((await marlow.hear('#1')).text, text);
  vesper.send({ type: 'CT', name: 'A#&', text });
  t.match(await marlow.next('CT', ({ fromServer }) => !fromServer), { name: 'A#&', text });
  vesper.send('MS#chat#-#Vesper#normal#Short.#def#0#0#0#0#0#0#0#0#0#%');
  t.equal((await marlow.hear('Short.')).deskMod, 1, 'the 15-field layout is taken');
});

t.test('every refused line says why, and reaches nobody', async (t) => {
  const [vesper, marlow, address] = await pairOfPlayers(t, {
    settings: { areas: [{ name: 'Strict', iniswap: false }] },
  });
  const spectator = await TestClient.join(address);
  t.match(await spectator.answerTo(spectator.line('Hi')), /Pick a character/);
  for (const [fields, reason] of [
    [{ text: 'x'.repeat(513) }, /512 characters, and this has 513/],
    [{ showname: 'x'.repeat(31) }, /showname/],
    [{ charId: 1 }, /character 1, but you are 0/],
    [{ color: 12 }, /colours/],
    [{ evidence: 1 }, /no longer in the record/],
    [{ character: 'Marlow' }, /Iniswapping is off/],
    [{ emote: '../Marlow/normal' }, /Iniswapping is off/],
  ]) {
    t.match(await vesper.answerTo(vesper.line('Hi', fields)), reason);
  }
  t.match(await vesper.answerTo('MS#1#-#Vesper#%'), /3 fields, but 15 are required/);
  t.notOk((await marlow.drain()).some(({ type }) => type === 'MS'));
});

t.test('a pair shows once both have named each other on one side', async (t) => {
  const [vesper, marlow] = await pairOfPlayers(t);
  vesper.say('One', {
    pair: { charId: 1, speakerBehind: false },
    emote: 'happy',
    flip: true,
    offset: { x: -20, y: 5 },
  });
  t.equal((await marlow.hear('One')).partner, null);
  marlow.say('Two', { pair: { charId: 0, speakerBehind: true }, additive: true });
  const two = await vesper.hear('Two');
  t.same(two.partner, {
    charId: 0,
    speakerBehind: true,
    character: 'Vesper',
    emote: 'happy',
    offset: { x: -20, y: 5 },
    flip: true,
  });
  t.equal(two.additive, false, "nobody adds to another's line");
  marlow.say('Three', { pair: { charId: 0, speakerBehind: true }, side: 'pro', additive: true });
  t.match(await vesper.hear('Three'), { partner: null, additive: true });
});

t.test('characters are held area by area', async (t) => {
  const [vesper, marlow] = await pairOfPlayers(t);
  t.match(await marlow.answerTo({ type: 'CC', playerId: 0, charId: 0, hardwareId: '' }), /Vesper is taken/);
  await marlow.answerTo(move('Lobby'));
  await marlow.pick('Vesper');
  t.same((await vesper.next('ARUP', ({ values }) => values[1] === '1')).values, ['1', '1', '0']);
  t.match(await marlow.answerTo(move('Courtroom')), /Vesper is taken here/);
  t.equal(marlow.charId, -1);
  await marlow.close();
  t.equal((await vesper.next('PR', ({ present }) => !present)).playerId, marlow.id);
});

t.test('a newcomer is told the music, background, penalties, evidence and timers', async (t) => {
  const [vesper, , address] = await pairOfPlayers(t);
  vesper.send({ type: 'MC', name: 'Pursuit.opus', charId: 0, play: { showname: '', effects: 0 } });
  vesper.send({ type: 'HP', bar: 'defense', value: 4 });
  vesper.send({ type: 'PE', item: item('Bag & keys', '#2') });
  await vesper.command('/bg LOBBY');
  await vesper.command('/timer 1 5m');
  const late = await TestClient.join(address);
  t.match(await late.next('MC', ({ channel }) => channel === 0), { track: 'Pursuit.opus', loop: true });
  t.match(await late.next('HP'), { bar: 'defense', value: 4 });
  t.equal((await late.next('BN')).background, 'lobby');
  t.same((await late.next('LE')).items, [item('Bag & keys', '#2')]);
  const { timer, ms } = await late.next('TI', ({ action }) => action === 'run');
  t.ok(timer === 1 && ms > 240_000 && ms <= 300_000);
  t.match(await vesper.answerTo({ type: 'HP', bar: 'defense', value: 11 }), /0 to 10/);
  t.match(
    await vesper.command('/play https://example.invalid/a.mp3'),
    /neither an area nor in the music list/,
  );
});

t.test('hidden evidence is numbered for each viewer, and shown to all once presented', async (t) => {
  const [cm, marlow, address] = await pairOfPlayers(t);
  const spectator = await TestClient.join(address);
  await cm.command('/cm');
  await cm.command('/evidence_mod hidden');
  await cm.command(`/forcepos def ${marlow.id}`);
  cm.send({ type: 'PE', item: item('Theirs', '<owner=pro>') });
  cm.send({ type: 'PE', item: item('Ours', '<owner=def>') });
  t.same((await marlow.next('LE', ({ items }) => items.length > 0)).items, [item('Ours', '<owner=def>')]);
  t.match(await marlow.answerTo({ type: 'DE', index: 0 }), /Only this area's CMs/);
  t.notMatch(JSON.stringify(await spectator.drain()), /Ours|Theirs/);
  marlow.say('Look', { evidence: 1 });
  t.equal((await cm.hear('Look')).evidence, 2);
  t.equal((await spectator.hear('Look')).evidence, 1);
  t.same((await spectator.next('LE')).items, [item('Ours', '<owner=all>')]);
});

t.test('a CM locks an area, and it opens again when they go', async (t) => {
  const [cm, marlow] = await pairOfPlayers(t);
  await cm.command('/area lobby');
  t.match(await cm.command('/lock'), /Type \/cm/);
  await cm.command('/cm');
  await cm.command('/lock');
  t.match(await marlow.answerTo(move('Lobby')), /Lobby is locked/);
  await cm.command('/spectatable');
  await marlow.answerTo(move('Lobby'));
  t.match(await marlow.answerTo(marlow.line('Hi')), /Only invited players/);
  t.match(await marlow.command('/cm'), /Only this area's CMs/);
  await cm.command(`/invite ${marlow.id}`);
  t.equal(await marlow.answerTo(marlow.line('Hi')), '');
  await cm.close();
  t.same((await marlow.next('ARUP', ({ column }) => column === 'lock')).values, ['FREE', 'FREE', 'FREE']);
});

t.test('nobody is a moderator by default', async (t) => {
  const [vesper, marlow] = await pairOfPlayers(t);
  t.match(await vesper.command('/login'), /no moderator password/);
  t.match(
    await vesper.answerTo({ type: 'MA', playerId: marlow.id, minutes: 0, reason: '' }),
    /Only moderators/,
  );
});

t.test('moderators are called, and mute, kick and ban', async (t) => {
  const [mod, other, address] = await pairOfPlayers(t, { settings: { moderator_password: 'open sesame' } });
  t.match(await mod.command('/login open'), /not the password/);
  mod.send({ type: 'CT', name: 'Mod', text: '/login open sesame' });
  t.equal((await mod.next('AUTH')).state, 'logged-in');
  const call = { type: 'ZZ', reason: 'Help', playerId: -1 };
  other.send(call);
  t.match((await mod.next('ZZ')).text, /Marlow.*Help/);
  t.match(await other.answerTo(call), /once in 30 seconds/);

  const rejoin = () => TestClient.join(address, undefined, { hardwareId: 'rogue' });
  let rogue = await rejoin();
  await mod.command(`/mute ${rogue.id}`);
  mod.send({ type: 'MA', playerId: rogue.id, minutes: 0, reason: 'Out' });
  t.equal((await rogue.next('KK')).reason, 'Out');
  rogue = await rejoin();
  t.match(await rogue.command('hello'), /muted/, 'a mute outlasts a reconnection');
  t.match(await mod.command(`/ban ${rogue.id} 5 Spam`), /Usage/, 'a length needs its unit');
  await mod.command(`/ban ${rogue.id} 1h Spam`);
  t.match((await rogue.next('KB')).reason, /Spam \(no. 2, until/);
  await t.rejects(rejoin(), /BD#Spam/);
  await mod.command('/unban 2');
  await t.resolves(rejoin());
  t.notMatch(JSON.stringify(other.received), /sesame/);
});

t.test('password guesses are counted across connections', async (t) => {
  const [first, second] = await pairOfPlayers(t, { settings: { moderator_password: 'right' } });
  for (let guess = 0; guess < 5; guess++) await first.command('/login wrong');
  t.match(await second.command('/login right'), /Too many attempts/);
});

t.test('every command that /help lists answers without failing', async (t) => {
  const faults = [];
  const [mod] = await pairOfPlayers(t, {
    settings: { moderator_password: 'x' },
    log: (line) => /failed/.test(line) && faults.push(line),
  });
  await mod.command('/login x');
  const names = (await mod.command('/help')).match(/^\/\w+/gm).filter((name) => name !== '/logout');
  t.ok(names.length > 40);
  for (const name of names) {
    for (const rest of ['', '1', 'constructor 99999999999', '-1 NaN']) {
      if (/There is no \/\w+\. /.test(await mod.command(`${name} ${rest}`)) && name !== '/help')
        faults.push(name);
    }
  }
  t.same(faults, []);
  t.match(await mod.command('/nonsense'), /There is no \/nonsense/);
});

t.test("an area's side menu outlasts a change of background", async (t) => {
  const [vesper] = await pairOfPlayers(t, { settings: { areas: [{ name: 'Cell', sides: ['def', 'wit'] }] } });
  await vesper.command('/cm');
  await vesper.command('/bg cellar');
  const scenery = vesper.received.filter(({ type }) => type === 'BN' || type === 'SD');
  t.match(scenery.slice(-2), [{ background: 'cellar' }, { sides: ['def', 'wit'] }]);
});
