import { parseAddress } from '#assize/net/server-address';
import { decodeClientFrame } from '#assize/protocol/client-packets';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { createVisit } from '#assize/client/visit/visit';
import { FakeClock } from './fake-clock.js';

const LATENCY_MS = 20;

/** An asset library in which everything is missing. */
export function emptyLibrary() {
  const nothing = () => undefined;
  const origins = [];
  return {
    origins,
    text: () => 'missing',
    clip: () => 'missing',
    setOrigin: (url) => origins.push(url),
    subscribe: () => nothing,
    warm: nothing,
    cancelSpeculation: nothing,
    close: nothing,
  };
}

export function icFrame(text, fields = {}) {
  const message = { ...BLANK_MESSAGE, character: 'Bo', emote: 'normal', charId: 1, text, ...fields };
  return encodeServerPacket({ type: 'MS', message });
}

/** A scripted server on a fake clock. Replace an entry of `replies` to change how it answers. */
export class ScriptedServer {
  received = [];
  dialledAt = [];
  reachable = true;
  #listener;

  constructor(clock, software) {
    this.clock = clock;
    this.replies = {
      HI: () => `ID#7#${software}#1#%PN#1#9#%`,
      ID: () => `FL#${STANDARD_FEATURES.join('#')}#%`,
      askchaa: () => 'SI#3#0#1#%',
      RC: () => 'SC#Ada#Bo#Cy#%',
      RM: () => 'SM#Lobby#Court#==Songs==#a.opus#%',
      RD: () => 'DONE#%',
      CC: ({ charId }) => `PV#7#CID#${charId}#%`,
      CH: () => 'CHECK#%',
      MS: ({ request }) => icFrame(request.text, request),
      MC: ({ name, play }) => (play ? '' : `PU#7#3#${['Lobby', 'Court'].indexOf(name)}#%`),
    };
  }

  dial = (listener) => {
    this.#listener = listener;
    this.dialledAt.push(this.clock.now());
    this.clock.after(LATENCY_MS, () => {
      if (!this.reachable) return listener.closed('connect ECONNREFUSED');
      listener.opened();
      this.send('decryptor#NOENCRYPT#%');
    });
    return { send: (frame) => this.#hear(frame), close: () => (this.#listener = undefined) };
  };

  send(frame) {
    this.#listener?.frame(frame);
  }

  hangUp() {
    this.#listener?.closed('');
  }

  got(type) {
    return this.received.filter((packet) => packet.type === type);
  }

  #hear(frame) {
    const [{ packet }] = decodeClientFrame(frame);
    this.received.push({ ...packet, at: this.clock.now() });
    const reply = this.replies[packet.type]?.(packet);
    if (reply) this.clock.after(LATENCY_MS, () => this.send(reply));
  }
}

/** A visit to a scripted server, seated as Ada. */
export async function scriptedVisit({ software = 'akashi', ...options } = {}) {
  const clock = new FakeClock();
  const server = new ScriptedServer(clock, software);
  const visit = await createVisit({
    address: parseAddress('127.0.0.1:50001'),
    name: 'Test Court',
    reach: 'any',
    network: { reachOf: () => 'any' },
    library: emptyLibrary(),
    clock,
    dial: server.dial,
    ...options,
  });
  const notices = [];
  visit.court.events.on('notice', (notice) => notices.push(notice));
  visit.seat.reserve('ada');
  visit.link.connect();
  clock.advance(3000);
  server.received.length = 0;
  return { visit, server, clock, notices };
}
