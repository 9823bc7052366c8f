import t from 'tap';
import { rect } from '#assize/common/rect';
import { Drag } from '#assize/platform/win32/drag';

const SCREEN = rect(0, 0, 1920, 1040);
const START = rect(400, 200, 800, 600);
const TITLE = [0, 0];

function dragged() {
  const window = { floating: START, maximised: false };
  const bounds = () => (window.maximised ? SCREEN : window.floating);
  const drag = new Drag({
    bounds,
    setBounds: (next) => (window.floating = next),
    isMaximised: () => window.maximised,
    setMaximised: (maximised) => (window.maximised = maximised),
    workArea: () => SCREEN,
  });
  const point = ([x, y]) => ({ x, y });
  const pull = (grip, from, to) => {
    drag.begin(point(grip), point(from));
    drag.end(point(to));
    return bounds();
  };
  return { drag, bounds, pull };
}

t.test('the title moves the window, and a click on it does not', async (t) => {
  const { pull } = dragged();
  t.same(pull(TITLE, [500, 210], [502, 211]), START);
  t.same(pull(TITLE, [500, 210], [450, 310]), rect(350, 300, 800, 600));
});

t.test('a corner leaves the opposite one in place, down to the least size', async (t) => {
  const { pull } = dragged();
  t.same(pull([-1, -1], [400, 200], [300, 250]), rect(300, 250, 900, 550));
  t.same(pull([-1, 0], [300, 400], [1900, 0]), rect(880, 250, 320, 550));
});

t.test('it snaps to the top and the sides, and comes away at its own size', async (t) => {
  const { pull } = dragged();
  t.same(pull(TITLE, [800, 210], [900, 0]), SCREEN);
  t.same(pull(TITLE, [960, 10], [960, 110]), rect(560, 100, 800, 600));
  t.same(pull(TITLE, [960, 110], [1919, 500]), rect(960, 0, 960, 1040));
  t.same(pull(TITLE, [1440, 10], [1000, 110]), rect(600, 100, 800, 600));
});

t.test('Escape puts it back', async (t) => {
  const { drag, bounds } = dragged();
  drag.begin({ x: 0, y: 0 }, { x: 500, y: 210 });
  drag.follow({ x: 900, y: 500 });
  drag.cancel();
  t.same(bounds(), START);
});
