import { createServer } from 'node:http';
import { Session } from 'node:inspector/promises';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { WebSocketServer } from 'ws';
import { decodeClientFrame } from '#assize/protocol/client-packets';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { listen } from '../support/asset-server.js';
import { icFrame } from '../support/visit.js';

/** Set by long.js, for the full sizes. */
export const LONG = process.env.BAD_DAY === 'long';
export const MIB = 2 ** 20;
export const PANEL_KEYS = ['alt+l', 'alt+o', 'alt+e', 'alt+a', 'alt+m', 'alt+p'];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const packet = (header, fields) => `${header}#${fields.join('#')}#%`;

/** A line from the character in this slot. */
export const lineOf = (charId, text, fields) =>
  icFrame(text, { charId, character: `C${charId}`, side: 'wit', ...fields });

/**
 * A game server on loopback that says what it is told to. Its characters are C0, C1 and so on. It hangs up
 * on hearing a packet of the type `cutAt`, and at once if that is 'open'.
 */
export async function mockServer(t, { characters = 3, tracks = 3, assets = '' } = {}) {
  const replies = {
    HI: () => 'ID#7#mock#1#%PN#1#9#%',
    ID: () => packet('FL', STANDARD_FEATURES) + packet('ASS', [assets]),
    askchaa: () => `SI#${characters}#0#${tracks}#%`,
    RC: () =>
      packet(
        'SC',
        times(characters, (id) => `C${id}`),
      ),
    RM: () => packet('SM', ['Lobby', 'Court', '==Songs==', ...times(tracks, (id) => `song ${id}.opus`)]),
    RD: () => 'DONE#%',
    CC: ({ charId }) => `PV#7#CID#${charId}#%`,
    CH: () => 'CHECK#%',
    CT: ({ name, text }) => packet('CT', [name, text]),
    MS: ({ request }) => icFrame(request.text, request),
  };
  const http = createServer();
  const sockets = new WebSocketServer({ server: http });
  const server = {
    address: `ws://127.0.0.1:${await listen(t, http)}`,
    replies,
    clients: sockets.clients,
    connections: 0,
    cutAt: undefined,
    send: (frame) => sockets.clients.forEach((client) => client.send(frame)),
    hangUp: () => sockets.clients.forEach((client) => client.terminate()),
  };
  sockets.on('connection', (socket) => {
    server.connections++;
    if (server.cutAt === 'open') return socket.terminate();
    socket.on('error', () => {}).send('decryptor#NOENCRYPT#%');
    socket.on('message', (data) => {
      const [{ packet: heard }] = decodeClientFrame(String(data));
      if (heard.type === server.cutAt) socket.terminate();
      else if (replies[heard.type]) socket.send(replies[heard.type](heard));
    });
  });
  return server;
}

/**
 * Gives a function that says how many calls of Assize's own functions there have been since it was last asked.
 * Unlike time, that measure of work does not grow on a slow machine.
 */
export async function countCalls(t) {
  const session = new Session();
  session.connect();
  t.teardown(() => session.disconnect());
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  const own = new URL('../../dist/', import.meta.url).href;
  return async () => {
    const { result } = await session.post('Profiler.takePreciseCoverage');
    const functions = result.filter(({ url }) => url.startsWith(own)).flatMap((script) => script.functions);
    return functions.reduce((calls, { ranges }) => calls + ranges[0].count, 0);
  };
}

/** Draws a frame at each turn of the event loop until `done`, and counts them. */
export async function drawUntil(app, done) {
  let frames = 0;
  for (let finished = false; !finished; frames++) {
    await setImmediate();
    finished = done();
    app.frame();
  }
  return { frames };
}

let lastMark = 0;

/** Sends frames, and draws until the client has dealt with them all. */
export async function deliver({ app, context }, server, ...frames) {
  const mark = `mark ${++lastMark}`;
  let reached = false;
  const stop = context.visit.court.events.on('packet', ({ text }) => (reached ||= text === mark));
  for (const frame of [...frames, `CT#Clerk#${mark}#%`]) server.send(frame);
  const seen = await drawUntil(app, () => reached || !context.visit.link.online);
  stop();
  return seen;
}

/** Types a line, and waits for the server's echo of it. */
export async function speak({ app, context }, text) {
  app.fill('Message', text);
  app.key('enter');
  await app.until(() => context.visit.court.logs.ic.slice(-2000).some((it) => it.own && it.text === text));
}

/** The words of the toasts that are up. */
export function toastTexts(app) {
  const cards = app.all('Notice');
  const on = (card, { visible, layer }) =>
    layer === card.layer && visible.x >= card.visible.x && visible.y >= card.visible.y;
  return app.ui.widgets
    .filter((it) => it.role === 'text' && cards.some((card) => on(card, it)))
    .map((it) => it.label);
}

export async function collectGarbage() {
  setFlagsFromString('--expose-gc');
  for (let pass = 0; pass < 3; pass++) {
    await setImmediate();
    runInNewContext('gc')();
  }
}

/** Gives a function that moves `performance.now()` on, for the whole process until the test ends. */
export function hurriedTime(t) {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  t.teardown(() => delete performance.now);
  return (ms) => (skipped += ms);
}
