import t from 'tap';
import { checkCase } from '#assize/case/checks';
import { winningPath } from '#assize/case/cues';
import { allLines, changed, changeLine, renameItem, renameRole } from '#assize/case/edit';
import { recordAfter } from '#assize/case/evidence';
import { readCase, writeCase } from '#assize/case/file';
import { newPlace, renamePlace } from '#assize/case/place-edit';
import { SHED_CASE } from '../support/case.js';

const shed = readCase(SHED_CASE);
const faults = (value) => checkCase(value).filter(({ rule }) => rule !== 'unknown-key');
const said = (value) =>
  faults(value)
    .map(({ rule, message }) => `${rule}: ${message}`)
    .join('\n');
const edited = (from, to) => readCase(SHED_CASE.replace(from, to));

t.test('comments, unknown keys and wired rules outlast edits to a place', async (t) => {
  t.equal(writeCase(readCase(writeCase(shed))), writeCase(shed));
  const rule =
    'wired = [\n  { trigger = { type = "enter" }, effects = [\n    { type = "message", text = "Hi" },\n  ] },\n]';
  const value = edited('mood =', `${rule}\nmood =`);
  const [kitchen] = value.places;
  const furniture = changed(kitchen.furniture, kitchen.furniture[0].id, { x: 1, y: 2, needs: ['Menu'] });
  const greeting = allLines(value).find(({ line }) => line.says === 'What now?').line;
  const moved = { ...value, places: changed(value.places, kitchen.id, { furniture }) };
  const text = writeCase(changeLine(moved, greeting.id, { says: 'Yes?' }));
  for (const kept of [
    '# Where it began.',
    'mood = "steamy"',
    '# the first step',
    rule,
    'needs = ["Menu"]',
    'says = "Yes?"',
  ])
    t.match(text, kept);
  t.same(faults(readCase(text)), []);
  const copied = readCase(writeCase({ ...value, places: [newPlace(kitchen), newPlace({ name: 'Bare' })] }));
  t.same(copied.places[0].wired, kitchen.wired);
  t.equal(copied.places[0].witnesses[0].answers[0].clue, 'clue-note');
});

t.test('a rename reaches every place', async (t) => {
  let value = renamePlace(shed, shed.places[1], 'Garden');
  value = renameRole(value, value.cast[2], 'Chef');
  for (const item of value.evidence) value = renameItem(value, item, `New ${item.name}`);
  t.same(faults(readCase(writeCase(value))), []);
});

t.test('the check says why a clue cannot be reached', async (t) => {
  t.same(faults(shed), []);
  const cases = [
    [
      '00xxx\n00000',
      '00xxx\n00090',
      /unreachable: "clue-salt" cannot be reached: nobody can walk up to Sack/,
    ],
    ['who = "Cook"\nx = 1\ny = 0', 'who = "Cook"\nx = 0\ny = 2', /no open door leads to Yard/],
    ['name = "Shed door", needs = ["clue-key"]', 'needs = ["clue-salt"]', /nobody can walk up to Sack/],
    ['holding = "lantern"', 'needs = "clue-salt"', /Sack first needs "clue-salt"/],
    [
      'places = ["Kitchen", "Yard"]',
      'places = ["Kitchen"]',
      /nothing in this scene’s places yields it.*no scene lists Yard/s,
    ],
    ['name = "Mat",', 'name = "Mat", holding = "Mop",', /^never-found: "clue-crumb" cannot be reached/],
    ['answer = "clue-salt"', 'answer = "clue-crumb"', /^unwinnable: .* does not have "clue-crumb"/],
    ['answer = "clue-salt"', 'answer = "clue-note"', /^$/],
    ['"plant", x = 3', '"plant", x = 9', /bad-place: Kitchen: the plant does not fit at 9, 2/],
    ['to = "Kitchen"', 'to = "Attic"', /^unknown-place: to: no place is named "Attic"$/],
    ['name = "Mat", ', '', /^bad-name/],
  ];
  for (const [from, to, expected] of cases) t.match(said(edited(from, to)), expected, to);
  const [{ fileLine }] = faults(edited('holding = "lantern"', 'holding = "Mop"'));
  t.match(SHED_CASE.split('\n')[fileLine - 1], /Sack/);
});

t.test('the winning path goes through the investigation', async (t) => {
  const path = winningPath(shed, 'all');
  const lines = path.map(({ line }) => line);
  const says = lines.map((line) => line.says);
  const order = [
    'Go and look.',
    'It smells of soup.',
    'Found: clue-key.',
    'What now?',
    'Take this clue-note.',
    'Yard',
    'Found: clue-salt.',
    'Order.',
    'Well done.',
  ];
  t.same(
    says.filter((text) => order.includes(text)),
    order,
  );
  t.same(lines.map(({ background }) => background).filter(Boolean), ['lobby', 'assize']);
  t.equal(new Set(path.map(({ id }) => id)).size, path.length);
  t.same(
    recordAfter(shed, lines.slice(0, 2)).map(({ name }) => name),
    ['Menu'],
    'no clue is there before it is found',
  );
  t.notMatch(
    winningPath(shed)
      .map(({ line }) => line.says)
      .join(),
    /Rain/,
  );
});
