import t from 'tap';
import { rect } from '#assize/common/rect';
import { button } from '#assize/ui/widgets/button';
import { grid, list } from '#assize/ui/widgets/collection';
import { messageDialog } from '#assize/ui/widgets/dialog';
import { dropdown } from '#assize/ui/widgets/dropdown';
import { contextMenu } from '#assize/ui/widgets/menu';
import { scrollArea } from '#assize/ui/widgets/scroll';
import { slider } from '#assize/ui/widgets/slider';
import { startKit } from '../support/driver.js';

t.test('of two stacked buttons, only the top one takes a click', async (t) => {
  const clicks = [];
  const kit = await startKit((ui) => {
    for (const name of ['Under', 'Over']) if (button(ui, rect(0, 0, 100, 30), name)) clicks.push(name);
  });
  kit.click('Under');
  kit.drag('Over', { x: 400, y: 400 });
  t.same(clicks, ['Over']);
});

t.test('nothing under a menu or a dialog takes a click, a key or the wheel', async (t) => {
  const seen = [];
  let asking = false;
  const kit = await startKit((ui) => {
    const items = [{ label: 'Ask', run: () => (asking = true) }];
    contextMenu(ui, 'Menu', button(ui, rect(0, 0, 80, 30), 'Open') && items, rect(0, 0, 80, 30));
    if (button(ui, rect(0, 30, 800, 570), 'Beneath')) seen.push('click');
    if (ui.wheel(ui.widget(rect(700, 0, 100, 30), { role: 'scroll', label: 'Wheel', scrolls: true })))
      seen.push('wheel');
    if (ui.key('x')) seen.push('key');
    if (asking && messageDialog(ui, 'Sure?', 'Text', [{ label: 'Yes', run: () => seen.push('yes') }]))
      asking = false;
  });
  kit.click('Open');
  kit.click({ x: 700, y: 500 });
  t.notOk(kit.has('Ask'), 'a click outside closes the menu');
  kit.click('Open');
  kit.click('Ask');
  kit.click({ x: 20, y: 500 });
  kit.wheel('Wheel', 1);
  kit.key('x', 'tab', 'tab');
  t.equal(kit.focused, 'Yes', 'Tab stays within the dialog');
  t.same(seen, []);
  kit.key('enter', 'x');
  kit.click('Beneath');
  kit.wheel('Wheel', 1);
  t.same(seen, ['yes', 'key', 'click', 'wheel']);
});

t.test('Tab skips what is disabled, and scrolls to what it reaches', async (t) => {
  let volume = 50;
  const kit = await startKit((ui) => {
    scrollArea(ui, rect(0, 0, 200, 100), 'Form', (page) => {
      button(ui, rect(0, page.y, 90, 30), 'Off', { disabled: true });
      volume = slider(ui, rect(0, page.y + 500, 150, 30), 'Volume', volume, { min: 0, max: 100, step: 5 });
      return 530;
    });
  });
  t.notOk(kit.has('Volume'));
  kit.key('tab', 'tab', 'right');
  t.same([kit.focused, kit.has('Volume'), volume], ['Volume', true, 55]);
});

t.test('a list draws only the rows in view, wherever it is dragged', async (t) => {
  let drawn = [];
  const opened = [];
  const kit = await startKit((ui) => {
    drawn = [];
    const options = {
      count: 100_000,
      rowHeight: 20,
      labelOf: String,
      draw: ({ index }) => drawn.push(index),
    };
    opened.push(list(ui, rect(0, 0, 200, 200), 'Rows', options).opened);
  });
  t.equal(drawn.length, 10);
  kit.drag({ x: 194, y: 10 }, { x: 194, y: 900 });
  t.same([drawn.length, drawn.at(-1)], [10, 99_999]);
  kit.click('99995', { count: 2 });
  kit.key('tab', 'home', 'down', 'enter');
  t.same(opened.filter(Boolean), [99_995, 1]);
});

t.test('a grid with no room draws without dividing by zero', async (t) => {
  const kit = await startKit((ui) =>
    grid(ui, rect(0, 0, 0, 0), 'Cells', { count: 5, cellWidth: 0, labelOf: String, draw() {} }),
  );
  t.notOk(kit.has('0'));
});

t.test('a long dropdown is searched and picked from the keyboard', async (t) => {
  const choices = [...Array(30).keys(), 'Zoé'].map((value) => ({ value, label: String(value) }));
  let value = 0;
  const kit = await startKit((ui) => (value = dropdown(ui, rect(0, 0, 200, 32), 'Who', choices, value)));
  kit.key('tab', 'enter');
  kit.type('zoe');
  kit.key('enter');
  t.same([value, kit.focused], ['Zoé', 'Who']);
});

t.test('a still screen asks for no frame, and a tooltip for one', async (t) => {
  const kit = await startKit((ui) => button(ui, rect(0, 0, 90, 30), 'Go', { tooltip: 'Goes' }));
  t.same([kit.frame(), kit.ui.nextFrame], [false, Infinity]);
  kit.hover('Go');
  t.equal(kit.ui.nextFrame, kit.ui.pointer.restingSince + 500);
  kit.skipped = 500;
  t.same([kit.frame(), kit.ui.nextFrame], [true, Infinity]);
});
