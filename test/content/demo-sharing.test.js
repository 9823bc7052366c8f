import t from 'tap';
import { publicPart } from '#assize/content/demo-sharing';
import { clipDemo } from '#assize/content/demo-writer';
import { ALL_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { recording, said } from '../support/demo.js';

const MARKING = 'FL#cccc_ic_support#custom_blips#%';
const TSUSERVER = 'FL#cccc_ic_support#%';
const SWAP = 'Delete this piece of evidence to swap to the other list';

const demoOf = (packets) => recording(packets.map((packet, index) => [index * 10, packet]));
const shared = (...packets) => publicPart(demoOf(packets));
const list = (items) =>
  encodeServerPacket({
    type: 'LE',
    items: Object.entries(items).map(([name, description]) => ({ name, description, image: `${name}.png` })),
  });

/** Each list's names, and each message with the name of what it presents. */
function story({ packets }) {
  let names = [];
  return decodeServerFrame(packets.join(''), ALL_FEATURES).flatMap(({ packet: { type, items, message } }) => {
    if (type === 'LE') return `[${(names = items.map(({ name }) => name)).join(' ')}]`;
    if (type !== 'MS') return [];
    return message.evidence === 0 ? message.text : `${message.text} ${names[message.evidence - 1]}`;
  });
}

t.test('only the packets that are named get through, at their own times', async (t) => {
  const open = ['SC#Ada#%', 'BN#hall#%', 'MC#a.opus#0#%', 'RT#testimony1#%', 'HP#1#3#%', said('Hi')];
  const closed = [
    'CT#PM#psst#1#%',
    'PR#1#0#%',
    'PU#1#0#Bo#%',
    'PV#1#CID#0#%',
    'ZZ#a#%',
    'NEW#a#%',
    'MS#cut#%',
  ];
  t.same(shared(...closed, ...open), { packets: open, times: [70, 80, 90, 100, 110, 120] });
});

t.test('whispers and lines from other areas are left out, with what they present', async (t) => {
  const rainbow = [...'}}}[W] {{{ psst'].map((sign) => `~${sign}~`).join('');
  const asides = ['}}}[W] {{{a', '}}}[W1,2] {{{a', '}}}[3] {{{a', 'a }}}[W] b {{{', rainbow, '[CR1]a'];
  const whispers = [...asides, '[CR1]', '[C1234567] a call'].map((text) => said(text, { evidence: 1 }));
  t.same(story(shared(TSUSERVER, list({ Knife: '' }), ...whispers, said('[W] is a letter'))), [
    '[W] is a letter',
  ]);
});

t.test('marked secrets stay out until presented, and messages are renumbered', async (t) => {
  const items = { Will: '<owner=none>', Key: 'Brass', Gun: 'Cold <OWNER=def,pro>', Map: '<owner=all>\nOld' };
  const demo = shared(
    MARKING,
    list(items),
    said('See', { evidence: 4 }),
    list({ ...items, Will: '<owner=def, all> Changed' }),
    said('And', { evidence: 3 }),
    said('Nothing', { evidence: 9 }),
  );
  t.same(story(demo), ['[Key Map]', 'See Map', '[Key Gun Map]', 'And Gun', 'Nothing']);
  t.notMatch(demo.packets.join(''), /Will|owner/i);
});

t.test('where secrets come unmarked, only what is presented or marked for all is kept', async (t) => {
  const items = list({ Will: 'For the defence', Key: 'Brass', Map: '<owner=all>\n<can_take=1>\nOld' });
  const line = said('See', { evidence: 2 });
  const expected = ['[Map]', '[Key Map]', 'See Key'];
  const demo = shared(TSUSERVER, items, line);
  t.same(story(demo), expected);
  t.same(publicPart(demo), demo, 'a second pass changes nothing');
  t.same(story(publicPart(clipDemo(demo, 25, Infinity))), ['[Key Map]']);
  const thirtyFields = `${line.split('#').slice(0, 31).join('#')}#%`;
  t.same(story(shared(items, thirtyFields)), expected, "in AO2-Client's demos too");
});

t.test("KFO-Server's inventory is never shown, and its switch is not counted", async (t) => {
  const demo = shared(
    MARKING,
    list({ Area: SWAP, Will: '', Key: '' }),
    said('See', { evidence: 3 }),
    list({ Inventory: SWAP, Poison: '<owner=all>' }),
    said('And', { evidence: 2 }),
  );
  t.same(story(demo), ['[Key]', 'See Key', 'And']);
});

t.test('over seeded trials, no secret shows before it is presented, and the right item is', async (t) => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const faults = [];
  for (let run = 0; run < 200; run++) {
    const marks = run % 2 === 0;
    const packets = [marks ? MARKING : TSUSERVER];
    let names = [];
    for (let step = 0; step < 30; step++) {
      const number = below(names.length + 1);
      if (number > 0) packets.push(said(names[number - 1], { evidence: number }));
      if (number > 0 && below(2) === 0) continue;
      names = names
        .filter(() => below(5) > 0)
        .toSpliced(below(3), 0, `${below(2) ? 'secret' : 'open'}${step}`);
      const tagOf = (name) => (name.startsWith('open') ? '<owner=all>' : marks ? '<owner=def>' : '');
      packets.push(list(Object.fromEntries(names.map((name) => [name, tagOf(name)]))));
    }
    const told = story(shared(...packets));
    const presented = new Set();
    for (const [index, line] of told.entries()) {
      const [meant, shown] = (line.startsWith('[') ? (told[index + 1] ?? '') : line).split(' ');
      if (!meant.startsWith('[')) presented.add(meant);
      if (!line.startsWith('[') && meant !== shown) faults.push(line);
      faults.push(...(line.match(/secret\d+/g) ?? []).filter((name) => !presented.has(name)));
    }
  }
  t.same(faults, []);
});
