import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import t from 'tap';
import { fileLineOf } from '#assize/case/case';
import { checkCase } from '#assize/case/checks';
import { allLines } from '#assize/case/edit';
import { isSecret } from '#assize/case/evidence';
import { readCase, writeCase } from '#assize/case/file';
import { importAo2 } from '#assize/case/import/ao2';
import { importDemo } from '#assize/case/import/demo';
import { importScript } from '#assize/case/import/script';
import { stagePackets } from '#assize/case/showing';
import { parseDemo } from '#assize/content/demo';
import { demoText, said } from '../support/demo.js';

const FOLDERS = ['Judge Tawny', 'Vesper', 'Corvin', 'Zoé_HD', 'Ada Young', 'Ada Old'];
const linesOf = (value) => allLines(value).map(({ line }) => line);
const spoken = (value) => linesOf(value).map(({ who, says }) => `${who}|${says}`);

t.test('a script as people type it', async (t) => {
  const text = `\ufeff  Turnabout: The Pie \r\nby Somebody\r\n\r\n
== Scene 1: Morning ==
[Music: Overture.opus]
TAWNY :  Order! It is 9:30.
(bangs the gavel)
**vesper:** Objection! See https://example.org
and the rest of it.

Judge Tawny (Angry)：No.
Not at all.
- zoe (to the jury): “Hello.”
[12:03] Ada:

Me?

It was dark, and somebody said: run.
# Evening
Narrator: Later.
the bailiff: All rise
`;
  const { value, unmatched } = importScript(text, FOLDERS);
  t.same(
    unmatched.map(({ role }) => fileLineOf(role)),
    [15, 22],
  );
  t.match(value, { title: 'Turnabout: The Pie', author: 'Somebody' });
  t.same(
    value.scenes.map(({ title }) => title),
    ['Scene 1: Morning', 'Evening'],
  );
  t.same(spoken(value), [
    'Tawny|Order! It is 9:30.',
    'Vesper|See https://example.org and the rest of it.',
    'Tawny|No.',
    'Tawny|Not at all.',
    'Zoe|Hello.',
    'Ada|Me?',
    '|It was dark, and somebody said: run.',
    '|Later.',
    'The Bailiff|All rise',
  ]);
  t.match(linesOf(value), [
    { music: 'Overture.opus' },
    { shout: 'objection', note: 'bangs the gavel' },
    { emote: 'angry' },
    { emote: 'angry' },
    { note: 'to the jury' },
  ]);
  t.same(
    value.cast.map(({ character }) => character),
    ['Judge Tawny', '', 'Zoé_HD', '', ''],
  );
  t.same(
    unmatched.map(({ role, candidates }) => [role.name, candidates]),
    [
      ['Ada', ['Ada Young', 'Ada Old']],
      ['The Bailiff', []],
    ],
  );
});

t.test('letter case, spaces, blank lines and a title change nothing', async (t) => {
  const gap = fc.constantFrom('', ' ', '\t', '  ', '\u00a0');
  const row = fc.record({
    who: fc.constantFrom('Vesper', 'Judge Tawny', 'Corvin'),
    says: fc.constantFrom('Yes', 'At 9:30: no sooner.', '(thinking)', '...', 'Scene 2', '# one'),
    recase: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
    gaps: fc.tuple(gap, gap, gap, gap),
    end: fc.constantFrom('\n', '\r\n', '\n\n', '\r\n \r\n'),
  });
  const title = fc.constantFrom('', 'THE PIE\n', '\n# The pie\n\n', 'Title: The pie\n');
  const property = fc.property(title, fc.array(row, { minLength: 1 }), (top, rows) => {
    const typed = rows.map(
      ({ who, says, recase, gaps: [a, b, c, d], end }) => `${a}${who[recase]()}${b}:${c}${says}${d}${end}`,
    );
    const { value, unmatched } = importScript(top + typed.join(''), FOLDERS);
    assert.deepEqual([spoken(value), unmatched], [rows.map(({ who, says }) => `${who}|${says}`), []]);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }));
});

t.test('any text gives a case that can be saved and names only its cast', async (t) => {
  const text = fc.string({ unit: fc.constantFrom(...'ab :\n\n()[]#*=-"\\.!?'), maxLength: 80, size: 'max' });
  const property = fc.property(text, (typed) => {
    const { value } = importScript(typed, ['a', 'a b']);
    assert.deepEqual(spoken(readCase(writeCase(value))), spoken(value));
    assert.deepEqual(checkCase(value), []);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});

t.test("AO2's saved case keeps its secrets secret", async (t) => {
  const value = importAo2(
    '[General]\nauthor=Bo\ncmdoc=private\ndoc=public\n[0]\nname=Key\nimage=key.png\n[1]\nname=Will\ndescription="<owner=def>\\nMine"',
  );
  t.match(value, { author: 'Bo', summary: 'public', notes: 'private' });
  t.same(
    value.evidence.map((item) => [item.name, isSecret(item)]),
    [
      ['Key', false],
      ['Will', true],
    ],
  );
});

t.test('a stretch of a demo', async (t) => {
  const demo = parseDemo(
    demoText([
      [0, 'SC#Ada#%'],
      [0, 'BN#old#%'],
      [0, 'LE#Will&<owner=none>heir&will.png#Key&Brass&key.png#%'],
      [100, said('Before')],
      [200, 'MC#Theme.opus#0#%'],
      [1000, said('Look', { evidence: 2, flip: true, color: 2, offset: { x: 10, y: 0 } })],
      [1100, said('}}}[W2] {{{whisper')],
      [1200, 'LE#Key&Brass&key.png#Map&Torn&map.png#%'],
      [1300, 'RT#judgeruling#1#%'],
      [2000, said('After')],
    ]),
  );
  const value = readCase(writeCase(importDemo(demo, { from: 500, to: 1500 })));
  t.notMatch(writeCase(value), /Before|After|whisper|Will/);
  t.equal(value.background, 'old');
  t.match(linesOf(value), [
    { music: 'Theme.opus', who: 'Ada', says: 'Look', shows: 'Key', flip: true, color: 2, x: 10 },
    { enters: 'Map', banner: 'guilty' },
  ]);
  t.same(checkCase(value), []);
});

t.test('the practice demo, imported, says the same again', async (t) => {
  const demo = parseDemo(
    readFileSync(new URL('../../native-assets/practice/trial.demo', import.meta.url), 'utf8'),
  );
  const value = importDemo(demo);
  const again = linesOf(value)
    .flatMap((line) => stagePackets(value, line, { inis: new Map(), background: '' }))
    .filter(({ type }) => type === 'MS')
    .map(({ message }) =>
      [message.character, message.emote, message.text, message.side, message.evidence].join('#'),
    );
  const first = demo.packets.filter((raw) => raw.startsWith('MS#')).map((raw) => raw.split('#'));
  t.same(
    again,
    first.map((fields) => [...fields.slice(3, 7), fields[12]].join('#')),
  );
});
