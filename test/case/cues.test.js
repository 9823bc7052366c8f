import t from 'tap';
import { newLine } from '#assize/case/case';
import { checkCase } from '#assize/case/checks';
import { bookmarkAt, resumeAt, winningPath } from '#assize/case/cues';
import { withLines } from '#assize/case/edit';
import { readCase, writeCase } from '#assize/case/file';
import { SOUP_CASE } from '../support/case.js';

const value = readCase(SOUP_CASE);
const outline = (cues) => cues.map(({ kind, line }) => `${kind} ${line.shows || line.says || line.banner}`);

t.test('the winning path presses for what it needs, and goes back to present it', async (t) => {
  const cues = winningPath(value);
  t.same(outline(cues).slice(0, 11), [
    'line Order.',
    'banner testimony',
    'testimony I own no salt.',
    'testimony Search me.',
    'banner cross-examination',
    'statement I own no salt.',
    'statement Search me.',
    'press Tell the court more about that.',
    'line We did.',
    'statement I own no salt.',
    'present Salt',
  ]);
  t.notOk(outline(cues).includes('line Never ever.'));
  const all = winningPath(value, 'all');
  t.ok(outline(all).includes('line Never ever.'));
  t.equal(new Set(all.map(({ id }) => id)).size, all.length);
});

t.test('a bookmark finds its cue after the file was edited and read again', async (t) => {
  const bookmark = JSON.parse(JSON.stringify(bookmarkAt(winningPath(value), 9)));
  const [{ id: scene, lines }] = value.scenes;
  const edited = withLines(value, { part: 'lines', scene }, [newLine({ says: 'New' }), ...lines]);
  t.equal(resumeAt(winningPath(readCase(writeCase(edited))), bookmark), 10);
});

t.test('a testimony is won only with what the counsel has by then', async (t) => {
  const rules = (from, to) => checkCase(readCase(SOUP_CASE.replace(from, to))).map(({ rule }) => rule);
  t.same(checkCase(value), []);
  t.same(rules('secret = ["Vesper"]', 'secret = ["Cook"]'), ['unwinnable']);
  t.same(rules('enters = "Salt", ', ''), ['never-enters', 'unwinnable']);
  t.same(rules('answer = "Salt"', ''), ['no-answer']);
  t.same(rules('answer = "Salt"', 'answer = " salt "'), []);
});
