import t from 'tap';
import { FrameLoop } from '#assize/app/frame-loop';
import { parseAddress } from '#assize/net/server-address';
import { joinServer } from '#assize/screens/pages/courtroom/join-server';
import { startApp } from '../support/app.js';
import { assetServer } from '../support/asset-server.js';
import { inCourt } from '../support/courtroom.js';
import { FakeClock } from '../support/fake-clock.js';
import { png } from '../support/pictures.js';
import { icFrame, ScriptedServer, scriptedVisit } from '../support/visit.js';
import { lineOf, LONG, mockServer, speak } from './support.js';

const STEPS = ['open', 'HI', 'ID', 'askchaa', 'RC', 'RM', 'RD', 'CC'];
const SPRITE = 'characters/C1/(a)normal';
const PICTURE = png(64, 48);

t.test('a socket cut at each step of the handshake', async (t) => {
  const app = await startApp(t);
  const server = await mockServer(t);
  const target = { address: parseAddress(server.address), name: 'Test Court', reach: 'any', character: 'C0' };
  for (const step of STEPS) {
    server.cutAt = step;
    const tab = await joinServer(app.services, target);
    const { link, court } = tab.context.visit;
    await app.until(/The connection closed|ECONNRESET|hang up/);
    server.cutAt = undefined;
    // Once in, it comes back by itself.
    if (step !== 'CC') app.click('Try again');
    await app.until(() => court.session.charId === 0 && app.has('Message'));
    app.fill('Message', 'My draft');

    server.cutAt = step;
    const before = server.connections;
    server.hangUp();
    await app.until(/Reconnecting in/);
    link.connect();
    await app.until(() => server.connections > before && link.status.state === 'waiting');
    server.cutAt = undefined;
    link.connect();
    await app.until(() => link.online && court.session.charId === 0);
    t.equal(tab.context.visit.speech.draft.text, 'My draft', `at ${step}, on joining and on coming back`);
    app.services.tabs.close(tab);
  }
});

const head = (response) => response.writeHead(200, { 'content-length': PICTURE.length });
const FAULTS = {
  resets: [(response) => response.socket.resetAndDestroy(), /reset|closed/i],
  truncates: [(response) => head(response).write(PICTURE.subarray(0, 40), () => response.destroy()), /\w/],
  'loops redirects': [(response, { url }) => response.writeHead(302, { location: url }).end(), /loop/],
  'answers 429': [(response) => response.writeHead(429, { 'retry-after': 1 }).end(), /429/],
  'answers 500': [(response) => response.writeHead(500).end(), /500/],
};

/** A courtroom in which C1 has just spoken, with its sprite in every format served by `answer`. */
async function withSprite(t, answer) {
  const serve = (sprite) =>
    new Proxy(
      {},
      { get: (_, path) => (path.toLowerCase().startsWith(SPRITE.toLowerCase()) ? sprite : undefined) },
    );
  const site = await assetServer(t, serve(answer));
  const server = await mockServer(t, { assets: site.origin });
  const court = await inCourt(t, { address: server.address, character: 'C0' });
  const { library, stage } = court.context.visit.court;
  const asked = new Map();
  const file = library.file.bind(library);
  library.file = (ref, urgency) => {
    if (ref.spellings[0]?.path === SPRITE) asked.set(ref.key, ref);
    return file(ref, urgency);
  };
  server.send(lineOf(1, 'Look at me, and keep looking.'));
  return {
    ...court,
    stage,
    mend: () => (site.files = serve(PICTURE)),
    missing: () => library.missing().find(({ ref }) => asked.has(ref.key)),
    shown: () => [...asked.values()].some((ref) => file(ref, 'live').source === 'server'),
  };
}

for (const [name, [answer, reason]] of Object.entries(FAULTS)) {
  t.test(`an asset server that ${name}: play goes on, the list says why, and a retry mends it`, async (t) => {
    const court = await withSprite(t, answer);
    const { app } = court;
    t.match((await app.until(court.missing)).reason, reason);
    await app.until('Missing files');
    app.click('Missing files');
    t.ok(await app.until(SPRITE));
    court.mend();
    app.click('Try again');
    app.key('escape');
    await app.until(court.shown);
    await speak(court, 'Carry on');
  });
}

t.test(
  'an asset server that stalls, then drips: the text plays without its art, which follows',
  async (t) => {
    const held = [];
    const court = await withSprite(t, (response) => held.push(response));
    const { app, stage } = court;
    t.ok(await app.until('Downloading'));
    await app.until(() => Number.isFinite(stage.textEndsAt));
    await speak(court, 'Carry on');
    if (LONG) t.ok(await app.until(court.missing, 60_000), 'the request is given up');
    court.mend();
    if (!LONG) held.forEach(head);
    for (const byte of LONG ? [] : PICTURE)
      await app.until(() => held.map((it) => it.write(Buffer.of(byte))));
    t.ok(await app.until(court.shown, 60_000));
  },
);

t.test('a refused second login leaves a moderator logged in', async (t) => {
  const { visit, server } = await scriptedVisit();
  server.send('AUTH#1#%AUTH#0#%');
  t.equal(visit.court.session.auth, 'logged-in');
});

t.test('an hour minimised: no disconnection, and no burst on return', async (t) => {
  const app = await startApp(t);
  const clock = new FakeClock();
  const server = new ScriptedServer(clock, 'akashi');
  const target = { address: parseAddress('127.0.0.1:9'), name: 'Test Court', reach: 'any', character: 'Ada' };
  const { visit } = (await joinServer(app.services, { ...target, clock, dial: server.dial })).context;
  let [presence, frames, cues] = ['hidden', 0, 0];
  const loop = new FrameLoop(clock, {
    poll() {},
    pump: () => app.screen.pump(),
    presence: () => presence,
    caps: () => ({ active: 60, idle: 60, background: 10 }),
    draw() {
      frames++;
      app.frame();
      return Infinity;
    },
  });
  visit.court.events.on('changed', loop.wake);
  visit.court.events.on('cues', (heard) => (cues += heard.length));
  loop.start();
  clock.advance(3000);
  for (let line = 0; line < 360; line++) {
    server.send(icFrame(`Line ${line}`));
    await visit.court.library.settled();
    clock.advance(10_000);
  }
  const pings = server.got('CH').map(({ at }) => at);
  t.same([frames, server.dialledAt.length, visit.link.online], [0, 1, true]);
  t.ok(pings.length >= 80 && pings.every((at, index) => at - (pings[index - 1] ?? 0) <= 45_000));
  t.ok(cues > 360, 'the trial was heard all along');

  const before = [server.received.length, cues];
  presence = 'focused';
  clock.advance(5000);
  t.same([frames, server.received.length, cues], [1, ...before]);
  t.equal(visit.court.stage.waiting.length, 0);
  t.ok(app.has(/Line 359$/));
});
