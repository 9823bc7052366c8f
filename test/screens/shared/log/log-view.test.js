import fc from 'fast-check';
import t from 'tap';
import { STOCK_PALETTE } from '#assize/content/text-colors';
import { icLog } from '#assize/screens/shared/log/ic-log';
import { inkColor } from '#assize/screens/shared/log/inks';
import { LogScroll } from '#assize/screens/shared/log/log-scroll';
import { LogView } from '#assize/screens/shared/log/log-view';
import { oocLog } from '#assize/screens/shared/log/ooc-log';
import { schema } from '#assize/client/settings/schema';
import { contrast } from '#assize/ui/color';
import { palettes } from '#assize/ui/theme';
import { startApp } from '../../../support/app.js';

const said = (text, fields) => ({
  at: 0,
  action: 'says',
  showname: 'Bo',
  character: 'Bo',
  text,
  color: 0,
  ...fields,
});
const chat = (text) => ({ at: 0, name: 'Bo', text, fromServer: false });
const numbered = (count) => Array.from({ length: count }, (_, index) => chat(`line ${index}`));

async function showing(t, makeView, entries) {
  const app = await startApp(t, { width: 600, height: 400 });
  const source = { entries };
  const view = makeView(app.services, () => source.entries);
  app.show((ui, area) => view.draw(ui, area));
  return { app, view, source };
}

t.test('100,000 lines cost no more than those in view', async (t) => {
  const entries = Array.from({ length: 100_000 }, (_, at) => ({
    at,
    text: `${at} ${'word '.repeat(at % 40)}`,
  }));
  let described = 0;
  const describe = ({ text }) => (described++, { parts: [{ text }] });
  const source = { label: 'Log', empty: '', icon: '', describe, inputs: () => [] };
  const { app } = await showing(
    t,
    (services, entries) => new LogView(services, { ...source, entries }),
    entries,
  );
  const cost = (act) => {
    described = 0;
    act();
    return described;
  };
  t.ok(described < 20, 'opening');
  t.ok(app.has(/^99999 /));
  t.equal(
    cost(() => app.frame()),
    0,
    'a frame at rest',
  );
  t.equal(app.ui.nextFrame, Infinity);
  t.ok(cost(() => app.wheel('Log', -1)) < 5, 'a notch of the wheel');
  t.ok(cost(() => app.click('Scroll bar')) < 40, 'a jump');
  t.ok(app.has(/^(49|50)\d{3} /));
  t.ok(cost(() => app.resize(500, 400)) < 40, 'a resize');
  app.click('Log');
  app.key('home');
  t.ok(app.has(/^0 /));
  app.key('pagedown');
  t.notOk(app.has(/^0 /));
  app.key('end');
  t.ok(app.has(/^99999 /));
});

t.test('scrolling moves rows of any height by exactly the distance asked, within the log', async () => {
  const heights = fc.array(fc.integer({ min: 10, max: 400 }), { minLength: 1, maxLength: 40 });
  const moves = fc.array(fc.integer({ min: -900, max: 900 }));
  const holds = (heights, moves) => {
    const extent = { count: heights.length, viewHeight: 300, heightOf: (index) => heights[index] };
    const above = (index) => heights.slice(0, index).reduce((sum, height) => sum + height, 0);
    const range = Math.max(0, above(heights.length) - 300);
    const scroll = new LogScroll();
    let offset = range;
    return moves.every((move) => {
      scroll.moveBy(move, extent);
      offset = Math.max(0, Math.min(range, offset + move));
      return scroll.rows(extent).every(({ index, y }) => y === above(index) - offset);
    });
  };
  fc.assert(fc.property(heights, moves, holds), { seed: 4 });
});

t.test('it follows new lines, but holds still while scrolled up', async (t) => {
  const { app, view, source } = await showing(t, oocLog, numbered(100));
  source.entries.push(chat('fresh'));
  t.ok(view.unseen);
  t.ok(app.has('Bo: fresh'));
  t.notOk(view.unseen);
  t.notOk(app.has('Jump to newest'));

  app.wheel('OOC log', -3);
  const { y } = app.find('Bo: line 85').area;
  source.entries.push(chat('later'));
  t.equal(app.find('Bo: line 85').area.y, y);
  app.click('Jump to newest');
  t.ok(app.has('Bo: later'));

  app.wheel('OOC log', -3);
  source.entries = numbered(2);
  t.ok(app.has('Bo: line 0'), 'the log may shrink, as after a seek');
  source.entries = [];
  t.ok(app.has('No chat yet'));
});

t.test('text is selected across lines and copied', async (t) => {
  const { app } = await showing(t, oocLog, numbered(3));
  const at = (label, dx) => ({ x: app.find(label).area.x + dx, y: app.find(label).area.y + 10 });
  app.drag(at('Bo: line 2', 400), at('Bo: line 1', 1));
  app.key('ctrl+c');
  t.equal(app.record.clipboard, 'Bo: line 1\nBo: line 2');
  app.click(at('Bo: line 0', 80), { count: 2 });
  app.click('Bo: line 0', { button: 'right' });
  app.click('Copy');
  t.equal(app.record.clipboard, 'line');
  app.click('Bo: line 1', { button: 'right' });
  app.click('Copy line');
  t.equal(app.record.clipboard, 'Bo: line 1');
  app.key('ctrl+a', 'ctrl+c');
  t.equal(app.record.clipboard, 'Bo: line 0\nBo: line 1\nBo: line 2');
});

t.test('web links open after a question, by pointer or keyboard', async (t) => {
  const { app } = await showing(t, oocLog, [chat('<b>see</b> https://example.org/a, not file:///etc')]);
  t.ok(app.has('Bo: <b>see</b> https://example.org/a, not file:///etc'));
  t.equal(app.all(/./, 'link').length, 1);
  app.click('https://example.org/a');
  t.strictSame(app.record.opened, []);
  app.click('Open');
  while (app.focused !== 'OOC log') app.key('tab');
  app.key('shift+f10');
  app.click('Open https://example.org/a');
  app.click('Open');
  t.strictSame(app.record.opened, ['https://example.org/a', 'https://example.org/a']);
});

t.test('search steps through matches from the newest, and takes in new lines', async (t) => {
  const entries = numbered(5000);
  entries[7] = chat('The KNIFE (found)');
  entries[3000] = chat('a knife (found) again');
  const { app, view } = await showing(t, oocLog, entries);
  view.openSearch();
  app.type('knife (f');
  await app.until('1 of 2');
  t.ok(app.has('Bo: a knife (found) again'));
  app.key('enter');
  t.ok(app.has('Bo: The KNIFE (found)'));
  entries.push(chat('knife (fake)'));
  await app.until('3 of 3');
  app.click('Newer match');
  t.ok(app.has('Bo: a knife (found) again'));
  app.fill('Find', 'spoon');
  await app.until('None');
  app.key('escape');
  t.notOk(app.has('Find'));
  app.frame();
  t.equal(app.ui.nextFrame, Infinity);
});

t.test('IC lines lose their markup, and say what was done', async (t) => {
  const queued = said('Next', { queued: true });
  const { app } = await showing(t, icLog, [
    said('It was ~you~\\s!'),
    said('HOLD IT!', { action: 'shouts' }),
    said('Knife', { action: 'presents' }),
    said('Trial/Pursuit.opus', { action: 'plays' }),
    said('', { action: 'stops-music' }),
    queued,
  ]);
  for (const line of [
    'Bo: It was you!',
    'Bo: HOLD IT!',
    'Bo presents Knife',
    'Bo plays Pursuit',
    'Bo stops the music',
  ]) {
    t.ok(app.has(line), line);
  }
  t.equal(app.find('Bo: Next').value, true, 'faint while queued');
  Object.assign(queued, { queued: false, showname: 'Bo Peep' });
  const { value, area } = app.find('Bo Peep: Next');
  t.equal(value, false);
  queued.showname = 'Miss Peep';
  t.ok(app.has('Miss Peep: Next'), 'a name that comes late is shown');
  queued.showname = 'Bo Peep';
  app.services.settings.set(schema.look.logZoom, 200);
  t.ok(app.find('Bo Peep: Next').area.h > 1.7 * area.h);
});

t.test('a line of megabytes is cut short', async (t) => {
  const { app } = await showing(t, oocLog, [chat('word '.repeat(1_000_000))]);
  t.ok(app.find(/^Bo: word.*…$/).label.length < 17_000);
});

t.test('every markup colour can be read on every palette', async (t) => {
  for (const [name, palette] of Object.entries(palettes)) {
    const inks = STOCK_PALETTE.map(({ rgb }) => inkColor(rgb * 256 + 255, palette));
    t.ok(
      inks.every((ink) => contrast(ink, palette.panel) >= 4.5),
      name,
    );
  }
});
