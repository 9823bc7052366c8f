import fc from 'fast-check';
import t from 'tap';
import { DemoError, DemoReader, parseDemo } from '#assize/content/demo';
import { DemoWriter, clipDemo, writeDemo } from '#assize/content/demo-writer';
import { writePacket } from '#assize/protocol/frame';

const RUNS = { seed: 7, numRuns: 200 };
const say = (text) => writePacket('CT', ['Ada', text]);
const textOf = (demo) => [...writeDemo(demo)].join('');

const anyDemo = fc
  .array(fc.tuple(fc.string({ unit: fc.constantFrom(...'a #%&\n$é語') }), fc.nat(90_000)), { maxLength: 12 })
  .map((lines) => {
    let clock = 0;
    return {
      packets: ['SC#Ada#%', 'FL#flipping#%', ...lines.map(([text]) => say(text))],
      times: [0, 0, ...lines.map(([, wait]) => (clock += wait))],
    };
  });

t.test('a demo is timed from its first packet and keeps its last', async (t) => {
  const demo = parseDemo(
    `wait#500#%\r\nSC#Ada#%\r\nwait#20#%\r\n${say('one')}\r\nwait#900#%\r\n${say('two')}`,
  );
  t.same(demo, {
    packets: ['SC#Ada#%', say('one'), say('two')],
    times: [0, 20, 920],
    truncated: false,
    shifted: false,
    skippedLines: [],
  });
});

t.test('waits move one packet earlier in a demo from before 2.9.1', async (t) => {
  const demo = parseDemo(['SC#Ada#%', say('one'), 'wait#100#%', say('two'), 'wait#900#%'].join('\n'));
  t.match(demo, { times: [0, 100, 1000], shifted: true });
  t.match(parseDemo([say('one'), 'wait#100#%', say('two'), 'wait#900#%'].join('\n')), { times: [0, 100] });
});

t.test('a BOM, blank lines, stray spaces, bad waits and CRLF inside a record change nothing', async (t) => {
  const demo = parseDemo(
    '\uFEFFSC#Ada#%  \r\n\r\nwait#x#%\nwait#-5#%\n wait# 40 #%\r\nCT#Ada#a\r\nb#%\r\n\r\n',
  );
  t.same(demo, {
    packets: ['SC#Ada#%', say('a\nb')],
    times: [0, 40],
    truncated: false,
    shifted: false,
    skippedLines: [],
  });
});

t.test('what is no demo is refused', async (t) => {
  t.throws(() => parseDemo(' \n'), /empty/);
  t.throws(() => parseDemo('Dear diary'), /not a demo/);
  t.throws(() => parseDemo('width#%\nwait#5#%'), /not a demo/);
  t.throws(() => new DemoReader().push('x'.repeat(9 << 20)), /not a demo/);
});

t.test('any text gives a demo in order or a DemoError', async (t) => {
  const unit = fc.constantFrom('SC#', 'wait#', 'MS#', '#%', '#', '%', '\r\n', '7', '-', '99999999999', 'x');
  const holds = (text) => {
    try {
      const { packets, times } = parseDemo(text);
      return packets.length === times.length && times.every((time, i) => time >= (times[i - 1] ?? 0));
    } catch (error) {
      return error instanceof DemoError;
    }
  };
  t.doesNotThrow(() => fc.assert(fc.property(fc.string({ unit, maxLength: 40 }), holds), RUNS));
});

t.test('what is written reads back, in pieces of any size and up to any cut', async (t) => {
  const property = fc.property(anyDemo, fc.integer({ min: 1, max: 30 }), fc.nat(), (demo, size, cut) => {
    const text = textOf(demo);
    const reader = new DemoReader();
    for (let at = 0; at < text.length; at += size) reader.push(text.slice(at, at + size));
    const whole = reader.finish();
    const opening = text.indexOf('flipping#%') + 'flipping#%'.length;
    const part = parseDemo(text.slice(0, opening + (cut % (text.length - opening + 1))));
    const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    return (
      same([whole.packets, whole.times], [demo.packets, demo.times]) &&
      same(part.packets, demo.packets.slice(0, part.packets.length)) &&
      same(part.times, demo.times.slice(0, part.packets.length))
    );
  });
  t.doesNotThrow(() => fc.assert(property, RUNS));
});

t.test('records keep their separators raw, and no line but the last ends in %', async (t) => {
  const writer = new DemoWriter();
  const received = ['SC#Ada <and> Bo#%', 'LE#Bag&Keys <and> coins&bag.png#%', 'CT#Server#100%\nsure#1#%'];
  t.same(
    received
      .map((packet, i) => writer.add(packet, 1000 + i * 10.4))
      .join('')
      .split('\r\n'),
    [
      'SC#Ada <and> Bo#%',
      'wait#10#%',
      'LE#Bag&Keys <and> coins&bag.png#%',
      'wait#11#%',
      'CT#Server#100<percent>\nsure#1#%',
    ],
  );
});

t.test('a clip opens with the court as it stood', async (t) => {
  const entries = [
    ['SC#Ada#%', 0],
    ['BN#old#%', 0],
    ['MC#one.opus#0#%', 10],
    ['MC#rain.opus#-1##1#1#%', 10],
    ['TI#0#0#60000#%', 1000],
    ['BN#new#%', 2000],
    ['MC#two.opus#0##1#0#%', 2000],
    [say('before'), 3000],
    [say('inside'), 6000],
    [say('after'), 9000],
  ];
  const clip = clipDemo({ packets: entries.map(([p]) => p), times: entries.map(([, at]) => at) }, 5000, 8000);
  t.same(clip.packets, [
    'SC#Ada#%',
    'MC#rain.opus#-1##1#1#%',
    'TI#0#0#56000#%',
    'BN#new#%',
    'MC#two.opus#0##1#0#%',
    say('inside'),
  ]);
  t.same(clip.times, [0, 0, 0, 0, 0, 1000]);
});

t.test('a line that is no packet is reported, and takes no packet with it', async (t) => {
  const message = 'MS#1#-#Ada#normal#Hi#def#0#0#0#0#0#0#0#0#0#%';
  const text = `SC#Ada#%\n/play tune.opus %\n${message}\r\n\r\nnote\r\nwait#5#%\nMC#half#0%\nCT#A#two\nlines#%\nMS#Hi#%`;
  const packets = ['SC#Ada#%', message, 'CT#A#two\nlines#%'];
  const whole = { packets, times: [0, 0, 5], skippedLines: [2, 5, 7, 10] };
  t.hasStrict(parseDemo(text), whole);
  const reader = new DemoReader();
  for (const letter of text) reader.push(letter);
  t.hasStrict(reader.finish(), whole);
});

t.test('a demo saved as UTF-16 is refused by that name', async (t) => {
  const bytes = Buffer.from('\ufeffSC#Ada#%\nMS#a#%', 'utf16le');
  for (const saved of [bytes, Buffer.from(bytes).swap16()])
    t.throws(() => parseDemo(saved.toString()), /UTF-16/);
});
