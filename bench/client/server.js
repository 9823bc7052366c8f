// A scripted AO2 server on loopback, for one client: the game, the assets and a server list.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { nameOf } from './content.js';

const AREAS = ['Courtroom', 'Lobby', 'Great Hall'];
const MUSIC = ['== Trial ==', 'Overture.opus', 'Testimony.opus', 'Pursuit.opus', 'Verdict.opus'];
const EVIDENCE = ['badge', 'pocket-watch', 'receipt', 'lantern', 'footprint', 'pie-tin'];

export class ScriptedServer {
  /** Every request for an asset, as `{ path, found, at }`. */
  requests = [];
  /** When the client was told that the handshake is done. */
  joined;
  #http = createServer((request, response) => this.#serve(request, response));
  /** The assets' own server, where they come over HTTP/2. */
  #secure;
  #socket;
  #answering = 0;
  #lastRequestAt = 0;

  /** `content` gives the bytes at a path. With a `certificate`, it is served over HTTP/2. */
  constructor({ content, characters, delayMs, certificate, present = [], background = 'assize' }) {
    Object.assign(this, { content, characters, delayMs, present, background });
    this.#secure = certificate && createSecureServer(certificate, (...exchange) => this.#serve(...exchange));
    this.joined = new Promise((resolve) => {
      new WebSocketServer({ server: this.#http }).on('connection', (socket) => {
        this.#socket = socket;
        socket.on('error', () => socket.terminate());
        socket.on('message', (frame) => {
          const [header] = String(frame).split('#');
          this.send(...this.#answersTo(header));
          if (header === 'RD') resolve(performance.now());
        });
        this.send({ type: 'decryptor' });
      });
    });
  }

  static async start(options) {
    const server = new ScriptedServer(options);
    server.#http.keepAliveTimeout = 0;
    await once(server.#http.listen(0, '127.0.0.1'), 'listening');
    if (server.#secure) await once(server.#secure.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  get host() {
    return `127.0.0.1:${this.#http.address().port}`;
  }

  send(...packets) {
    for (const packet of packets) this.#socket.send(encodeServerPacket(packet));
  }

  /** Gives the client the first character, as a server may unasked, so that no client needs clicking through. */
  seat() {
    this.send({ type: 'PV', playerId: 1, charId: 0 });
  }

  /** Returns when it was sent. */
  say(character, fields) {
    const message = { ...BLANK_MESSAGE, charId: character, character: nameOf(character), ...fields };
    this.send({ type: 'MS', message });
    return performance.now();
  }

  requestsFor(part) {
    return this.requests.filter(({ path }) => path.toLowerCase().includes(part.toLowerCase())).length;
  }

  /** Waits until no request has been open for this long. */
  async quiet(ms) {
    do await sleep(ms / 4);
    while (this.#answering > 0 || performance.now() - this.#lastRequestAt < ms);
  }

  close() {
    this.#socket?.terminate();
    this.#secure?.close();
    this.#http.close();
    this.#http.closeAllConnections();
  }

  #answersTo(header) {
    const roster = (each) => Array.from({ length: this.characters }, (_, index) => each(index));
    const assets = this.#secure ? `https://127.0.0.1:${this.#secure.address().port}` : `http://${this.host}`;
    switch (header) {
      case 'HI':
        return [{ type: 'ID', playerId: 1, software: 'bench', version: '1' }];
      case 'ID':
        return [
          { type: 'PN', players: 1, maxPlayers: 100, description: '' },
          { type: 'FL', flags: STANDARD_FEATURES },
          { type: 'ASS', url: `${assets}/base/` },
        ];
      case 'askchaa':
        return [{ type: 'SI', characters: this.characters, evidence: 0, music: AREAS.length + MUSIC.length }];
      case 'RC':
        return [{ type: 'SC', characters: roster((index) => ({ name: nameOf(index), description: '' })) }];
      case 'RM':
        return [{ type: 'SM', areas: AREAS, music: MUSIC }];
      case 'RD':
        return [
          { type: 'CharsCheck', taken: roster((index) => this.present.includes(index)) },
          { type: 'LE', items: EVIDENCE.map((name) => ({ name, description: name, image: `${name}.png` })) },
          { type: 'DONE' },
          { type: 'BN', background: this.background, side: null },
        ];
      case 'CH':
        return [{ type: 'CHECK' }];
      default:
        return [];
    }
  }

  async #serve(request, response) {
    if (request.url === '/servers') return void response.end('[]');
    const path = decodeURIComponent(request.url).replace('/base/', '');
    const bytes = this.content(path);
    this.requests.push({ path, found: bytes !== undefined, at: performance.now() });
    this.#answering++;
    if (this.delayMs > 0) await sleep(this.delayMs);
    this.#answering--;
    this.#lastRequestAt = performance.now();
    response.writeHead(bytes ? 200 : 404, { 'content-length': bytes?.length ?? 0 }).end(bytes);
  }
}
