import t from 'tap';
import { rect } from '#assize/common/rect';
import { Touch } from '#assize/ui/touch';
import { scrollArea } from '#assize/ui/widgets/scroll';
import { startKit } from '../support/driver.js';
import { FakeClock } from '../support/fake-clock.js';

/** Rows of 40 points in a view that scrolls. The third is a slider. */
async function rows() {
  const heard = [];
  const kit = await startKit((ui) =>
    scrollArea(ui, rect(0, 0, 300, 400), 'Rows', (page) => {
      for (let row = 0; row < 50; row++) {
        const spec = { role: row === 2 ? 'slider' : 'button', label: `Row ${row}` };
        const { clicked, clicks, menu, held } = ui.widget(rect(0, page.y + 40 * row, 280, 40), spec);
        if (clicked) heard.push(`${clicks} on ${row}`);
        else if (menu) heard.push(`menu of ${row}`);
        else if (held && ui.event?.type === 'move') heard.push(`${row} to ${ui.pointer.at.x}`);
      }
      return 2000;
    }),
  );
  const clock = new FakeClock();
  const touch = new Touch(
    clock,
    () => kit.ui.widgets,
    (event) => kit.send(event),
  );
  const stroke = (points, heldMs = 0) => {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
    touch.down(first);
    for (const point of rest) touch.move(point);
    clock.advance(heldMs);
    touch.up(rest.at(-1) ?? first);
  };
  return { kit, heard, stroke };
}

t.test('an unsteady tap clicks, and a second one nearby makes a double click', async (t) => {
  const { kit, heard, stroke } = await rows();
  stroke([
    [100, 50],
    [104, 55],
  ]);
  kit.skipped -= 1000;
  stroke([[107, 54]]);
  t.same(heard, ['1 on 1', '2 on 1']);
});

t.test('a drag scrolls by as much as the finger moved, and clicks nothing', async (t) => {
  const { kit, heard, stroke } = await rows();
  stroke(
    [
      [100, 300],
      [100, 250],
      [90, 180],
    ],
    1000,
  );
  t.equal(kit.find('Row 7').area.y, 280 - 120);
  t.same(heard, []);
});

t.test('a slider follows the finger', async (t) => {
  const { kit, heard, stroke } = await rows();
  stroke([
    [100, 100],
    [200, 30],
  ]);
  t.same(heard, ['2 to 200']);
  t.equal(kit.find('Row 0').area.y, 0);
});

t.test('a hold opens the menu, and clicks nothing', async (t) => {
  const { heard, stroke } = await rows();
  stroke([[100, 130]], 600);
  t.same(heard, ['menu of 3']);
});
