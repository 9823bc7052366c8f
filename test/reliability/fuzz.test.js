import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { parseContainer } from '#assize/assets/decode/container';
import { ImageError } from '#assize/assets/decode/image-types';
import { parseCharIni } from '#assize/content/char-ini';
import { DemoError, parseDemo } from '#assize/content/demo';
import { parseMarkup } from '#assize/content/markup';
import { ALL_FEATURES } from '#assize/protocol/features';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { Heightmap } from '#assize/room/heightmap';
import { DataError } from '#assize/room/schema';
import { inCourt } from '../support/courtroom.js';
import { apng } from '../support/pictures.js';
import {
  deliver,
  hurriedTime,
  lineOf,
  LONG,
  mockServer,
  packet,
  PANEL_KEYS,
  speak,
  times,
} from './support.js';

const SCALE = LONG ? 10 : 1;
const practice = (path) => readFileSync(new URL(`../../native-assets/practice/${path}`, import.meta.url));

/** A good file with stretches overwritten, dropped or doubled. Most edits fall near the start, among the headers. */
function damaged(bytes) {
  const place = fc.oneof(fc.nat(Math.min(200, bytes.length)), fc.nat(bytes.length));
  const edit = fc.tuple(place, fc.uint8Array({ maxLength: 4 }), fc.integer({ min: -12, max: 12 }));
  const apply = (file, [at, patch, shift]) =>
    Buffer.concat([
      file.subarray(0, at),
      patch,
      file.subarray(Math.max(0, at + patch.length + (Math.abs(shift) > 6 ? shift : 0))),
    ]);
  return fc.array(edit, { minLength: 1, maxLength: 6 }).map((edits) => edits.reduce(apply, bytes));
}

const asText = (parse) => (bytes) => parse(String(bytes));
const PARSERS = {
  packets: [
    lineOf(1, 'Hello') + 'LE#a&b&c#%ARUP#0#1#2#%TI#0#0#500#%',
    asText((it) => decodeServerFrame(it, ALL_FEATURES)),
  ],
  'char.ini': [practice('characters/Vesper/char.ini'), asText((it) => parseCharIni(it, 'Vesper'))],
  markup: ['~~`a~b~`\\p300{{|c|}}\\s№é👩‍⚖️№\\', asText(parseMarkup)],
  demo: [practice('trial.demo').subarray(0, 3000), asText(parseDemo), DemoError],
  APNG: [
    apng(
      4,
      4,
      times(3, (index) => ({ paint: [index, 0, 0, 255] })),
    ),
    parseContainer,
    ImageError,
  ],
  WebP: [practice('characters/Vesper/(b)normal.webp'), parseContainer, ImageError],
  heightmap: ['x000\n0012\n00x0\n', asText((it) => new Heightmap(it)), DataError],
};

for (const [name, [good, parse, Refusal]] of Object.entries(PARSERS)) {
  t.test(`damaged ${name}: a value, or the parser's own error`, async (t) => {
    t.ok(parse(Buffer.from(good)), 'undamaged, it parses');
    const property = fc.property(damaged(Buffer.from(good)), (bytes) => {
      try {
        parse(bytes);
      } catch (error) {
        if (!(Refusal && error instanceof Refusal)) throw error;
      }
    });
    t.doesNotThrow(() => fc.assert(property, { seed: 8, numRuns: 500 * SCALE }));
  });
}

// No field is an address, and no header ends the connection.
const HEADERS =
  'ID PN FL SI SC SM FA FM DONE CharsCheck PV CT MC BN SP SD LE ARUP TI JD AUTH ZZ PR PU BB ST MU UM HP RT CASEA FLOOR CHECK';
const field = fc.oneof(
  fc.integer({ min: -2, max: 8 }),
  fc.constantFrom(
    '',
    ' ',
    '999999999999999',
    '-999999999999999',
    '1e9',
    '1^1',
    '5&-5',
    '__proto__',
    'constructor',
  ),
  fc.constantFrom(
    '../..',
    'a&b&c',
    'a.opus',
    'x|y|z',
    '\0',
    '\n',
    '\u202eשלום',
    '{}',
    '{"type":"delta"}',
    'testimony1',
  ),
);
const garbledLine = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 32 }), field), { maxLength: 6 })
  .map((edits) => {
    const fields = lineOf(1, 'Hello').split('#').slice(0, -1);
    for (const [index, value] of edits) fields[index] = value;
    return `${fields.join('#')}#%`;
  });
const garbled = fc
  .tuple(fc.constantFrom(...HEADERS.split(' ')), fc.array(field, { maxLength: 6 }))
  .map((parts) => packet(...parts));

t.test('garbled packets break no panel, and the courtroom works after them', async (t) => {
  const skip = hurriedTime(t);
  t.capture(console, 'error');
  const server = await mockServer(t);
  const court = await inCourt(t, { address: server.address, character: 'C0' });
  const { app, context } = court;
  const bursts = fc.sample(fc.array(fc.oneof(garbled, garbled, garbledLine), { maxLength: 8 }), {
    seed: 8,
    numRuns: 300 * SCALE,
  });
  for (const [index, burst] of bursts.entries()) {
    await deliver(court, server, burst.join(''));
    if (app.services.dialogs.anyOpen) app.click('OK');
    // Character select would hide the panels from the next burst.
    if (context.visit.court.session.charId === null) await deliver(court, server, 'PV#7#CID#0#%');
    skip(300);
    app.key(PANEL_KEYS[index % PANEL_KEYS.length]);
  }
  const { ID, RC } = server.replies;
  await deliver(court, server, `${ID()}${RC()}PV#7#CID#0#%UM#-1#%`);
  await speak(court, 'Unmoved');
  t.equal(server.connections, 1);
});
