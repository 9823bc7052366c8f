import fc from 'fast-check';
import t from 'tap';
import { intersection, isEmpty, rect } from '#assize/common/rect';
import { textWidth } from '#assize/gfx/text/draw';
import { defaultArrangement } from '#assize/screens/pages/courtroom/default-layout';
import { placePanels } from '#assize/screens/pages/courtroom/dock/places';
import { movePanel, panelsIn, parseArrangement } from '#assize/screens/pages/courtroom/dock/tree';
import { PANEL_IDS } from '#assize/screens/panels/list';
import { inCourt } from '../../../support/courtroom.js';

t.test('however panels are moved, each has one place, inside the window and over no other', async (t) => {
  const id = fc.constantFrom(...PANEL_IDS);
  const move = fc.tuple(id, id, fc.constantFrom('centre', 'left', 'right', 'top', 'bottom'));
  const window = fc.tuple(fc.integer({ min: 784, max: 3840 }), fc.integer({ min: 510, max: 2160 }));
  const tidy = fc.property(window, fc.array(move), fc.subarray([...PANEL_IDS]), ([w, h], moves, shown) => {
    const area = rect(0, 0, w, h);
    const root = moves.reduce((tree, step) => movePanel(tree, ...step), defaultArrangement(area).root);
    const { groups } = placePanels(
      root,
      area,
      shown.map((id) => ({ id })),
    );
    const placed = groups.flatMap(({ panels }) => panels.map(({ id }) => id));
    return (
      placed.toSorted().join() === shown.toSorted().join() &&
      groups.every((one) => one.area.x + one.area.w <= w && one.area.y + one.area.h <= h) &&
      groups.every((one) =>
        groups.every((other) => one === other || isEmpty(intersection(one.area, other.area))),
      ) &&
      JSON.stringify(parseArrangement({ root, hidden: [] }, PANEL_IDS).root) === JSON.stringify(root)
    );
  });
  t.doesNotThrow(() => fc.assert(tidy, { seed: 3, numRuns: 300 }));
});

t.test('a stored layout gains new panels and loses unknown ones; nonsense gives none', async (t) => {
  const stored = { root: { panels: ['b', 'gone', 'b'] }, hidden: ['gone', 'b'] };
  const { root, hidden } = parseArrangement(stored, ['a', 'b']);
  t.same([panelsIn(root), hidden], [['b', 'a'], ['b']]);
  t.doesNotThrow(() =>
    fc.assert(
      fc.property(fc.jsonValue(), (value) => !parseArrangement(value, ['a'])),
      { seed: 4 },
    ),
  );
});

t.test('panels are dragged, nudged, hidden, undone and reset, and the layout is kept', async (t) => {
  const profile = t.testdir();
  const { app } = await inCourt(t, { profile });
  const tabX = (name) => app.find(name, 'tab').area.x;
  const home = tabX('Music');
  app.drag(app.find('Music', 'tab'), { x: 20, y: 300 });
  t.ok(tabX('Music') < 20, 'dropped at the left of the stage');

  app.key('f8', 'ctrl+z', 'escape');
  t.equal(tabX('Music'), home);
  app.key('f8');
  const { value } = app.find('Column divider');
  while (app.focused !== 'Column divider') app.key('tab');
  app.key('left', 'left');
  t.equal(app.find('Column divider').value, value - 16);
  app.click('Reset');
  t.equal(app.find('Column divider').value, value);
  app.click('Done');

  app.click(app.find('Areas', 'tab'), { button: 'right' });
  app.click('Hide Areas');
  await app.close();
  const { app: later } = await inCourt(t, { profile });
  await later.until(() => !later.has('Areas', 'tab'));
  later.key('alt+a');
  t.equal(later.find('Areas', 'tab').value, true);
  await later.close();
});

t.test('the default layout leaves a 4:3 stage and the input in view from 800 x 600 to 4K', async (t) => {
  const { app } = await inCourt(t);
  for (const [width, height] of [
    [800, 600],
    [1280, 720],
    [1920, 1080],
    [1080, 1920],
    [3840, 2160],
  ]) {
    app.resize(width, height);
    const { w, h } = app.find('Viewport').visible;
    const input = app.find('Message', 'field');
    t.ok(Math.abs(w / h - 4 / 3) < 0.01 && w > width * 0.4, `stage at ${width} x ${height}`);
    t.same(input.visible, input.area);
  }
});

t.test('the judge’s buttons hold their words in a small window', async (t) => {
  const { app, context } = await inCourt(t, { width: 800, height: 600 });
  context.visit.speech.edit({ side: 'jud' });
  await app.until('Cross-exam');
  for (const name of ['Testimony', 'Cross-exam', 'Not guilty', 'Guilty']) {
    t.ok(app.find(name, 'button').area.w >= textWidth(name, app.ui.theme.font.smallStrong) + 12, name);
  }
});

t.test('a banner or the arranging bar moves no panel sideways', async (t) => {
  const { app, context } = await inCourt(t, { width: 1280, height: 760 });
  const places = () => ['Log', 'Evidence', 'Music'].map((name) => app.find(name, 'tab').area.x);
  const before = places();
  app.key('f8');
  t.same(places(), before);
  app.key('f8');
  context.visit.court.receive('KK#Out of order#%');
  context.visit.link.leave();
  await app.until('Reconnect');
  t.same(places(), before);
});
