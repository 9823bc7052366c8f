import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import t from 'tap';
import { Inbox } from '#assize/client/visit/link/inbox';
import { RecentEntries } from '#assize/client/visit/log/recent-entries';
import { inCourt } from '../support/courtroom.js';
import { FakeClock } from '../support/fake-clock.js';
import {
  deliver,
  drawUntil,
  lineOf,
  LONG,
  MIB,
  mockServer,
  packet,
  speak,
  times,
  toastTexts,
} from './support.js';

async function seated(t) {
  const server = await mockServer(t);
  const court = await inCourt(t, { address: server.address, character: 'C0' });
  return { ...court, server, visit: court.context.visit };
}

t.test('at 1,000 packets a second the player can still speak, and nothing piles up or is lost', async (t) => {
  const court = await seated(t);
  const { app, server, visit } = court;
  const printed = t.capture(console, 'error');
  app.services.desktop.focused = false;
  let [round, spoken] = [0, false];
  const began = performance.now();
  const flooding = (async () => {
    for (; round < (LONG ? 6000 : 300) || !spoken; round++) {
      await sleep(began + round * 10 - performance.now());
      const lines = times(4, (index) => lineOf(1, `flood ${round} ${index}`));
      const rest = [`CT#Bo#${round}#%`, `ZZ#Help ${round}#%`, `HP#1#${round % 10}#%`, 'PU#no#%'];
      for (const each of [...lines, ...rest, `LE#Key ${round}&Brass&#%`, `PU#${round % 50}#0#P${round}#%`])
        server.send(each);
    }
  })();
  await app.until(() => visit.court.logs.ic.length > 200);
  await speak(court, 'Order!').finally(() => (spoken = true));
  let over = false;
  void flooding.then(() => (over = true));
  const heard = () => visit.court.logs.ic.filter(({ action }) => action === 'says').length;
  await app.until(() => over && heard() > round * 4, 200_000);

  t.equal(visit.link.status.state, 'online');
  t.ok(visit.court.stage.waiting.length <= 1000, 'the backlog is bounded');
  t.ok(toastTexts(app).length <= 3);
  t.equal(printed().length, 20, 'the console hears of the first bad packets only');
  t.ok(app.record.flashes <= 1 + (performance.now() - began) / 1000, 'a call a second at most');
  await app.close();
  const log = await readFile(join(app.profile, 'logs', `${visit.fileStem}.log`), 'utf8');
  t.equal(log.match(/: flood /g).length, round * 4);
});

t.test('a stream of pop-ups makes one dialog, and closing it frees the window', async (t) => {
  const court = await seated(t);
  await deliver(court, court.server, times(200, (index) => `BB#Read me ${index}#%`).join(''));
  court.app.click('OK');
  await deliver(court, court.server, 'BB#And me#%');
  t.notOk(court.app.services.dialogs.anyOpen);
  t.match(toastTexts(court.app).at(-1), 'And me');
});

t.test('100,000 lines in one frame are taken in between frames, and copied between frames', async (t) => {
  const court = await seated(t);
  const { app, server, visit } = court;
  const { frames } = await deliver(
    court,
    server,
    times(100_000, (index) => `CT#Bo#Line ${index}#%`).join(''),
  );
  t.ok(frames > 15, `${frames} frames were drawn meanwhile`);
  t.equal(visit.court.logs.ooc.length, 100_001);

  app.click('OOC log');
  app.key('ctrl+a', 'ctrl+c');
  const copying = await drawUntil(app, () => app.record.clipboard !== '');
  t.ok(copying.frames > 100);
  t.same(app.record.clipboard.split('\n').slice(99_998, 100_000), ['Bo: Line 99998', 'Bo: Line 99999']);
});

t.test('a kick behind a long frame still gives its reason', async (t) => {
  const { app, server } = await seated(t);
  server.send(`${'CT#Bo#Talk#%'.repeat(20_000)}KK#Enough#%`);
  for (const client of server.clients) client.close();
  t.ok(await app.until('You were kicked: Enough'));
});

t.test('a dialog that fails is closed, and reported', async (t) => {
  const { app } = await seated(t);
  const faults = t.capture(app.services.desktop, 'fault');
  app.services.dialogs.open(() => {
    throw new Error('broken');
  });
  t.ok(app.has('Message'));
  t.same([faults().length, app.services.dialogs.anyOpen], [1, false]);
});

t.test('the inbox hands over whole packets in order, however long each takes', async (t) => {
  const frame = fc
    .array(fc.nat(3000))
    .map((sizes) => sizes.map((size) => packet('CT', ['x'.repeat(size)])).join(''));
  const property = fc.property(fc.array(fc.tuple(frame, fc.nat(3))), fc.nat(12), (arrivals, cost) => {
    const clock = new FakeClock();
    const taken = [];
    const inbox = new Inbox(clock, (packets) => {
      taken.push(packets);
      clock.stall(cost);
    });
    for (const [text, gap] of arrivals) {
      inbox.add(text);
      clock.advance(gap);
    }
    let whole;
    inbox.afterwards(() => (whole = taken.join('')));
    clock.advance(1e6);
    const unbroken = taken.every((packets) => /^(CT#x*#%)*$/.test(packets));
    return unbroken && whole === arrivals.map(([text]) => text).join('') && clock.timerCount === 0;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 8 }));
});

t.test('the inbox and the logs in memory are bounded', async (t) => {
  const clock = new FakeClock();
  const inbox = new Inbox(clock, () => clock.stall(8));
  const frame = 'CT#a#b#%'.repeat(MIB);
  t.equal(times(12, () => inbox.add(frame)).filter(Boolean).length, 8);

  for (const [length, least, most] of [
    [20, 100_000, 150_000],
    [16_000, 600, 1100],
  ]) {
    const log = new RecentEntries();
    const text = 'x'.repeat(length);
    for (let id = 0; id < 400_000; id++) log.add({ id, text });
    t.ok(log.all.length >= least && log.all.length <= most);
    t.equal(log.all.at(-1).id, 399_999);
  }
});
