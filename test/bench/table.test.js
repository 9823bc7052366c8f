import t from 'tap';
import { failedCounts, rowsOf } from '../../bench/table.js';

const verdicts = (figures) => Object.fromEntries(rowsOf(figures).map(({ key, met }) => [key, met]));
const failures = (figures) => failedCounts(rowsOf(figures)).map(({ key }) => key);

t.test('a missed count fails the run, and a missed time does not', async (t) => {
  const assize = { coldMs: 900, idleFrames: 1, filmFrames: 59, drawCalls: 16 };
  t.same(verdicts({ assize }), { coldMs: false, filmFrames: false, idleFrames: false, drawCalls: true });
  t.same(failures({ assize }), ['filmFrames', 'idleFrames']);
});

t.test('a target that names the peer is judged only beside one', async (t) => {
  t.same(verdicts({ assize: { iconMs: 90 } }), { iconMs: null });
  t.same(verdicts({ assize: { iconMs: 101 }, peer: { iconMs: 100 } }), { iconMs: false });
  t.same(verdicts({ assize: { iconMs: 100 }, peer: { iconMs: 100 } }), { iconMs: true });
});

t.test('a figure that could not be taken misses its target', async (t) => {
  t.same(failures({ assize: { drawCalls: NaN } }), ['drawCalls']);
});
