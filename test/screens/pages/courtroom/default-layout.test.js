import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { rect } from '#assize/common/rect';
import { Dock } from '#assize/screens/pages/courtroom/dock/dock';
import { icons } from '#assize/ui/icons';
import { inCourt } from '../../../support/courtroom.js';
import { startKit } from '../../../support/driver.js';
import { frameFaults, layoutFaults } from '../../../support/layout.js';

const LONG_LINE = 'The witness could not have seen the pie, because the lantern had no wick. '
  .repeat(4)
  .slice(0, 256);

t.test('the default layout', async (t) => {
  const { app, context } = await inCourt(t);
  const { settings, toasts } = app.services;

  await t.test('gives the stage about half of a 16:9 screen, or more', async (t) => {
    for (const [width, height, scale, share] of [
      [1280, 720, 100, 0.49],
      [1366, 768, 100, 0.5],
      [1920, 1080, 100, 0.55],
      [3840, 2160, 200, 0.55],
    ]) {
      settings.set(schema.look.scale, scale);
      app.resize(width, height);
      t.ok(app.find('Viewport').visible.w / app.ui.bounds.w > share, `${width} × ${height}`);
    }
    settings.set(schema.look.scale, 100);
  });

  await t.test('grows the input to show a whole line, and leaves the stage and the shouts', async (t) => {
    app.resize(1280, 720);
    await app.until('Emotes');
    const [stage, input] = [app.find('Viewport').area, app.find('Message', 'field').area];
    app.fill('Message', LONG_LINE);
    t.ok(app.find('Message', 'field').area.h > 2 * input.h);
    t.notOk(
      app.all('Scroll bar').some(({ id }) => id.includes('/Message/')),
      'nothing is out of view',
    );
    t.same(app.find('Viewport').area, stage);
    t.ok(app.has('Emotes') && app.has(/^Objection/));
    t.same(layoutFaults(app), []);
    app.key('up');
    app.type('#');
    t.match(context.visit.speech.draft.text, /^The witness.+#.{20,}$/, 'Up goes to the row above');
    app.key('ctrl+a', 'backspace');
    t.same(app.find('Message', 'field').area, input);
  });

  await t.test('has room for notices, which cover nothing', async (t) => {
    const stage = app.find('Viewport').area;
    toasts.show('The server did not take your line.', { tone: 'error' });
    t.same(app.find('Viewport').area, stage, 'a short one moves nothing either');
    toasts.show(LONG_LINE, { tone: 'error', action: { label: 'Show', run() {} } });
    context.visit.link.leave();
    await app.until('Reconnect');
    t.same(layoutFaults(app), []);
    app.key('ctrl+k');
    t.same(layoutFaults(app), [], 'nor an open dialog');
    app.key('escape');

    const { place } = toasts;
    toasts.place = (...room) => place.apply(toasts, room).map((it) => ({ ...it, area: app.ui.bounds }));
    t.ok(frameFaults(app).includes('a notice covers "Reconnect"'), 'the check would see it');
    delete toasts.place;
  });
});

t.test('every one of a dozen tabs can be reached in a narrow group', async (t) => {
  const ids = Array.from({ length: 12 }, (_, index) => `Panel ${index}`);
  const panels = ids.map((id) => ({ id, title: id, icon: icons.chat, draw() {} }));
  const dock = new Dock({});
  const kit = await startKit((ui) =>
    dock.draw(ui, rect(0, 0, 300, 300), panels, { root: { panels: ids }, hidden: [] }),
  );
  for (const id of ids) {
    if (!kit.has(id)) kit.click('More');
    kit.click(id);
    t.same([kit.find(id, 'tab').value, frameFaults(kit)], [true, []], id);
  }
});
