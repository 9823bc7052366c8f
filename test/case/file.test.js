import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import t from 'tap';
import { BLANK_LINE, newCase, newItem, newLine, newRole, newScene, newStatement } from '#assize/case/case';
import { allLines, changeLine, linesAt, renameItem, renameRole, withLines } from '#assize/case/edit';
import { FileFault, readCase, unknownKeys, writeCase } from '#assize/case/file';

const holds = (t, property) => t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 200 }));
const PRACTICE = readFileSync(new URL('../../native-assets/practice/trial.toml', import.meta.url), 'utf8');
const meaning = (value) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (key === 'id' || key === 'source' ? undefined : inner)));

const REMARKED = `# top

Title = 'The Pie' # c1
mood.light = "dim" # c2
cast = [
  # c3
  "Clover", # c4
  { name = "Pilfer", "odd key" = 1979-05-27 07:32:00 },
  # c5
]

# c6
[[evidence]] # c7
name = "Tin"
later = false # c8
weight = [1, [2, "]#"]]

[evidence.maker]
name = '''it's
# no comment'''

[[scenes]]
lines = [
  # c9
  { who = "Clover", says = "One", camera = "close" }, # c10
  { who = "Pilfer", says = "Two \\" # no" },
]

[[scenes.statements]]
# c11
who = "Pilfer"
pre = true # c12
says = "Three"
lens = 35

[[scenes.statements.pressed]] # c13
says = "Four"

[tool.inner]
x = 1
# c14
`;

t.test('a file that is not edited is written as it was', async (t) => {
  t.equal(writeCase(readCase(PRACTICE)), PRACTICE);
  t.equal(writeCase(readCase(REMARKED)), REMARKED);
  t.same(
    unknownKeys(readCase(REMARKED)).map(({ key, line }) => `${line} ${key}`),
    ['4 mood', '8 odd key', '16 weight', '18 maker', '25 camera', '34 lens', '39 tool'],
  );
});

t.test('an edit changes its own line of the file and no other', async (t) => {
  const value = readCase(PRACTICE);
  const edited = changeLine(value, value.scenes[0].statements[1].pressed[0].id, {
    says: 'Here.',
    flip: true,
  });
  const before = PRACTICE.split('\n');
  t.same(
    writeCase(edited)
      .split('\n')
      .filter((line, at) => line !== before[at]),
    [
      '  { who = "Corvin", emote = "happy", enters = "Lantern", shows = "Lantern", flip = true, says = "Here." },',
    ],
  );
  t.equal(edited.scenes[1], value.scenes[1], 'the rest is shared');
});

t.test('as people save it', async (t) => {
  const clean = meaning(readCase(PRACTICE));
  t.same(meaning(readCase(`\ufeff${PRACTICE.replaceAll('\n', '  \r\n')}`)), clean);
  t.same(meaning(readCase(PRACTICE.replace(/\b\w+ =|\[\[.*]]/g, (key) => key.toUpperCase()))), clean);
  t.match(readCase('won = [{ shout = " Hold it! ", colour = "RED" }]').won, [{ shout: 'holdit', color: 2 }]);
});

t.test('a wrong file gets its line and cause', async (t) => {
  for (const [text, line, reason] of [
    ['\ntitle = “Pie”', 2, /^title: invalid value; text needs straight quotes/],
    ['notes = """\na\nb"""\nwon = [\n{ says = 1 },\n]', 5, /^says: must be text/],
    ['[[scenes]]\n[[scenes.lines]]\nshout = "hey"', 3, /^shout: must be one of holdit/],
    ['pace = 1\nPace = 2', 2, /^Pace: set twice/],
    ['rounds = []\nscenes = []', 2, /set twice/],
    ['[evidence]\nname = "Tin"', 1, /^evidence: must be a list/],
    ['format = 2', 1, /newer Assize/],
    ['title.x = "a"', 1, /has a dot/],
  ]) {
    t.throws(() => readCase(text), { line, reason }, text);
  }
});

t.test('ids outlast a reading, and an edit elsewhere', async (t) => {
  const ids = (text) => allLines(readCase(text)).map(({ line }) => line.id);
  const before = ids(PRACTICE);
  t.equal(new Set(before).size, before.length);
  t.same(ids(PRACTICE.replace('opening = [', '$&{ says = "New" },')).slice(1), before);
  t.equal(new Set(ids('won = [{ says = "A" }, { says = "A" }]')).size, 2);
});

t.test('renaming reaches every mention', async (t) => {
  let value = readCase(PRACTICE);
  value = renameItem(renameRole(value, value.cast[3], 'Thief'), value.evidence[4], 'Lamp');
  const text = writeCase(value);
  t.notMatch(text, /= "Lantern"|who = "Pilfer"/);
  t.match(readCase(text).cast[3], { name: 'Thief', character: 'Pilfer' });
});

const words = fc
  .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'"\'\\\n\r#]}{,= \t\x7fa') }))
  .map((text) => text.trim());
const valueLike = (blank, key) =>
  ({
    banner: fc.constantFrom('', 'guilty', 'end-testimony'),
    shout: fc.constantFrom('', 'holdit', 'custom'),
    color: fc.nat(11),
    desk: fc.option(fc.nat(5)),
    pre: fc.option(fc.boolean()),
    sfx: fc.option(words),
  })[key] ??
  { string: words, boolean: fc.boolean(), number: fc.integer({ min: -100, max: 100 }) }[typeof blank];
const change = fc
  .subarray(
    Object.keys(BLANK_LINE).filter((key) => key !== 'id'),
    { maxLength: 5 },
  )
  .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, valueLike(BLANK_LINE[key], key)]))));
const few = (item) => fc.array(item, { maxLength: 3 });
const lines = few(change.map(newLine));

t.test('any case comes back from its file', async (t) => {
  const statement = fc
    .tuple(change, lines, words)
    .map(([set, pressed, answer]) => newStatement({ ...set, pressed, answer }));
  const anyCase = fc.record({
    title: words,
    cast: few(fc.record({ name: words, brief: words }).map(newRole)),
    evidence: few(
      fc.record({ name: words, later: fc.boolean(), secret: fc.option(few(words)) }).map(newItem),
    ),
    scenes: few(
      fc.record({ title: words, testimony: fc.boolean(), lines, statements: few(statement) }).map(newScene),
    ),
    won: lines,
  });
  holds(
    t,
    fc.property(anyCase.map(newCase), (value) =>
      assert.deepEqual(meaning(readCase(writeCase(value))), meaning(value)),
    ),
  );
});

t.test('comments and unknown keys outlast any edits and moves', async (t) => {
  const step = fc.record({ from: fc.nat(), to: fc.nat(), change });
  holds(
    t,
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      let value = readCase(REMARKED);
      for (const { from, to, change } of steps) {
        const pick = (number) => allLines(value)[number % 4];
        value = changeLine(value, pick(to).line.id, change);
        const { line, place } = pick(from);
        const scene = value.scenes[0].id;
        const target = [{ part: 'won' }, { part: 'lines', scene }, { part: 'statements', scene }][to % 3];
        value = withLines(
          value,
          place,
          linesAt(value, place).filter((other) => other !== line),
        );
        value = withLines(value, target, [line, ...linesAt(value, target)]);
        writeCase(value);
      }
      const text = writeCase(value);
      assert.deepEqual(meaning(readCase(text)), meaning(value));
      assert.deepEqual(text.match(/# c\d+/g).sort(), REMARKED.match(/# c\d+/g).sort());
      assert.equal(unknownKeys(readCase(text)).length, 7);
      assert.deepEqual(parse(text).tool, parse(REMARKED).tool);
    }),
  );
});

t.test('a damaged file is read as TOML reads it, or refused by line', async (t) => {
  const noise = fc.string({ unit: fc.constantFrom(...'"\'\\\n#[]{},=. a1'), maxLength: 3 });
  const damaged = fc
    .tuple(fc.nat(REMARKED.length), fc.nat(4), noise)
    .map(([at, cut, put]) => REMARKED.slice(0, at) + put + REMARKED.slice(at + cut));
  const property = fc.property(damaged, (text) => {
    let value;
    try {
      value = readCase(text);
    } catch (error) {
      return error instanceof FileFault && error.line > 0;
    }
    assert.deepEqual(parse(writeCase(value)), parse(text));
    return true;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 3000 }));
});
