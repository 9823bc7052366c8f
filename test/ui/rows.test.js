import t from 'tap';
import { rect } from '#assize/common/rect';
import { icons } from '#assize/ui/icons';
import { lengthOf, share } from '#assize/ui/share';
import { formDialog, formNote } from '#assize/ui/widgets/form';
import { buttonItem, fixed, flexible, hintItem, segmentedItem } from '#assize/ui/widgets/items';
import { layColumn, layRow, layWrapped } from '#assize/ui/widgets/rows';
import { tabs } from '#assize/ui/widgets/tabs';
import { startKit } from '../support/driver.js';
import { frameFaults } from '../support/layout.js';

const sizes = (...args) => share(...args).shown.map(({ size }) => size);

t.test('spare room is shared by weight, and what one cannot use goes to the others', async (t) => {
  t.same(sizes([{ size: 10 }, { size: 10, grow: 1 }, { size: 10, grow: 3 }], 120, 5), [10, 30, 70]);
  t.same(
    sizes(
      [
        { size: 10, grow: 1 },
        { size: 10, grow: 1, most: 20 },
      ],
      100,
      0,
    ),
    [80, 20],
  );
});

t.test('whatever is asked for, nothing is below its least, lost or out of the room', async (t) => {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const pick = (...values) => values[below(values.length)];
  const wrong = [];
  for (let round = 0; round < 3000; round++) {
    const items = Array.from({ length: below(8) }, () => ({
      size: 30 + below(100),
      least: pick(undefined, 30),
      brief: pick(undefined, 26),
      grow: below(3),
      most: pick(undefined, 140),
      priority: pick('low', 'normal', 'high'),
      leaves: 'overflow',
    }));
    const room = 30 + below(700);
    const { shown, overflow } = share(items, room, 4, 30);
    const used = lengthOf(overflow.length > 0 ? [...shown, { size: 30 }] : shown, 4);
    const sound = shown.every(({ item, size, brief }) => {
      const least = brief ? item.brief : (item.least ?? item.size);
      return size >= least - 1e-6 && size <= (item.most ?? Infinity) + 1e-6;
    });
    const needless = lengthOf(items, 4) <= room && (overflow.length > 0 || shown.some(({ brief }) => brief));
    if (used > room + 1e-6 || !sound || needless || shown.length + overflow.length !== items.length)
      wrong.push({ items, room });
  }
  t.same(wrong.slice(0, 1), []);
});

t.test(
  'a narrowing row drops its hint, turns to icons, then overflows, and every button still works',
  async (t) => {
    const ran = [];
    let width = 700;
    const kit = await startKit((ui) => {
      const item = (label, options) => buttonItem(ui, { label, run: () => ran.push(label), ...options });
      layRow(ui, rect(0, 0, width, 32), [
        hintItem(ui, 'Nothing is playing'),
        item('Refresh', { icon: icons.refresh }),
        item('Not guilty'),
        item('Save', { kind: 'primary' }),
      ]);
    });
    const stages = new Set();
    for (; width >= 100; width -= 3) {
      const faults = frameFaults(kit);
      if (faults.length > 0) t.fail(`${faults} at ${width}`);
      stages.add(kit.ui.widgets.map(({ label, tooltip }) => (tooltip ? `[${label}]` : label)).join(' '));
    }
    t.same(
      [...stages],
      [
        'Nothing is playing Refresh Not guilty Save',
        'Refresh Not guilty Save',
        '[Refresh] Not guilty Save',
        '[Refresh] Save [More]',
        'Save [More]',
      ],
    );
    for (const label of ['Refresh', 'Not guilty']) {
      kit.click('More');
      kit.click(label);
    }
    t.same(ran, ['Refresh', 'Not guilty']);
  },
);

t.test('tabs and segments that do not fit can still be chosen', async (t) => {
  const choices = ['Evidence', 'Players', 'Everywhere', 'Moderator'].map((label) => ({
    label,
    value: label,
  }));
  const chosen = { tab: 'Evidence', segment: 'Evidence' };
  const kit = await startKit((ui) => {
    chosen.tab = tabs(ui, rect(0, 0, 150, 32), choices, chosen.tab);
    layRow(ui, rect(0, 300, 150, 32), [
      segmentedItem(ui, choices, chosen.segment, (it) => (chosen.segment = it)),
    ]);
  });
  kit.click('More');
  kit.click('Moderator');
  kit.click(/^Evidence \//);
  kit.click('Players');
  t.same(chosen, { tab: 'Moderator', segment: 'Players' });
  t.ok(kit.has('Moderator', 'tab'), 'the chosen tab is in view');
  t.same(frameFaults(kit), []);
});

t.test('columns fill their height, and wrapping starts a row when one is full', async (t) => {
  const places = {};
  const keep = (name) => (area) => (places[name] = area);
  let height;
  await startKit((ui) => {
    layColumn(rect(0, 0, 50, 200), [fixed(30, keep('head')), false, flexible(20, keep('body'))], 10);
    height = layWrapped(
      ui,
      rect(0, 0, 100, 0),
      20,
      [...'abc'].map((name) => fixed(40, keep(name))),
      { gap: 10 },
    );
  });
  t.match(places, {
    head: rect(0, 0, 50, 30),
    body: rect(0, 40, 50, 160),
    b: { x: 50, y: 0 },
    c: { x: 0, y: 30 },
  });
  t.equal(height, 50);
});

t.test('a form is as tall as its rows', async (t) => {
  let note = 'Short.';
  const form = { title: 'Title', button: 'Save', draw: (ui, rows) => formNote(ui, rows, note) };
  const kit = await startKit((ui) => formDialog(ui, form));
  const gap = () => kit.find('Save').area.y - kit.find(note).area.y - kit.find(note).area.h;
  t.equal(gap(), 16);
  note = 'Long enough to wrap. '.repeat(20);
  t.equal(gap(), 16);
});
