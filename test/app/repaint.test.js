import { setImmediate as turn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import t from 'tap';
import { systemClock } from '#assize/common/clock';
import { rect } from '#assize/common/rect';
import { startApp } from '../support/app.js';
import { inCourt } from '../support/courtroom.js';
import { TestClient } from '../support/host.js';

const SIZE = { width: 1280, height: 800, pixelWidth: 1280, pixelHeight: 800 };
const RED = 0xff0000ff;

/** All that a frame leaves behind it. */
function traces({ graphics, ui, services }) {
  const quads = graphics.painter
    .finish()
    .map(({ region, left, top, right, bottom, u0, v0, u1, v1, color, smooth, opaque }) =>
      [region.stamp ?? 'picture', left, top, right, bottom, u0, v0, u1, v1, color, smooth, opaque].join(),
    );
  const actions = [...services.commands.switches].map(([{ id }, checked]) => [id, checked]);
  return { quads, widgets: ui.widgets, focus: ui.focus.id, actions, next: ui.nextFrame };
}

t.test('through a trial, a repainted frame is the frame that a whole layout gives', async (t) => {
  const { app, host, context, features } = await inCourt(t, { pixels: true });
  const { screen, record, services, graphics } = app;
  const { playback, stage, events, library } = context.visit.court;
  const witness = await TestClient.join(host.address);
  t.teardown(() => witness.close());
  await witness.pick(witness.characters.find((name) => name !== 'Vesper'));
  await app.until('Viewport');

  let now = performance.now();
  t.capture(systemClock, 'now', () => now);
  const panels = t.capture(features.panels.log, 'draw', features.panels.log.draw);
  const counts = { frames: 0, repainted: 0, compared: 0, differing: 0 };
  let seen = -1;
  // A file that lands asks for its redraw a few milliseconds later, by the real clock.
  const changes = () => record.redraws + library.revision;

  /** As the frame loop would. Returns whether it laid out no panel. */
  function nextFrame() {
    now = Math.max(now + 16, Math.min(screen.ui.nextFrame, now + 100));
    playback.advance();
    const timed = !screen.pump() && seen === changes();
    seen = changes();
    panels();
    screen.draw(now, SIZE, timed);
    return panels().length === 0;
  }

  const line = fc.record({
    emote: fc.constantFrom('normal', 'happy', 'angry', 'thinking'),
    side: fc.constantFrom('def', 'wit', 'pro'),
    shout: fc.constantFrom(null, null, { kind: 'objection', file: '' }),
    flip: fc.boolean(),
    compareEvery: fc.integer({ min: 2, max: 12 }),
  });
  for (const [index, { compareEvery, ...fields }] of fc.sample(line, { seed: 14, numRuns: 5 }).entries()) {
    const heard = new Promise((resolve) => events.on('changed', resolve));
    witness.say(`Statement ${index}: the lantern was \\sblazing, and I saw it all.`, fields);
    await witness.hear(`Statement ${index}`);
    await heard;
    for (let step = 1; step <= 60; step++) {
      const repainted = nextFrame();
      counts.frames++;
      if (repainted) counts.repainted++;
      if (repainted && step % compareEvery === 0 && screen.ui.nextFrame > now && seen === changes()) {
        const [before, pixels] = [traces(app), graphics.surface.read().data];
        screen.draw(now, SIZE);
        counts.compared++;
        if (!isDeepStrictEqual(before, traces(app)))
          t.same(before, traces(app), `line ${index}, frame ${step}`);
        if (Buffer.compare(pixels, graphics.surface.read().data) !== 0) counts.differing++;
      }
      await (services.artStore.incomplete ? services.artStore.settled() : turn());
    }
    if (stage.waiting.length > 0) playback.catchUp();
  }
  t.comment(JSON.stringify(counts));
  t.equal(counts.differing, 0);
  t.ok(counts.compared >= 20, 'enough were compared');
  t.ok(counts.repainted > counts.frames * 0.6, 'most frames laid out no panel');
});

/** A tab with a square that moves every 10 ms until `restsAt`, between two that stand still. */
async function moving(t, alsoDraw = () => {}, restsAt = Infinity) {
  const app = await startApp(t);
  let layouts = 0;
  app.show((ui) => {
    layouts++;
    ui.painter.fill(rect(0, 100, 1, 7), RED);
    ui.animate(() => {
      ui.painter.fill(rect(0, 100, 2 + (ui.now % 100), 7), RED);
      return ui.now < restsAt ? ui.now + 10 : Infinity;
    });
    ui.painter.fill(rect(0, 100, 200, 7), RED);
    alsoDraw(ui);
  });
  app.screen.draw(0, SIZE);
  const laysOut = (now, { size = SIZE, timed = true } = {}) => {
    layouts = 0;
    app.screen.draw(now, size, timed);
    return layouts > 0;
  };
  return { app, laysOut };
}

t.test('an animation is replaced where it lies in the order', async (t) => {
  const { app, laysOut } = await moving(t);
  t.same([laysOut(10), laysOut(20)], [false, false]);
  const squares = app.graphics.painter.finish().filter(({ top, bottom }) => top === 100 && bottom === 107);
  t.same(
    squares.map(({ right }) => right),
    [1, 22, 200],
  );
});

t.test("another's request, and its state, outlast the repaints", async (t) => {
  let made = 0;
  const { laysOut } = await moving(t, (ui) => {
    ui.state('kept', () => ++made);
    if (ui.now < 35) ui.requestFrame(35);
  });
  t.same(
    [10, 20, 30, 35, 45].map((now) => laysOut(now)),
    [false, false, false, true, false],
  );
  t.equal(made, 1);
});

t.test('anything but the passing of time lays out everything', async (t) => {
  const { app, laysOut } = await moving(t);
  t.ok(laysOut(10, { timed: false }), 'a wake');
  const size = { ...SIZE, width: 1000, pixelWidth: 1000 };
  t.same([laysOut(20, { size }), laysOut(30, { size })], [true, false], 'a new size');
  app.ui.listener = { beginPass() {}, settled() {} };
  t.ok(laysOut(40, { size }), 'speech');
});

t.test('an animation that comes to rest is followed by one layout', async (t) => {
  const { app, laysOut } = await moving(t, undefined, 20);
  t.same(
    [laysOut(10), laysOut(20), app.ui.nextFrame, laysOut(21), app.ui.nextFrame],
    [false, false, 20, true, Infinity],
  );
});

t.test('an animation may hold no widget, and no overlay', async (t) => {
  const { ui } = await startApp(t);
  t.throws(() => ui.animate(() => ui.widget(rect(0, 0, 1, 1), { role: 'button', label: 'A' })), /widget/);
  t.throws(() => ui.animate(() => ui.overlay('top', () => Infinity)), /layer/);
});
