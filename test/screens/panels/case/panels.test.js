import t from 'tap';
import { intersection } from '#assize/common/rect';
import { inCourt } from '../../../support/courtroom.js';
import { layoutFaults, panelFaults } from '../../../support/layout.js';
import { sendCue, writtenCase } from '../../../support/live-case.js';
import { inThemedCourt } from '../../../support/theme.js';

t.setTimeout(300_000);

/** With the first testimony told, and its cross-examination begun. */
async function examining(t, court) {
  await court.features.panels.case.open(await writtenCase(t));
  await sendCue(court, 5);
  return court;
}

t.test('both panels fit at every size, on every page', async (t) => {
  const { app, features } = await examining(t, await inCourt(t, { width: 1280, height: 720 }));
  app.key('alt+t');
  t.same(layoutFaults(app), []);
  t.same(panelFaults(app, features.panels.testimony), []);
  for (const page of ['Cast', 'Items', 'Notes', 'Cues']) {
    app.click(app.find(page, 'tab'));
    t.same(panelFaults(app, features.panels.case), [], page);
  }
  app.click('Case options');
  app.click('Close the case');
  await app.until('The Soup');
  t.same(panelFaults(app, features.panels.case), []);
  app.click('The Soup');
  await app.until(() => features.panels.case.run);
  t.equal(features.panels.case.run.index, 5, 'a closed case keeps its place');
});

t.test('skipping and going back send nothing, and neither does a key that is held down', async (t) => {
  const { app, features, context } = await inCourt(t);
  await features.panels.case.open(await writtenCase(t));
  const { run } = features.panels.case;
  app.key('alt+shift+right', 'alt+shift+right', 'alt+shift+left');
  app.send({ type: 'key', key: 'f5', ctrl: false, alt: false, shift: false, repeat: true });
  t.same([run.index, run.busy, context.visit.speech.queued], [1, false, 0]);
});

t.test('a wrong file is named by its line', async (t) => {
  const { app, features } = await inCourt(t);
  await features.panels.case.open(await writtenCase(t, 'title = "A"\nscenes = 3\n'));
  t.ok(await app.until(/case\.toml:2: /));
});

t.test('under an AO2 theme, both open in the drawer, clear of the stage', async (t) => {
  for (const [width, height] of [
    [1280, 720],
    [800, 600],
  ]) {
    const { app } = await examining(t, await inThemedCourt(t, { width, height }));
    const isClear = (label) => {
      const { w, h } = intersection(app.find(label).visible, app.find('Viewport').visible);
      return w <= 0 || h <= 0;
    };
    t.ok(isClear('The next cue'));
    app.click('Testimony panel');
    t.ok(isClear('2. Search me.'));
  }
});
