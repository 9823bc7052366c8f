import assert from 'node:assert/strict';
import fc from 'fast-check';
import t from 'tap';
import { decodeClientFrame, encodeClientPacket } from '#assize/protocol/client-packets';
import { ALL_FEATURES, featuresOf, STANDARD_FEATURES } from '#assize/protocol/features';
import { BLANK_LINE, BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { countedLength } from '#assize/protocol/dialects/dialect';
import { dialectOf } from '#assize/protocol/dialects/list';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { encodeServerPacket } from '#assize/protocol/server-encode';

const BASE = 'MS#1#-#Ada#normal#Hi#def#0#0#0#0#0#0#0#0#0';
const RUNS = { seed: 7, numRuns: 150 };
const server = { features: ALL_FEATURES, dialect: dialectOf('akashi') };
const read = (frame, features = ALL_FEATURES) => decodeServerFrame(frame, features)[0].packet;
const without = (...flags) => featuresOf(STANDARD_FEATURES.filter((flag) => !flags.includes(flag)));
const awkward = fc.string({ unit: fc.constantFrom(...'#%$&<> aé\n', '👍🏽', '#%') });

const line = (text) => ({
  ...BLANK_LINE,
  text,
  showname: text,
  character: 'Ada',
  emote: 'mad',
  preanim: 'slam',
  sfx: 'thud',
  charId: 2,
  emoteMod: 6,
  shout: { kind: 'custom', file: 'got & cha.gif' },
  offset: { x: -20, y: 5 },
  immediate: true,
  screenshake: true,
  frameSounds: { preanim: [{ frame: 3, value: 'desk' }], talk: [], idle: [{ frame: 0, value: 'tick' }] },
  effect: { name: 'rain', folder: 'pack', sound: 'drip' },
  blips: 'female',
  slide: true,
});

t.test('every server packet survives the wire, whatever its text', async (t) => {
  const partner = {
    charId: 1,
    speakerBehind: true,
    character: 'Bo',
    emote: 'x',
    offset: { x: 9, y: 0 },
    flip: true,
  };
  const packets = (text) => [
    { type: 'MS', message: { ...line(text), partner, third: null } },
    { type: 'MS', message: BLANK_MESSAGE },
    { type: 'ID', playerId: 3, software: text, version: '1' },
    { type: 'PN', players: 1, maxPlayers: 9, description: text },
    { type: 'SC', characters: [{ name: `${text}a`, description: '' }] },
    { type: 'SM', areas: [text], music: ['Songs', 'a.opus'] },
    { type: 'LE', items: [{ name: text, description: text, image: `${text}.png` }] },
    { type: 'CT', name: text, text, fromServer: true },
    { type: 'MC', track: text, charId: -1, showname: text, loop: true, channel: 1, effects: 3 },
    { type: 'BN', background: text, side: null },
    { type: 'BN', background: text, side: '' },
    { type: 'ARUP', column: 'lock', values: [text, ''] },
    { type: 'CharsCheck', taken: [true, false] },
    { type: 'TI', timer: 4, action: 'pause', ms: 10 },
    { type: 'HP', bar: 'prosecution', value: 3 },
    { type: 'RT', name: 'judgeruling', variant: 0 },
    { type: 'JD', controls: 'by-side' },
    { type: 'AUTH', state: 'failed' },
    { type: 'PR', playerId: 1, present: false },
    { type: 'PU', playerId: 1, field: 'showname', value: text },
    { type: 'PV', playerId: 1, charId: -1 },
    { type: 'SD', sides: ['def', 'pro'] },
    { type: 'ST', subtheme: text, reload: true },
    { type: 'CASEA', text, roles: ['judge'] },
    { type: 'KB', reason: text },
    { type: 'FLOOR', payload: JSON.stringify({ text }) },
  ];
  fc.assert(
    fc.property(awkward, (text) => {
      const decoded = decodeServerFrame(packets(text).map(encodeServerPacket).join(''), ALL_FEATURES);
      assert.deepEqual(
        decoded.map(({ packet }) => packet),
        packets(text),
      );
    }),
    RUNS,
  );
  t.equal(encodeServerPacket({ type: 'MS', message: BLANK_MESSAGE }).split('#').length - 2, 32);
});

t.test('every client packet survives the wire, whatever its text', async (t) => {
  const packets = (text) => [
    { type: 'MS', request: { ...line(text), pair: { charId: 1, speakerBehind: true } } },
    { type: 'askchaa' },
    { type: 'CC', playerId: 1, charId: -1, hardwareId: text },
    { type: 'CT', name: text, text },
    { type: 'MC', name: text, charId: 1, play: null },
    { type: 'MC', name: text, charId: 1, play: { showname: text, effects: 2 } },
    { type: 'EE', index: 0, item: { name: text, description: text, image: text } },
    { type: 'ZZ', reason: text, playerId: -1 },
    { type: 'MA', playerId: 1, minutes: -1, reason: text },
    { type: 'SETCASE', cases: text, caseManager: true, roles: ['defense', 'stenographer'] },
    { type: 'FLOOR', payload: text },
  ];
  fc.assert(
    fc.property(awkward, (text) => {
      const frame = packets(text).map((packet) => encodeClientPacket(packet, server));
      assert.deepEqual(
        decodeClientFrame(frame.join('')).map(({ packet }) => packet),
        packets(text),
      );
    }),
    RUNS,
  );
  t.equal(
    encodeClientPacket({ type: 'CT', name: 'a', text: '#%$&' }, server),
    'CT#a#<num><percent><dollar><and>#%',
  );
});

t.test('no frame makes a decoder throw', async (t) => {
  const header = fc.constantFrom(
    'MS',
    'LE',
    'SC',
    'TI',
    'ARUP',
    'HP',
    'PU',
    'EE',
    'constructor',
    '__proto__',
  );
  const field = fc.oneof(fc.constantFrom('', '-1', '1', '4&', '1^', '^^|=', '1e99'), fc.string());
  const property = fc.property(header, fc.array(field, { maxLength: 40, size: 'max' }), (name, fields) => {
    const frame = `${[name, ...fields].join('#')}#%`;
    return [...decodeServerFrame(frame, ALL_FEATURES), ...decodeClientFrame(frame)].every(
      (r) => r.ok || !!r.reason,
    );
  });
  t.doesNotThrow(() => fc.assert(property, RUNS));
});

t.test('a malformed packet gives a reason, and its neighbours are kept', async (t) => {
  t.match(decodeServerFrame('ASS#%JSN#{}#%MS#1#2#%TI#0#0#%HP#3#1#%CT#a', ALL_FEATURES), [
    { ok: false, reason: 'ASS: field 0 is missing' },
    { ok: false, reason: 'MS: 2 fields, but 15 are required' },
    { ok: true, packet: { type: 'TI', action: 'run', ms: 0 } },
    { ok: false, reason: 'HP: field 0 is out of range' },
    { ok: false, reason: 'no closing #%' },
  ]);
  const message = { ...BLANK_MESSAGE, character: 'Ada', emote: 'normal', text: 'Hi', side: 'def', charId: 0 };
  t.strictSame(read(`${BASE}#%`).message, message);
});

t.test('ampersands in lists', async (t) => {
  const bag = [{ name: 'Bag', description: 'Keys & coins', image: 'bag.png' }];
  t.strictSame(read('LE#Bag&Keys <and> coins&bag.png#%').items, bag);
  t.strictSame(read('LE#Bag<and>Keys <and> coins<and>bag.png#%').items, bag, 'as a demo has it');
  t.strictSame(read('LE#Q & A&R&D&q.png#%').items, [{ name: 'Q & A', description: 'R&D', image: 'q.png' }]);
  t.equal(read('LE#broken#Bag&&#%').items[1].name, 'Bag', 'a broken item keeps its place');
  t.strictSame(read('LE##%').items, []);
  const names = read('SC#Ada <and> Bo#Cy&tall&#Di<and>short<and>#Ed & Flo#%').characters.map(
    ({ name }) => name,
  );
  t.strictSame(names, ['Ada & Bo', 'Cy', 'Di', 'Ed & Flo']);
  const song = { type: 'MC', name: 'Salt & #1.opus', charId: 0, play: null };
  t.equal(
    encodeClientPacket(song, { ...server, dialect: dialectOf('tsuserver3') }),
    'MC#Salt & <num>1.opus#0#%',
  );
});

t.test(
  "fields 30 and up are blips only when offered, and KFO-Server's third character by shape",
  async (t) => {
    const head = `${BASE}##-1###0#0#0#0#0#0####0#||`;
    t.match(read(`${head}#male#1#%`).message, { blips: 'male', slide: true, third: null });
    t.equal(read(`${head}#5^0#1#%`, without('custom_blips')).message.blips, '');
    for (const features of [ALL_FEATURES, without('custom_blips')]) {
      const { blips, third } = read(`${head}#5^0#Cy#calm#33<and>2#1##%`, features).message;
      t.equal(blips, '');
      t.strictSame(third, {
        charId: 5,
        speakerBehind: false,
        character: 'Cy',
        emote: 'calm',
        offset: { x: 33, y: 2 },
        flip: true,
      });
    }
    t.equal(read(`${BASE}#Name#%`, without('cccc_ic_support')).message.showname, '');
  },
);

t.test('an outgoing MS has the blocks on offer, and no field that a server needs is empty', async (t) => {
  const request = {
    ...BLANK_LINE,
    character: 'Ada',
    emote: 'a',
    text: 'x',
    showname: 'A',
    blips: 'm',
    charId: 4,
    pair: null,
  };
  const fields = (features) =>
    encodeClientPacket({ type: 'MS', request }, { ...server, features })
      .split('#')
      .slice(1, -1);
  const counts = [ALL_FEATURES, without('custom_blips'), without('looping_sfx'), without('cccc_ic_support')];
  t.strictSame(
    counts.map((features) => fields(features).length),
    [28, 26, 19, 15],
  );
  t.notOk(fields(ALL_FEATURES).includes(''));
  t.equal(fields(without('flipping'))[12], '4');
  t.equal(fields(without('y_offset'))[17], '0');
});

t.test('lengths are counted as each server counts', async (t) => {
  const lengths = ['akashi', 'tsuserver3', 'KFO-Server'].map((name) => countedLength('%🎉', dialectOf(name)));
  t.strictSame(lengths, [3, 10, 10]);
});
