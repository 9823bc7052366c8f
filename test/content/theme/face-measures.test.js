import fc from 'fast-check';
import t from 'tap';
import { readFaceMeasures } from '#assize/content/theme/face-measures';

/** A font file of tables alone, each given as 16-bit values by their offsets. */
function fontFile({ typo = false } = {}) {
  const name = Object.fromEntries([...'Oak R'].map((letter, at) => [18 + 2 * at, letter.charCodeAt(0)]));
  const tables = Object.entries({
    head: { 18: 1000 },
    hhea: { 4: 880, 6: -120, 8: 1000 },
    'OS/2': { 62: typo ? 0x80 : 0, 68: 800, 70: -200, 72: 100, 74: 1200, 76: 300 },
    name: { 2: 1, 4: 18, 6: 3, 12: 1, 14: 10, ...name },
  });
  const file = Buffer.alloc(500);
  file.writeUInt16BE(tables.length, 4);
  tables.forEach(([tag, values], index) => {
    file.write(tag, 12 + 16 * index);
    file.writeUInt32BE(100 * (index + 1), 20 + 16 * index);
    for (const [at, value] of Object.entries(values))
      file.writeInt16BE(value, 100 * (index + 1) + Number(at));
  });
  return file;
}

t.test("a font's lines are as tall as Qt makes them", async (t) => {
  t.same(readFaceMeasures(fontFile()), {
    families: ['oak r'],
    leading: { ascent: 1.2, descent: 0.3, gap: 1 },
  });
  t.same(readFaceMeasures(fontFile({ typo: true })).leading, { ascent: 0.8, descent: 0.2, gap: 0.1 });
});

t.test('a damaged file gives no measures, or usable ones', async (t) => {
  const damaged = fc.property(fc.nat(499), fc.nat(255), fc.nat(500), (at, byte, length) => {
    const { leading } =
      readFaceMeasures(
        fontFile()
          .fill(byte, at, at + 1)
          .subarray(0, length),
      ) ?? {};
    return !leading || leading.ascent + leading.descent + leading.gap > 0;
  });
  t.doesNotThrow(() => fc.assert(damaged, { seed: 5, numRuns: 500 }));
});
