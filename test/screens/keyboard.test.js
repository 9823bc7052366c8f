import t from 'tap';
import { contains, intersection, isEmpty } from '#assize/common/rect';
import { allActions } from '../support/actions.js';
import { startApp } from '../support/app.js';
import { quietHost, TestClient } from '../support/host.js';
import { press, tabTo, tour } from '../support/tour.js';

t.setTimeout(240_000);

const CONTROLS = new Set(['button', 'checkbox', 'field', 'slider', 'tab', 'item', 'list', 'link']);
/** Controls that Tab may skip, because there is another way to them. */
const HAVE_KEYS = new Set([
  ...allActions.map(({ label }) => label),
  'Scroll bar', // The arrows scroll what it belongs to.
  'Clear', // Escape.
  'Markup', // The action "Text markup".
  'Column divider', // Tab stops at dividers under "Arrange panels".
  'Row divider',
]);

/** The outlines that one frame draws, and shapes in the colour of the focus, each with the part of it that can be seen. */
function outlines(app) {
  const { painter } = app.ui;
  const drawn = new Map();
  const note = (area, color) =>
    drawn.set(JSON.stringify([area, color]), intersection(area, painter.clipRect));
  painter.stroke = (area, color) => color & 0xff && note(area, color);
  painter.fill = (area, color) => color === app.ui.theme.color.info && note(area, color);
  app.frame();
  delete painter.stroke;
  delete painter.fill;
  return drawn;
}

/** Whether the focus adds an outline to the widget that has it. */
function ringed(app, { id, visible }) {
  const focused = outlines(app);
  app.ui.focus.set(undefined);
  const plain = outlines(app);
  app.ui.focus.set(id);
  return [...focused].some(([key, area]) => !plain.has(key) && !isEmpty(intersection(area, visible)));
}

/** Goes once round with Tab, and says what a player without a pointer would miss. */
function faultsOf(app) {
  const { ui } = app;
  const faults = [];
  const reached = new Map();
  for (;;) {
    app.key('tab');
    const widget = ui.widgets.find(({ id }) => id === ui.focus.id);
    if (!widget) return ['Tab gives the focus to nothing'];
    if (reached.has(widget.id)) break;
    reached.set(widget.id, widget);
    if (!ringed(app, widget)) faults.push(`no ring: ${widget.id}`);
  }
  const lists = [...reached.values()].filter(({ role }) => role === 'list');
  for (const [at, { id, role, label, modal, disabled, area }] of ui.widgets.entries()) {
    if (!CONTROLS.has(role) || disabled || modal < ui.focus.layer || reached.has(id)) continue;
    const covered = ui.widgets.slice(at).some((it) => it.role === 'surface' && contains(it.visible, area));
    if (covered) continue;
    if (!HAVE_KEYS.has(label) && !lists.some((list) => id.startsWith(`${list.id}/`)))
      faults.push(`out of reach: ${id}`);
  }
  return faults;
}

await t.test('Tab reaches and rings every control, and Escape closes every dialog', (t) =>
  tour(
    t,
    (t) => ({
      visit(app, place) {
        // The clock stands still, or a notice could expire while it has the focus.
        const now = performance.now();
        const clock = t.capture(performance, 'now', () => now);
        const faults = faultsOf(app);
        clock.restore();
        t.same(faults, [], place);
      },
      escaped({ ui: { focus }, focused }, place, before) {
        t.equal(focus.layer, before.layer, `${place} closes`);
        // The pickers that prepare a message hand the focus to the message.
        const expected = before.picker ? focused === 'Message' : focus.id === before.id;
        t.ok(expected, `${place} gives the focus back`);
      },
    }),
    { width: 800, height: 600 },
  ),
);

await t.test('a whole visit needs no pointer', async (t) => {
  const host = await quietHost(t);
  const listener = await TestClient.join(host.address, 'Corvin');
  const app = await startApp(t);
  const input = t.capture(app.screen, 'input', app.screen.input);
  const command = (words) => {
    app.key('ctrl+k');
    app.type(words);
    app.key('enter');
  };
  const enter = (text) => {
    app.type(text);
    app.key('enter');
  };

  tabTo(app, 'Server address');
  enter(host.address);
  await app.until('Vesper');
  tabTo(app, 'Search characters');
  enter('vesp');
  await app.until(() => app.has('Emotes') && app.find('Emotes').value > 1);
  const { court } = app.services.tabs.active.context.visit;

  command('add evidence');
  await app.until(() => app.focused === 'Name');
  app.type('Brass key');
  press(app, 'Save');
  await app.until(() => !app.services.dialogs.anyOpen);
  app.key('alt+e');
  await app.until('Brass key');
  press(app, 'Evidence', 'list');
  press(app, 'Present');
  app.key('ctrl+e');
  enter('happy');
  app.key('ctrl+2', 'ctrl+i');
  enter('Look at this');
  t.match(await listener.hear('Look at this'), {
    character: 'Vesper',
    emote: 'happy',
    shout: { kind: 'objection' },
    evidence: 1,
  });

  app.key('ctrl+o');
  await app.until(() => app.focused === 'OOC message');
  enter('Back in five');
  t.ok(await listener.next('CT', ({ text }) => text === 'Back in five'));

  app.key('alt+a');
  tabTo(app, 'Areas', 'list');
  app.key('down', 'enter');
  await app.until(() => court.session.area === 1);

  app.key('alt+m');
  tabTo(app, 'Tracks', 'list');
  app.key('end', 'enter');
  await app.until(() => court.session.track !== '');

  app.key('ctrl+,');
  await app.until(() => app.focused === 'Search settings');
  app.type('no flashes');
  press(app, 'No flashes', 'checkbox');
  t.equal(app.find('No flashes', 'checkbox').value, true);
  app.key('escape', 'ctrl+w');

  press(app, 'Replays', 'tab');
  await app.until(() => app.has('Replays', 'list'));
  press(app, 'Replays', 'list');
  await app.until('Look at this');
  t.same(new Set(input().map(({ args: [event] }) => event.type)), new Set(['key', 'text']));
});
