import fc from 'fast-check';
import t from 'tap';
import { formatIniValue, parseIni } from '#assize/content/ini';
import { formatInventory, parseInventory } from '#assize/content/inventory';

const value = (raw) => parseIni(`key = ${raw}`).get('', 'key');
const holds = (t, property) => t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }));

t.test('values', async (t) => {
  t.equal(parseIni('\ufeffviewport = 0, 0, 256, 192 ; note').get('', 'viewport'), '0, 0, 256, 192');
  t.equal(value('a#b // c = d'), 'a#b // c = d');
  t.equal(value('" a; b " ; note'), ' a; b ');
  t.equal(value('Zoé 5°'), 'Zoé 5°');
  t.equal(value('a\\nb\\x2116\\\\ \\"c\\"'), 'a\nb№\\ "c"');
  t.equal(value('one \\\ntwo'), 'one two');
  t.equal(value('set\\calm'), 'set\\calm');
  t.same(
    ['0', '12', '1.5', 'x', ''].map((raw) => parseIni(`n=${raw}`).integer('', 'n')),
    [0, 12, 0, 0, undefined],
  );
});

t.test('sections merge in any case, and the last key wins', async (t) => {
  const ini = parseIni('[General]\ntop=1\r\n[A] ; note\rx=1\n[b]\n[ a ]\nX=2\nmy%20set\\y=3');
  t.same([ini.get('', 'top'), ini.get('a', 'x'), ini.get('A', 'my set/y')], ['1', '2', '3']);
  t.equal(ini.entry('a', 'x').line, 7);
});

t.test('oddities are reported by line, and cost nothing after them', async (t) => {
  const ini = parseIni('a=x, y\nb=5" tall\nc=d\\e\nd=x;y\na=z\nwords\ne="x, y" ; fine');
  t.same(
    ini.oddities.map(({ line, kind }) => `${line} ${kind}`),
    ['1 comma', '2 open-quote', '3 unknown-escape', '4 glued-comment', '5 repeated-key', '6 stray-line'],
  );
  t.same([ini.get('', 'b'), ini.get('', 'e')], ['5" tall', 'x, y']);
});

const awkward = fc.string({ unit: fc.constantFrom(...'ab1f ;,="\\\n\r\t\x01[]@é#', '👍', '\u2028', '\xa0') });

t.test('any value survives writing and reading', async (t) => {
  holds(
    t,
    fc.property(
      awkward,
      (text) => parseIni(`k=${formatIniValue(text)}\nnext=1`).entry('', 'k').value === text,
    ),
  );
});

t.test('line endings, a BOM, spaces and blank lines change nothing', async (t) => {
  const word = fc.stringMatching(/^[a-z][a-z#,0-9]{0,6}$/);
  const style = fc.tuple(
    fc.constantFrom('', '\ufeff'),
    fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
    fc.constantFrom('', ' \t'),
  );
  const read = (text) =>
    JSON.stringify(
      parseIni(text)
        .entries('s')
        .map(({ key, value }) => [key, value]),
    );
  holds(
    t,
    fc.property(fc.array(fc.tuple(word, word)), style, (rows, [bom, eol, gap]) => {
      const messy = [`${bom}[S]`, ...rows.map(([k, v]) => `${gap}${k}${gap}=${gap}${v}`)].join(eol);
      return read(messy) === JSON.stringify([...new Map(rows)]);
    }),
  );
});

t.test('a file at the size limit parses, whatever is in it', async (t) => {
  for (const filler of ['x', '\\\\', '"', 'a,']) {
    t.equal(parseIni(`k=,${filler.repeat(2 ** 21)}\nlast=1`).get('', 'last'), '1');
  }
});

t.test('inventories', async (t) => {
  t.same(parseInventory('[10]\nname=B\n[2]\ndescription="x, y\\nz"\nimage=a.png\nname=@@A'), [
    { name: '@A', description: 'x, y\nz', image: 'a.png' },
    { name: 'B', description: '<description>', image: 'empty.png' },
  ]);
  const items = fc.array(fc.record({ name: awkward, description: awkward, image: awkward }));
  holds(
    t,
    fc.property(
      items,
      (list) => JSON.stringify(parseInventory(formatInventory(list))) === JSON.stringify(list),
    ),
  );
});
