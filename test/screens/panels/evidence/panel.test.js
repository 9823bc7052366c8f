import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { inventoryOf } from '#assize/client/evidence/inventory';
import { formatInventory, parseInventory } from '#assize/content/inventory';
import { dialectOf } from '#assize/protocol/dialects/list';
import { evidenceActions } from '#assize/screens/panels/evidence/actions';
import { evidenceRecord } from '#assize/screens/panels/evidence/record';
import { panelFaults } from '../../../support/layout.js';
import { withCompany } from '../../../support/lists.js';
import { inThemedCourt } from '../../../support/theme.js';

const LANTERN = {
  name: 'Lantern',
  description: 'No wick. https://example.org/report.',
  image: 'lantern.png',
};
const BADGE = { name: 'Badge', description: 'Shiny.', image: 'badge.png' };

async function withEvidence(t, items = [LANTERN, BADGE], options = {}) {
  const court = await withCompany(t, 'evidence', options);
  for (const item of items) court.other.send({ type: 'PE', item });
  const record = () =>
    court.session().evidence.map(({ name, description, image }) => ({ name, description, image }));
  await court.app.until(() => record().length === items.length);
  // Notices cover the panel until they expire.
  const clearNotices = () => {
    court.app.frame();
    court.app.skipped += 60_000;
    court.app.frame();
  };
  clearNotices();
  return { ...court, record, clearNotices };
}

t.test('presenting attaches the item to the next line that is typed', async (t) => {
  const { app, other } = await withEvidence(t);
  app.click('Badge');
  app.click('Present');
  t.ok(app.has('Send a line to present Badge'));
  app.type('Take that');
  app.key('enter');
  t.equal((await other.hear('Take that')).evidence, 2);
  await app.until(() => !app.has('Send a line to present Badge'));
});

t.test('a link in a description opens once it is confirmed', async (t) => {
  const { app } = await withEvidence(t);
  app.click('Lantern');
  app.click(app.find('https://example.org/report', 'link'));
  app.click('Open');
  t.same(app.record.opened, ['https://example.org/report']);
});

t.test('an item is added with several lines and a picked image', async (t) => {
  const { app, record } = await withEvidence(t, []);
  app.click('Add evidence');
  app.type('Tin #1 & 50%');
  app.fill('Description', 'Empty.');
  app.key('enter');
  app.type('Still warm.');
  app.click('Browse');
  await app.until('pie-tin.png');
  app.type('pie');
  app.key('enter');
  app.click('Save');
  await app.until(() => !app.has('Description', 'field'));
  t.same(record(), [{ name: 'Tin #1 & 50%', description: 'Empty.\nStill warm.', image: 'pie-tin.png' }]);
  t.notOk(app.has(/^Evidence added/), 'it is no news to its author');
});

t.test('moving and deleting act on the open item', async (t) => {
  const { app, record } = await withEvidence(t);
  app.click('Badge');
  app.click('Item options');
  app.click('Move earlier');
  await app.until(() => record()[0].name === 'Badge');
  app.click('Delete');
  t.ok(app.has('Badge will leave the court record for everybody.'));
  app.click('Delete');
  await app.until(() => record().length === 1);
  t.same(record(), [LANTERN]);
});

t.test('Ctrl+Enter saves from any field', async (t) => {
  const { app, record } = await withEvidence(t);
  for (const field of ['Name', 'Image']) {
    app.click(record()[1].name);
    app.click('Edit');
    app.fill(field, `New ${field}`);
    app.key('ctrl+enter');
    await app.until(() => !app.has('Description', 'field'));
  }
  t.match(record()[1], { name: 'New Name', image: 'New Image' });
});

t.test("somebody else's change is shown while editing, and the text survives it", async (t) => {
  const { app, other, record } = await withEvidence(t);
  app.click('Badge');
  app.click('Edit');
  app.fill('Description', 'Mine.');
  other.send({ type: 'DE', index: 0 });
  await app.until(() => record().length === 1);
  t.notOk(app.has(/^Somebody has/), 'a shift in the list is no conflict');
  other.send({ type: 'EE', index: 0, item: { ...BADGE, description: 'Theirs.' } });
  await app.until('Somebody has changed this item. It now reads:');
  t.ok(app.has(/Theirs\.$/));
  app.key('ctrl+enter');
  t.equal(app.find('Description', 'field').value, 'Mine.');
  app.click('Overwrite');
  await app.until(() => !app.has('Description', 'field'));
  t.same(record(), [{ ...BADGE, description: 'Mine.' }]);
});

t.test('an item deleted while it is edited can be saved as new', async (t) => {
  const { app, other, record } = await withEvidence(t);
  app.click('Lantern');
  app.click('Edit');
  app.fill('Description', 'Mine.');
  app.key('escape');
  app.click('Keep editing');
  other.send({ type: 'DE', index: 0 });
  app.click(await app.until('Save as new'));
  await app.until(() => !app.has('Description', 'field'));
  t.same(record(), [BADGE, { ...LANTERN, description: 'Mine.' }]);
});

t.test('what the server refuses stays in the editor, and can be kept privately', async (t) => {
  const { app, other, record } = await withEvidence(t, []);
  await other.command('/cm');
  await other.command('/evidence_mod cms');
  app.click('Add evidence');
  app.type('Alibi');
  app.click('Save');
  app.click(await app.until('Keep privately'));
  await inventoryOf(app.services).settled;
  app.click('Private');
  t.ok(app.has('Alibi', 'item'));
  t.same(record(), []);
});

t.test('a notice names what changed, and leads to it', async (t) => {
  const { app, other, context } = await withEvidence(t);
  context.reveal('log');
  other.send({ type: 'EE', index: 1, item: { ...BADGE, description: 'Dull.' } });
  await app.until('New description for Badge');
  app.click('Show');
  t.ok(app.has('Dull.'));
  other.send({ type: 'DE', index: 0 });
  await app.until('Evidence removed: Lantern');
});

t.test('a case larger than the send queue loads, goes to court in order, and is saved', async (t) => {
  const { app, record, choose, features, visit } = await withEvidence(t, []);
  const { session } = visit.court;
  // The host of these tests has no flood limits, so the client need not keep to any.
  visit.court.replaceSession({ ...session, dialect: { ...session.dialect, rates: {} } });
  const items = Array.from({ length: 34 }, (_, n) => ({
    ...BADGE,
    name: `Item ${n}`,
    description: 'a, "b"\nç',
  }));
  const path = join(app.profile, 'case.ini');
  await writeFile(path, `\uFEFF${formatInventory(items).replaceAll('\n', '\r\n')}`);
  choose(evidenceActions.load);
  await app.until('Path');
  app.fill('Path', path);
  app.key('ctrl+enter');
  await app.until(() => features.panels.evidence.desk.shown === 'private');
  app.click('Evidence options');
  app.click('Copy all to court');
  await app.until('Copied to the court: 34');
  t.same(record(), items);

  choose(evidenceActions.save);
  await app.until('File name');
  app.fill('File name', join(app.profile, 'copy.ini'));
  app.key('enter');
  await app.until(/^Saved /);
  t.same(parseInventory(await readFile(join(app.profile, 'copy.ini'), 'utf8')), items);
});

t.test('copying to private evidence twice makes no doubles', async (t) => {
  const { app, clearNotices } = await withEvidence(t);
  for (const notice of ['Copied to your private evidence: 2', 'Your private evidence already has that.']) {
    app.click('Evidence options');
    app.click('Copy all to private');
    await app.until(notice);
    clearNotices();
  }
  await inventoryOf(app.services).settled;
  t.same(parseInventory(await readFile(join(app.profile, 'inventories/autosave.ini'), 'utf8')), [
    LANTERN,
    BADGE,
  ]);
});

t.test('the read-only view opens an item and offers no change', async (t) => {
  const { app, context, session } = await withEvidence(t);
  app.show((ui, area) => evidenceRecord(ui, area, context, session().evidence));
  app.click('Badge');
  t.ok(app.has('Shiny.'));
  t.notOk(app.has(/^(Present|Edit|Delete)$/));
});

t.test('in a small window, the keyboard alone opens an item and presents it', async (t) => {
  const { app, visit } = await withEvidence(t, undefined, { width: 800, height: 600 });
  const onGrid = () => app.ui.focus.id === app.find('Evidence', 'list').id;
  for (let stops = 0; stops < 100 && !onGrid(); stops++) app.key('tab');
  app.key('right', 'enter');
  t.equal(app.focused, 'Present');
  app.key('enter');
  t.equal(visit.speech.draft.evidence, 1);
});

t.test('a host that saves before it sends the list is not taken to have refused', async (t) => {
  const stateFolder = await mkdtemp(join(tmpdir(), 'assize-test-'));
  t.teardown(() => rm(stateFolder, { recursive: true }));
  const { features } = await withEvidence(t, [], { hostOptions: { stateFolder } });
  const { shelf } = features.panels.evidence.desk;
  t.ok(await shelf.add(BADGE));
  t.ok(await shelf.edit(shelf.items[0], LANTERN));
});

t.test('opening an item leaves every tile where it was', async (t) => {
  const { app, other } = await withCompany(t, 'evidence');
  const names = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];
  for (const name of names) other.send({ type: 'PE', item: { ...LANTERN, name } });
  await app.until(() => app.has('Six', 'item'));
  const places = () => names.map((name) => app.find(name, 'item').area);
  const before = places();
  t.ok(app.has('Pick an item to read it'));
  app.click(app.find('One', 'item'));
  t.ok(app.has('Present'));
  t.same(places(), before);
});

t.test('a moderator on tsuserver3 hears that their new item is hidden', async (t) => {
  const { app, visit, session, features } = await withCompany(t, 'evidence');
  const toasts = t.capture(app.services.toasts, 'show');
  const add = async (name, state) => {
    visit.court.replaceSession({ ...session(), ...state });
    await features.panels.evidence.desk.shelf.add({ ...LANTERN, name });
    return toasts.args().flatMap(([text]) => text.match(/hides/) ?? []);
  };
  t.same(await add('Seen', { dialect: dialectOf('tsuserver3') }), []);
  t.same(await add('Hidden', { auth: 'logged-in' }), ['hides']);
});

t.test('a double click presents, whether the details open beside the grid or over it', async (t) => {
  const { app, features, visit } = await withEvidence(t);
  for (const [w, name] of [
    [700, 'Lantern'],
    [300, 'Badge'],
  ]) {
    features.panels.evidence.desk.selection.select(undefined);
    app.show((ui, area) => features.panels.evidence.draw(ui, { ...area, w, h: 300 }));
    app.click(app.find(name, 'item'), { count: 2 });
    t.ok(app.has(`Send a line to present ${name}`), `${w} wide`);
  }
  visit.speech.edit({ evidence: null });
  app.click(app.find('Shiny.'), { count: 2 });
  t.equal(visit.speech.draft.evidence, null, 'but not one on the details');
});

t.test('25 items are all in view at 720p, and a search narrows them by name or description', async (t) => {
  const items = Array.from({ length: 25 }, (_, n) => ({ ...BADGE, name: `Exhibit number ${n}` }));
  items[20] = { ...LANTERN, description: 'Found at the café.' };
  const { app, features } = await withEvidence(t, items, { width: 1280, height: 720 });
  const whole = () =>
    items.filter(({ name }) => app.all(name, 'item').some((it) => it.visible.h === it.area.h));
  t.equal(whole().length, 25);
  t.same(panelFaults(app, features.panels.evidence), []);
  app.key('alt+e');
  app.type('CAFE');
  t.same(whole(), [items[20]]);
  app.key('enter');
  t.ok(app.has('Found at the café.'));
});

t.test('an edit leaves the trial in reach, and waits while another item is presented', async (t) => {
  const { app, other, record, features } = await withEvidence(t);
  app.click('Badge');
  app.click('Edit');
  app.fill('Description', 'Half written');
  t.notOk(app.services.dialogs.anyOpen);
  t.same(panelFaults(app, features.panels.evidence), []);
  app.click('Back to the record');
  app.click(app.find('Lantern', 'item'));
  app.click('Present');
  app.type('Look');
  app.key('enter');
  t.equal((await other.hear('Look')).evidence, 1);
  await app.until(() => !app.has('Do not present'));
  app.click('Keep editing');
  app.click('Save');
  await app.until(() => record()[1].description === 'Half written');
});

t.test('under an AO2 theme, a new item is written in the drawer', async (t) => {
  const { app, context } = await inThemedCourt(t);
  app.services.commands.choose(app.ui, evidenceActions.add);
  await app.until('Close the panel');
  app.type('Alibi');
  app.key('ctrl+enter');
  await app.until(() => context.visit.court.session.evidence[0]?.name === 'Alibi');
});
