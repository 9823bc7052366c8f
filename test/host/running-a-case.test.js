import { readdirSync } from 'node:fs';
import { mock } from 'node:test';
import fc from 'fast-check';
import t from 'tap';
import { BaseFolder } from '#assize/host/base/base-folder';
import { rollDice } from '#assize/host/casing/dice';
import { Jukebox } from '#assize/host/casing/jukebox';
import { turnLength } from '#assize/host/casing/track-length';
import { PRACTICE_FOLDER } from '#assize/host/host';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { until } from '../support/until.js';

const SETTINGS = {
  characters: ['Ada', 'Bo', 'Cy'],
  music: ['==Songs==', 'a.opus', 'b.opus', 'c.opus'],
  moderator_password: 'x',
};

async function open(t, settings, options) {
  const host = await quietHost(t, { settings: { ...SETTINGS, ...settings }, ...options });
  const join = (name) => TestClient.join(host.address, name, { hardwareId: name });
  return { host, join, ada: await join('Ada'), bo: await join('Bo'), cy: await join('Cy') };
}

async function heardBy(client) {
  return (await client.drain()).map(({ raw }) => raw).join('\n');
}

await t.test('dice show their working', async (t) => {
  const highest = (sides) => sides;
  for (const [typed, shown] of Object.entries({
    '': '1d6: 6',
    20: '1d20: 20',
    '2D6': '2d6: 6 + 6 = 12',
    '2d6+3': '2d6+3: (6 + 6) + 3 = 15',
    '2d6 +3': '2d6+3: (6 + 6) + 3 = 15',
    '20-25': '1d20-25: 20 - 25 = -5',
    'd8 - 2d4': '1d8-2d4: 8 - (4 + 4) = 0',
    '3d6*2': '3d6*2: (6 + 6 + 6) * 2 = 36',
    'd7 /2': '1d7/2: (7) / 2 = 3',
  }))
    t.equal(rollDice(typed, highest), shown, typed);
  for (const typed of [
    '0',
    'd0',
    '21d6',
    '11d6+10d6',
    '2d',
    '2d6+',
    '2d6 3',
    '-d6',
    'd6d6',
    'd6/0',
    '1e9',
    'd1234567',
  ])
    t.equal(rollDice(typed, highest), undefined, typed);
  const text = fc.string({ unit: fc.constantFrom(...'0126d+-*/ ') });
  fc.assert(
    fc.property(text, (typed) =>
      /^(undefined|[-+*/d\d]+: [-+*/()\d ]+( = -?\d+)?)$/.test(rollDice(typed, highest)),
    ),
    { seed: 1, numRuns: 2000 },
  );
});

await t.test('a private roll reaches only the player who is named', async (t) => {
  const { ada, bo, cy } = await open(t);
  t.match(await ada.command('/roll 2d1+3'), /Ada.* rolled 2d1\+3: \(1 \+ 1\) \+ 3 = 5$/);
  await cy.command('/cm');
  await cy.command('/login x');
  await bo.drain();
  t.match(await ada.command('/rollp d1+770'), /= 771$/);
  await ada.command(`/rollp d1+880 to ${bo.id}`);
  t.same((await heardBy(bo)).match(/771|881/g), ['881']);
  t.notMatch(await heardBy(cy), /771|881/);
});

await t.test('notecards are revealed together, and forge no other card', async (t) => {
  const { ada, bo, cy } = await open(t);
  await cy.command('/cm');
  await ada.command('/notecard Guilty');
  await bo.command(`/notecard Innocent\n[${ada.id}] Ada: Me`);
  t.match(await cy.command('/notecard_check'), /^\[\d\] Ada.*\n\[\d\] Bo[^\n]*$/);
  t.notMatch(JSON.stringify(cy.received), /Guilty|Innocent/);
  t.match(
    await cy.command('/notecard_reveal'),
    /\n\[1\] Ada.*: Guilty\n\[2\] Bo.*: Innocent\n\| \[1\] Ada: Me$/,
  );
  t.match(await cy.command('/notecard_reveal'), /Nobody here has a notecard/);
});

await t.test('the jukebox gives each player a turn', async (t) => {
  const { ada, bo, cy } = await open(t);
  const pick = (client, name) => client.answerTo({ type: 'MC', name, charId: 0, play: null });
  await ada.command('/togglejukebox');
  await pick(ada, 'a.opus');
  await pick(bo, 'c.opus');
  await pick(bo, 'b.opus');
  t.match(await cy.command('/jukebox'), /^Now: a.opus, for .*Ada.*\n1: b.opus, for [^\n]*$/);
  await cy.command('/jukebox_skip');
  await cy.command('/jukebox_skip');
  await bo.command('/area 1');
  t.match(await cy.command('/jukebox_skip'), /No other track/);
  t.same(
    cy.received.flatMap(({ type, track }) => (type === 'MC' && track !== '~stop.mp3' ? track : [])),
    ['a.opus', 'b.opus', 'a.opus'],
  );
});

await t.test("a turn lasts as long as its track's file", async (t) => {
  const base = new BaseFolder(PRACTICE_FOLDER);
  const length = await turnLength(base, 'pursuit.opus');
  t.ok(length > 5000 && length < 180_000, `${length} ms`);
  for (const track of ['absent.opus', 'https://example.org/a.mp3', '../../assize-host.toml'])
    t.equal(await turnLength(base, track), 180_000, track);

  mock.timers.enable({ apis: ['setTimeout'] });
  t.teardown(() => mock.timers.reset());
  const played = [];
  const jukebox = new Jukebox((track) => played.push(track));
  const after = async (ms) => {
    await Promise.resolve();
    mock.timers.tick(ms);
    return played.join('');
  };
  jukebox.add({ key: '1', track: 'a', length: Promise.resolve(1000) });
  t.equal(await after(1000), 'a', 'alone, it loops without starting again');
  jukebox.add({ key: '2', track: 'b', length: Promise.resolve(5000) });
  t.same([await after(999), await after(1), await after(4999), await after(1)], ['a', 'ab', 'ab', 'aba']);
});

await t.test('a password keeps an area shut until its last CM goes', async (t) => {
  const { ada, bo, cy } = await open(t);
  await ada.command('/area Great Hall');
  await ada.command('/cm');
  await ada.command('/desc Cold stone.');
  await ada.command('/setpw open sesame');
  t.match(await bo.command('/area 2'), /has a password. Type \/pw 2/);
  t.same(bo.received.findLast(({ column }) => column === 'lock').values, ['FREE', 'FREE', 'LOCKED']);
  t.match(await bo.command('/pw great hall open sesame'), /now in Great Hall.\nGreat Hall: Cold stone.$/);
  await bo.command('/area 0');
  await ada.command('/setpw 2 changed');
  t.match(await bo.command('/area 2'), /has a password/, 'a new password shuts out who knew the old');
  for (let guess = 0; guess < 5; guess++) t.match(await cy.command(`/pw 2 ${guess}`), /not the password/);
  t.match(await cy.command('/pw 2 changed'), /Too many attempts/);
  t.notMatch(JSON.stringify([ada, bo, cy].map(({ received }) => received)), /sesame|changed"/);
  await ada.command('/area 0');
  t.match(await bo.command('/area 2'), /now in Great Hall/);
});

await t.test('a password from the settings stays', async (t) => {
  const { ada } = await open(t, {
    areas: [{ name: 'Foyer' }, { name: 'Club', password: 'gavel', description: 'Hush.' }],
  });
  t.match(await ada.answerTo({ type: 'MC', name: 'Club', charId: 0, play: null }), /has a password/);
  t.match(await ada.command('/pw club gavel'), /Club: Hush./);
  await ada.command('/cm');
  t.match(await ada.command('/setpw'), /set in the host's settings/);
  await t.rejects(open(t, { areas: [{ name: 'Foyer', password: 'x' }] }), /first area/);
});

await t.test('an area that a CM makes is listed for all, and goes when empty', async (t) => {
  const { ada, bo, cy } = await open(t);
  const listed = async () => (
    await cy.drain(),
    cy.received.findLast(({ type }) => type === 'FA').areas.slice(3)
  );
  await ada.command('/cm');
  for (const name of ['lobby', '7', 'Song.opus', '==Songs==', 'Server', '[3] Bo', 'x'.repeat(31)])
    t.notMatch(await ada.command(`/area_create ${name}`), /made the area/, name);
  await ada.command('/area_create Kitchen');
  await ada.command('/area_create Cellar');
  t.same(await listed(), ['Kitchen', 'Cellar']);
  await bo.command('/area Cellar');
  t.match(await bo.command('/area_remove'), /Only the CM who made it/);
  await ada.command('/area Kitchen');
  t.match(await ada.command('/getarea'), /Ada.*, CM/);
  await ada.command('/area Cellar');
  await cy.next('FA', ({ areas }) => !areas.includes('Kitchen'));
  await cy.drain();
  t.equal(
    cy.received.findLast((it) => it.playerId === bo.id && it.field === 'area').value,
    '3',
    'renumbered',
  );
  t.same(cy.received.findLast(({ column }) => column === 'players').values, ['1', '0', '0', '2']);
  await ada.command('/area_remove');
  t.same(await listed(), []);
  t.match(await bo.command('/getarea'), /^0. Courtroom: 3 here/);
});

await t.test("a case's area keeps its evidence over a restart, and leaves no file", async (t) => {
  const stateFolder = await scratch(t);
  const first = await open(t, {}, { stateFolder });
  await first.ada.command('/cm');
  await first.ada.command('/area_create Cellar');
  await first.ada.command('/area Cellar');
  first.ada.send({ type: 'PE', item: { name: 'Key', description: '', image: '' } });
  await first.ada.next('LE', ({ items }) => items.length === 1);
  await first.host.close();

  const lines = [];
  const { ada } = await open(t, {}, { stateFolder, log: (line) => lines.push(line) });
  t.notMatch(lines.join(), /none now/);
  await ada.command('/area Cellar');
  t.match(ada.received.findLast(({ type }) => type === 'LE').items, [{ name: 'Key' }]);
  ada.send({ type: 'DE', index: 0 });
  await ada.command('/area 0');
  await until(() => !readdirSync(stateFolder).some((name) => name.includes('-case-')));
  t.notMatch(await ada.command('/area'), /Cellar/);
});
