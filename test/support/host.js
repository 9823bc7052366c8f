import { once } from 'node:events';
import WebSocket from 'ws';
import { startHost } from '#assize/host/host';
import { encodeClientPacket } from '#assize/protocol/client-packets';
import { ALL_FEATURES } from '#assize/protocol/features';
import { BLANK_LINE } from '#assize/protocol/ic-message';
import { ASSIZE_SOFTWARE } from '#assize/protocol/dialects/assize';
import { dialectOf } from '#assize/protocol/dialects/list';
import { decodeServerFrame } from '#assize/protocol/server-decode';

const SERVER = { features: ALL_FEATURES, dialect: dialectOf(ASSIZE_SOFTWARE) };

/** The practice pack with no trial: every character is free, nothing speaks, and no rate gets in the way. */
export const QUIET = {
  areas: [
    { name: 'Courtroom', background: 'assize' },
    { name: 'Lobby', background: 'lobby', floor: 'lobby' },
    { name: 'Great Hall', background: 'assize-wide' },
  ],
  limits: { packets_per_second: 10_000, messages_per_second: 10_000 },
};

/** A host on a free port that closes with the test. */
export async function quietHost(t, { settings, ...options } = {}) {
  const host = await startHost({ port: 0, ...options, settings: { ...QUIET, ...settings } });
  t.teardown(() => host.close());
  return host;
}

let lastHardwareId = 0;

/** A bare AO2 client that keeps every packet it is sent. */
export class TestClient {
  received = [];
  charId = -1;
  #unread = [];
  #wake = () => {};

  constructor(address, socketOptions) {
    this.socket = new WebSocket(address, socketOptions);
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('close', () => this.#wake());
    this.socket.on('message', (data) => {
      for (const { packet, raw } of decodeServerFrame(data.toString(), ALL_FEATURES)) {
        if (packet.type === 'PV') this.charId = packet.charId;
        this.received.push({ ...packet, raw });
        this.#unread.push(this.received.at(-1));
      }
      this.#wake();
    });
  }

  /** Shakes hands and, given a character's name, picks it. */
  static async join(
    address,
    character,
    { hardwareId = `test-${++lastHardwareId}`, socket, software = 'AO2' } = {},
  ) {
    const client = new TestClient(address, socket);
    await once(client.socket, 'open');
    client.send({ type: 'HI', hardwareId });
    client.id = (await client.next('ID')).playerId;
    client.send({ type: 'ID', software, version: '2.11.0' });
    for (const type of ['askchaa', 'RC', 'RM', 'RD']) client.send({ type });
    client.characters = (await client.next('SC')).characters.map(({ name }) => name);
    await client.next('DONE');
    if (character) await client.pick(character);
    return client;
  }

  send(packet) {
    this.socket.send(typeof packet === 'string' ? packet : encodeClientPacket(packet, SERVER));
  }

  /** Takes the earliest unread packet of this type that matches, waiting for one if need be. */
  async next(type, matches = () => true) {
    for (;;) {
      const index = this.#unread.findIndex((packet) => packet.type === type && matches(packet));
      if (index >= 0) return this.#unread.splice(index, 1)[0];
      if (this.socket.readyState === WebSocket.CLOSED) {
        throw new Error(`Closed while waiting for ${type}; last got ${this.received.at(-1)?.raw}`);
      }
      await new Promise((resolve) => (this.#wake = resolve));
    }
  }

  /** Waits until the host has dealt with all that was sent, and takes every unread packet. */
  async drain() {
    this.send({ type: 'CH', charId: this.charId });
    await this.next('CHECK');
    return this.#unread.splice(0);
  }

  /** Sends a packet and gives what the host said about it in OOC. */
  async answerTo(packet) {
    await this.drain();
    this.send(packet);
    return (await this.drain()).flatMap(({ type, text }) => (type === 'CT' ? text : [])).join('\n');
  }

  command(text) {
    return this.answerTo({ type: 'CT', name: `Player ${this.id}`, text });
  }

  async pick(character) {
    const charId = this.characters.indexOf(character);
    this.send({ type: 'CC', playerId: this.id, charId, hardwareId: '' });
    await this.next('PV', (packet) => packet.charId === charId);
  }

  line(text, fields = {}) {
    const speaker = {
      charId: this.charId,
      character: this.characters[this.charId] ?? 'Nobody',
      emote: 'normal',
    };
    return { type: 'MS', request: { ...BLANK_LINE, ...speaker, side: 'def', pair: null, text, ...fields } };
  }

  say(text, fields) {
    this.send(this.line(text, fields));
  }

  async hear(text) {
    return (await this.next('MS', ({ message }) => message.text.includes(text))).message;
  }

  close() {
    this.socket.close();
    return this.closed;
  }
}
