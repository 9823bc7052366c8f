import { createHook } from 'node:async_hooks';
import { readdirSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { MEMORY } from '#assize/common/memory-budget';
import { compareEvidence } from '#assize/court/session/evidence';
import { parseAddress } from '#assize/net/server-address';
import { joinServer } from '#assize/screens/pages/courtroom/join-server';
import { assetServer } from '../support/asset-server.js';
import { inCourt } from '../support/courtroom.js';
import { png } from '../support/pictures.js';
import {
  collectGarbage,
  countCalls,
  deliver,
  hurriedTime,
  lineOf,
  LONG,
  MIB,
  mockServer,
  packet,
  PANEL_KEYS,
  times,
} from './support.js';

/** 20,000 messages at this pace are four hours. */
const MESSAGE_MS = 720;
/** Each speaker says this many lines, and frames are drawn between speakers. */
const LINES_A_TURN = 5;
const [MESSAGES, CAST] = LONG ? [20_000, 500] : [1200, 30];

/** Counts the timers that are set, those that would not keep the process alive included. */
function watchTimers(t) {
  const live = new Set();
  const hook = createHook({
    init: (id, type) => type === 'Timeout' && live.add(id),
    destroy: (id) => live.delete(id),
  }).enable();
  t.teardown(() => hook.disable());
  return live;
}

async function content(t) {
  const files = {
    sprite: png(480, 360, (x, y) => [x % 256, y % 256, 90, 255]),
    icon: png(40, 40),
    ini: '[Options]\nside = wit\n[Emotions]\nnumber = 1\n1 = normal#-#normal#0',
  };
  const fileAt = (_, path) =>
    /\([ab]\)normal\.png$|witnessempty\.png$/.test(path)
      ? files.sprite
      : path.endsWith('icon.png')
        ? files.icon
        : path.endsWith('char.ini')
          ? files.ini
          : undefined;
  const site = await assetServer(t, new Proxy({}, { get: fileAt }));
  // The mock's own records must not count as the client's growth.
  site.requests.push = site.statuses.push = () => 0;
  return site;
}

t.test(
  `a trial of ${MESSAGES} messages and ${CAST} characters, with area and tab changes, stays flat`,
  async (t) => {
    const skip = hurriedTime(t);
    const timers = watchTimers(t);
    const { origin } = await content(t);
    const server = await mockServer(t, { characters: CAST, assets: origin });
    const other = await mockServer(t, { characters: CAST, assets: origin });
    const court = await inCourt(t, { address: server.address, character: 'C0' });
    const { app, tab } = court;
    const { tabs, graphics, artStore: art } = app.services;
    const { library, logs } = tab.context.visit.court;
    const closed = [];

    async function visitAnother() {
      const second = await joinServer(app.services, {
        address: parseAddress(other.address),
        name: 'Other',
        reach: 'any',
        character: 'C1',
      });
      await app.until('Message');
      await deliver({ app, context: second.context }, other, lineOf(2, 'Elsewhere'));
      await second.context.visit.court.library.settled();
      for (const key of PANEL_KEYS) app.key(key);
      closed.push(
        new WeakRef(second),
        new WeakRef(second.context.visit.court),
        new WeakRef(second.context.visit.court.library),
      );
      tabs.close(second);
      tabs.activate(tab);
    }

    async function play(from, to) {
      for (let line = from; line < to; line += LINES_A_TURN) {
        const area = Math.floor(line / 100) % 2;
        const move =
          line % 100 === 0 ? `PU#7#3#${area}#%BN#court${area}#%LE#Item ${line}&New&icon.png#%` : '';
        const speaker = (line / LINES_A_TURN) % CAST;
        const lines = times(LINES_A_TURN, (index) => lineOf(speaker, `No. ${line + index}`));
        await deliver(court, server, move + lines.join(''));
        await library.settled();
        app.frame();
        await art.settled();
        skip(LINES_A_TURN * MESSAGE_MS);
        if (line % 50 === 25) app.key(PANEL_KEYS[Math.floor(line / 50) % PANEL_KEYS.length]);
        if (line % 200 === 150) await visitAnother();
      }
      // Sockets close, and saves and writes finish.
      await app.until(() => other.clients.size === 0);
      await sleep(700);
      await app.services.profile.flush();
      await collectGarbage();
      const { heapUsed, rss } = process.memoryUsage();
      const measured = {
        heap: heapUsed,
        rss,
        textures: graphics.gpu.textureCount,
        textureBytes: graphics.gpu.textureBytes,
        timers: timers.size,
        handles: existsSync('/proc/self/fd')
          ? readdirSync('/proc/self/fd').length
          : process.getActiveResourcesInfo().length,
      };
      t.comment(`after ${to}: ${JSON.stringify(measured)}`);
      return measured;
    }

    const warm = await play(0, MESSAGES / 2);
    const end = await play(MESSAGES / 2, MESSAGES);
    t.equal(logs.ic.filter(({ action }) => action === 'says').length, MESSAGES);
    t.ok(art.tier.count >= CAST || art.tier.bytes > 0.9 * MEMORY.pictures, 'the cast was drawn');
    // What a message leaves is its entries in the logs, and its words until the caches of laid-out text are full.
    t.ok(end.heap - warm.heap < 6 * MIB + (MESSAGES / 2) * 600, 'memory');
    t.ok(end.rss - warm.rss < 64 * MIB, 'resident memory');
    t.ok(end.textures <= warm.textures + 8 && end.textureBytes <= 96 * MIB, 'textures');
    t.ok(end.timers <= warm.timers + 4, 'timers');
    // The pool of connections to the asset server holds anything up to 16, counted here at both ends.
    t.ok(end.handles <= warm.handles + 32, 'handles');
    t.equal(closed.filter((it) => it.deref()).length, 0, 'no closed tab is kept');
  },
);

t.test(
  'ten times the roster, music list, evidence and log takes fewer than ten times the calls',
  async (t) => {
    const callsSince = await countCalls(t);
    async function costAt(scale) {
      const server = await mockServer(t, { characters: 400 * scale, tracks: 1000 * scale });
      const evidence = (edition) =>
        packet(
          'LE',
          times(100 * scale, (id) => `Item ${edition} ${id}&Text&x.png`),
        );
      await callsSince();
      const court = await inCourt(t, { address: server.address, character: 'C0' });
      const players = times(30 * scale, (id) => `PR#${id}#0#%PU#${id}#1#C${id}#%`);
      const log = times(1000 * scale, (id) => lineOf(1, `Old ${id}`));
      // A slow machine would draw more frames meanwhile, so there is just one, at the end.
      const undrawn = { context: court.context, app: { frame() {} } };
      await deliver(undrawn, server, evidence(0), evidence(1), players.join(''), log.join(''));
      court.context.visit.court.playback.catchUp();
      court.app.frame();
      const filling = await callsSince();
      for (let line = 0; line < 120; line++) {
        if (line % 20 === 0) court.app.key(PANEL_KEYS[line / 20]);
        await deliver(court, server, lineOf(2, `New ${line}`, { evidence: 90 }), `PU#3#0#Name ${line}#%`);
      }
      const cost = {
        filling,
        playing: await callsSince(),
        // Notices come and go with the clock.
        widgets: court.app.ui.widgets.filter(({ layer }) => layer === 0).length,
      };
      await court.app.close();
      return cost;
    }
    await costAt(1);
    const [usual, tenfold] = [await costAt(1), await costAt(10)];
    t.comment(JSON.stringify({ usual, tenfold }));
    t.ok(tenfold.filling < 10 * usual.filling);
    t.ok(tenfold.playing < 10 * usual.playing);
    t.equal(tenfold.widgets, usual.widgets, 'only what is in view is drawn');
  },
);

t.test('comparing two evidence lists reads each item a fixed number of times', async (t) => {
  const readsAt = (count) => {
    let reads = 0;
    const counted = (item) => new Proxy(item, { get: (_, key) => ++reads && item[key] });
    const list = (edition) =>
      times(count, (index) => counted({ index, name: `${edition} ${index}`, description: '', image: '' }));
    compareEvidence(list('old'), list('new'));
    return reads;
  };
  t.equal(readsAt(1000), 10 * readsAt(100));
});
