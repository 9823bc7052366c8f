import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import t from 'tap';
import { systemClock } from '#assize/common/clock';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { RoomView } from '#assize/screens/panels/floor/room-view';
import { startApp } from '../support/app.js';
import { inCourt } from '../support/courtroom.js';
import { demoText, said } from '../support/demo.js';
import { scratch } from '../support/files.js';
import { editing } from './pages/cases/support.js';

const SIZE = { width: 1280, height: 800, pixelWidth: 1280, pixelHeight: 800 };
const LONG_LINE = 'The lantern was blazing, and I saw it all from the stairs. '.repeat(3);

/**
 * Draws frames as the loop would, on a clock of its own, for as long as they are asked for within `ms`.
 * It counts those that changed the picture, by whether they laid out the window.
 */
async function watch(t, app, ms, now = performance.now()) {
  const { screen, record, services } = app;
  t.capture(systemClock, 'now', () => now);
  const passes = t.capture(screen.ui, 'pass', screen.ui.pass);
  const counts = { repaints: 0, layouts: 0 };
  screen.draw(now, SIZE);
  let seen = record.redraws;
  for (const end = now + ms; screen.ui.nextFrame < end;) {
    now = Math.max(now + 16, screen.ui.nextFrame);
    // A file that lands wakes the window whatever is drawn, and so does the wait for its first decode.
    const timed = !screen.pump() && seen === record.redraws && screen.waitUntil === undefined;
    seen = record.redraws;
    passes();
    const changed = screen.draw(now, SIZE, timed);
    if (timed && passes().length > 0) counts.layouts++;
    else if (timed && changed) counts.repaints++;
    await (services.artStore.incomplete ? services.artStore.settled() : turn());
  }
  return counts;
}

/** Downloads take real time, so on the clock of `watch` their meter would ask for any number of layouts. */
async function inCourtWithNoMeter(t) {
  const court = await inCourt(t);
  t.capture(court.context.visit.court.library, 'progress', () => ({ pending: 0, received: 0, expected: 0 }));
  return court;
}

function repaintsAlone(t, counts, least) {
  t.ok(counts.repaints >= least && counts.layouts <= 4, JSON.stringify(counts));
}

t.test('a walk on the floor is painted alone', async (t) => {
  const { app, context } = await inCourtWithNoMeter(t);
  await app.until(() => (context.reveal('floor'), app.has('Vesper', 'text')));
  let tickedAt;
  context.visit.court.events.on('floor', () => (tickedAt = performance.now()));
  await app.until(() => !app.find('Walk to…').disabled);
  app.click('Walk to…');
  app.click('Witness');
  const { ui } = app;
  await app.until(() => ui.nextFrame <= ui.now && ui.motion.onlyAnimating(ui.now));
  // The next tick would come by the real clock.
  t.capture(context.visit.court, 'receive', () => []);
  repaintsAlone(t, await watch(t, app, 450, tickedAt), 10);
});

t.test('a floor at rest is not painted again while the stage moves', async (t) => {
  const { app, context } = await inCourtWithNoMeter(t);
  await app.until(() => (context.reveal('floor'), app.has('Vesper', 'text')));
  const { court } = context.visit;
  const message = { ...BLANK_MESSAGE, character: 'Vesper', emote: 'normal', side: 'def', text: 'Yes.' };
  court.playback.receive({ type: 'MS', message });
  await app.until(() => court.stage.textEndsAt < performance.now() && !app.services.artStore.incomplete);
  t.capture(court, 'receive', () => []);
  const start = performance.now();
  await watch(t, app, 30_000, start);
  const updates = t.capture(RoomView.prototype, 'update', RoomView.prototype.update);
  const { repaints, layouts } = await watch(t, app, 30_000, start + 31_000);
  t.ok(repaints > 2 * layouts + 4, 'the speaker blinks');
  t.ok(updates().length <= 2 * (layouts + 2), `${repaints} repaints, ${layouts} layouts`);
});

t.test("a replay is painted alone, but for its clock's seconds", async (t) => {
  const folder = await scratch(t, {
    'trial.demo': demoText([
      [0, 'SC#Ada#%'],
      [0, said(LONG_LINE)],
    ]),
  });
  const app = await startApp(t);
  await openReplay(app.services, join(folder, 'trial.demo'));
  const { player } = app.services.tabs.active;
  await app.until(() => player.survey.finished && !player.buffering);
  player.seek(0);
  repaintsAlone(t, await watch(t, app, 2000), 20);
});

t.test('a line of a case is painted alone', async (t) => {
  const { app, desk } = await editing(t, `[[scenes]]\nlines = [{ who = "Vesper", says = "${LONG_LINE}" }]`);
  await app.until('Play this line');
  app.key('f6');
  await app.until(() => desk.preview.player.moving);
  repaintsAlone(t, await watch(t, app, 2000), 20);
});

t.test("an emote's preview is painted alone", async (t) => {
  const { app } = await inCourtWithNoMeter(t);
  app.hover(
    await app.until(() => app.ui.widgets.find(({ id, role }) => role === 'item' && id.includes('/Emotes/'))),
  );
  await app.until(() => app.has(/\(Alt\+1\)$/) && !app.has('Loading…'));
  repaintsAlone(t, await watch(t, app, 3000), 5);
});
