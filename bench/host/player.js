import { encodeClientPacket } from '#assize/protocol/client-packets';
import { ALL_FEATURES, featuresOf } from '#assize/protocol/features';
import { BLANK_LINE } from '#assize/protocol/ic-message';
import { dialectOf } from '#assize/protocol/dialects/list';
import { decodeServerFrame } from '#assize/protocol/server-decode';
import { Wire } from './wire.js';

const PATIENCE_MS = 60_000;
const HASH = 35;
/** The headers of the list of players, which are nearly all that a crowd is sent as it joins. */
const PLAYER_LIST = ['PR', 'PU'].map((header) => Buffer.from(header).readUInt16BE());
let lastHardwareId = 0;

/** A player on any AO2 server. It decodes only the packets asked for, so thousands fit in one process. */
export class Player {
  #listeners = new Map();
  #server = { features: ALL_FEATURES, dialect: dialectOf('') };

  constructor(address) {
    this.address = address;
    this.gone = new Promise((resolve) => {
      this.wire = new Wire(address, (bytes, start, end) => this.#hear(bytes, start, end), resolve);
      this.on('BD', resolve);
    });
  }

  #hear(bytes, start, end) {
    if (PLAYER_LIST.includes(bytes.readUInt16BE(start))) return;
    const header = bytes.toString('latin1', start, bytes.indexOf(HASH, start));
    this.#listeners.get(header)?.(bytes.toString('utf8', start, end));
  }

  static async join(address) {
    const player = new Player(address);
    await player.next('decryptor');
    const { software, version } = await player.ask(
      { type: 'HI', hardwareId: `bench-${++lastHardwareId}` },
      'ID',
    );
    player.on(
      'FL',
      (frame) =>
        (player.#server = { features: featuresOf(frame.split('#')), dialect: dialectOf(software, version) }),
    );
    player.software = `${software} ${version}`;
    player.send({ type: 'ID', software: 'AO2', version: '2.11.0' });
    await player.ask({ type: 'askchaa' }, 'SI');
    player.characters = (await player.ask({ type: 'RC' }, 'SC')).characters;
    player.areas = (await player.ask({ type: 'RM' }, 'SM')).areas;
    await player.ask({ type: 'RD' }, 'DONE');
    return player;
  }

  get dialect() {
    return this.#server.dialect;
  }

  /** `listener` gets the frame's text, and replaces any earlier one for this header. */
  on(header, listener) {
    this.#listeners.set(header, listener);
  }

  next(header) {
    return new Promise((resolve, reject) => {
      const fail = (cause) => {
        clearTimeout(deadline);
        reject(new Error(`No ${header} from ${this.address}: ${cause}`));
      };
      const deadline = setTimeout(fail, PATIENCE_MS, 'it took too long');
      this.gone.then(fail);
      this.on(header, (frame) => {
        clearTimeout(deadline);
        this.#listeners.delete(header);
        resolve(decodeServerFrame(frame, ALL_FEATURES)[0].packet);
      });
    });
  }

  send(packet) {
    this.wire.send(encodeClientPacket(packet, this.#server));
  }

  ask(packet, header) {
    this.send(packet);
    return this.next(header);
  }

  /** Resolves once the server has dealt with all that was sent before. */
  ping() {
    return this.ask({ type: 'CH', charId: this.charId ?? -1 }, 'CHECK');
  }

  enter(room) {
    if (room > 0) this.send({ type: 'MC', name: this.areas[room], charId: -1, play: null });
  }

  async pick(charId) {
    await this.ask({ type: 'CC', playerId: 0, charId, hardwareId: 'bench' }, 'PV');
    this.charId = charId;
  }

  say(text) {
    const speaker = { charId: this.charId, character: this.characters[this.charId].name, emote: 'normal' };
    this.send({ type: 'MS', request: { ...BLANK_LINE, ...speaker, text, pair: null } });
  }

  floor(command) {
    this.send({ type: 'FLOOR', payload: JSON.stringify(command) });
  }

  leave() {
    this.wire.close();
  }
}
