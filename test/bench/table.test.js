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
  t.same(verdicts({ assize: { iconsMs: 90 } }), { iconsMs: null });
  t.same(verdicts({ assize: { iconsMs: 90 }, peer: { iconsMs: 100 } }), { iconsMs: false });
  t.same(verdicts({ assize: { iconsMs: 80 }, peer: { iconsMs: 100 } }), { iconsMs: true });
});

t.test('a figure that could not be taken misses its target', async (t) => {
  t.same(failures({ assize: { drawCalls: NaN } }), ['drawCalls']);
});
