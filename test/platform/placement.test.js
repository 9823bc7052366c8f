import fc from 'fast-check';
import t from 'tap';
import { intersection, rect } from '#assize/common/rect';
import { fitted } from '#assize/platform/placement';

const LAPTOP = rect(0, 0, 1366, 728);
const MONITOR = rect(-1920, -200, 1920, 1040);
const FRAME = { top: 31, left: 8, bottom: 8, right: 8 };

t.test('a window that fits stays, and one from an unplugged monitor comes back', async (t) => {
  const onMonitor = rect(-1700, -100, 1500, 900);
  t.same(fitted(onMonitor, [LAPTOP, MONITOR], FRAME), onMonitor);
  t.same(fitted(onMonitor, [LAPTOP], FRAME), rect(8, 31, 1350, 689));
});

t.test('any window ends up on one screen, with its frame', async (t) => {
  const [place, side] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: 100, max: 5000 })];
  const onOneScreen = fc.property(place, place, side, side, (...bounds) => {
    const { x, y, w, h } = fitted(rect(...bounds), [LAPTOP, MONITOR], FRAME);
    const framed = rect(x - 8, y - 31, w + 16, h + 39);
    const shown = [LAPTOP, MONITOR].map((screen) => intersection(screen, framed));
    return shown.some((part) => part.w === framed.w && part.h === framed.h);
  });
  t.doesNotThrow(() => fc.assert(onOneScreen, { seed: 1 }));
});
