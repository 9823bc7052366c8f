import fc from 'fast-check';
import t from 'tap';
import { parseCaseIni, writeCaseIni } from '#assize/content/case-ini';

t.test("a case file is read in its evidence's order, however it was saved", async (t) => {
  const text =
    '\ufeff[10]\r\nname=Last\r\ndescription=\r\nimage=z.png\r\n\r\n[2]\r\nName = Knife\r\n' +
    'description="<owner=def>\\nSharp, and red"\r\nimage=k.png\r\n[general]\r\nauthor=Ada\r\ndoc="https://example.org/?a=1"\r\n';
  t.strictSame(parseCaseIni(text), {
    author: 'Ada',
    cmdoc: '',
    doc: 'https://example.org/?a=1',
    status: '',
    evidence: [
      { name: 'Knife', description: '<owner=def>\nSharp, and red', image: 'k.png' },
      { name: 'Last', description: '', image: 'z.png' },
    ],
  });
});

t.test('whatever is written reads back the same', async (t) => {
  const text = fc.string({ unit: fc.constantFrom(...'ab @;,="\\\n[é') });
  const evidence = fc.array(fc.record({ name: text, description: text, image: text }));
  const file = fc.record({ author: text, cmdoc: text, doc: text, status: text, evidence });
  const same = (it) => JSON.stringify(parseCaseIni(writeCaseIni(it))) === JSON.stringify(it);
  t.doesNotThrow(() => fc.assert(fc.property(file, same), { seed: 3 }));
});
