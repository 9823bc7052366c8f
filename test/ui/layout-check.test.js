// The layout check must be able to fail.
import t from 'tap';
import { rect } from '#assize/common/rect';
import { t as say } from '#assize/common/i18n';
import { button } from '#assize/ui/widgets/button';
import { dialog } from '#assize/ui/widgets/dialog';
import { label, paragraph } from '#assize/ui/widgets/text';
import { startApp } from '../support/app.js';
import { startKit } from '../support/driver.js';
import { frameFaults, layoutFaults, panelFaults } from '../support/layout.js';

const WIDE = rect(0, 0, 200, 30);
const NARROW = rect(0, 0, 40, 30);
const faultsOf = async (draw) => (await frameFaults(await startKit(draw))).join('\n');

t.test('our own words may not be cut, but a player’s may', async (t) => {
  t.match(await faultsOf((ui) => button(ui, NARROW, 'Not guilty')), /^"Not guilty" is cut to "N.*…"$/);
  t.match(await faultsOf((ui) => label(ui, NARROW, 'Speak as Vesper')), /is cut/);
  t.match(await faultsOf((ui) => label(ui, rect(0, 0, 0, 30), 'Guilty')), /has no room/);
  t.equal(await faultsOf((ui) => label(ui, NARROW, 'The knife from the kitchen')), '');
  t.equal(await faultsOf((ui) => label(ui, WIDE, `Speak as ${'Vesper '.repeat(9)}`)), '');
});

t.test('controls may not be clipped, squashed, or outside their dialog', async (t) => {
  t.match(
    await faultsOf((ui) => ui.painter.clipped(NARROW, () => button(ui, WIDE, 'Save'))),
    /"Save" is clipped/,
  );
  t.match(await faultsOf((ui) => button(ui, rect(0, 0, 80, 4), 'Save')), /"Save" is squashed/);
  const outside = (ui) => dialog(ui, 'Macros', { width: 200, height: 99 }, () => button(ui, WIDE, 'Save'));
  t.match(await faultsOf(outside), /"Save" lies outside "Macros"/);
});

t.test('controls and words may not overlap', async (t) => {
  const lower = rect(0, 20, 200, 30);
  t.match(
    await faultsOf((ui) => [button(ui, WIDE, 'Save'), button(ui, lower, 'Cancel')]),
    /"Cancel" overlaps "Save"/,
  );
  const spilling = (ui) => [paragraph(ui, NARROW, 'Nothing is playing'), button(ui, lower, 'Save')];
  t.match(await faultsOf(spilling), /"Save" overlaps "Nothing is playing"/);
});

t.test('a fault in only one language, or at only one size, is found', async (t) => {
  const app = await startApp(t);
  const snug = { ...WIDE, y: 100, w: 56 };
  app.show((ui, area) => {
    button(ui, snug, say('Save'));
    if (area.w > 3000) button(ui, { ...NARROW, y: 200 }, say('Not guilty'));
  });
  t.match(layoutFaults(app), [/^"Not guilty" is cut .* at 3840/, /^"Guardar" is cut .* at 800 × 600$/]);
  t.same(app.ui.bounds, rect(0, 0, 1280, 800), 'and the window is put back');

  const draw = (ui, area) => button(ui, { ...area, w: area.w / 4, h: 30 }, say('Not guilty'));
  t.match(panelFaults(app, { id: 'test', title: 'Test', icon: '', draw }), [/"Not guilty" is cut .* at 220/]);
});
