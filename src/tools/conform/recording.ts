import type { Dial } from '../../net/game-socket.js';
import { readPrivateMessage, type Dialect } from '../../protocol/dialects/dialect.js';
import { ALL_FEATURES } from '../../protocol/features.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import { encodeServerPacket } from '../../protocol/server-encode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';

interface Frame {
  readonly t: number;
  readonly dir: 'in' | 'out';
  readonly data: string;
}

const OF_EACH_SHAPE = 2;

/** Only the wording that the dialect has to recognise is kept, and no list of music. */
function withoutWording(
  packet: ServerPacket,
  raw: string,
  dialect: Dialect,
): { data: string; kind?: string } {
  if (packet.type === 'SM' || packet.type === 'FM')
    return { data: encodeServerPacket({ ...packet, music: [] }) };
  if (packet.type === 'MC') return { data: raw.replace(/^MC#[^#~]+/, 'MC#tune.opus') };
  if (packet.type === 'PU') return { data: raw, kind: `${packet.playerId} ${packet.field}` };
  if (packet.type !== 'CT' || !packet.fromServer) return { data: raw };
  if (readPrivateMessage(packet, dialect)) return { data: raw, kind: 'private' };
  const notice = [dialect.movedTo, dialect.putOnSide].find((pattern) => pattern?.test(packet.text));
  return notice
    ? { data: raw, kind: notice.source }
    : { data: encodeServerPacket({ ...packet, text: 'A notice.' }) };
}

/** One connection's view of a run, cut down to a test's size. */
export class Recording {
  #frames: Frame[] = [];
  #complete = false;

  /** Listens in on the first connection that gets in. */
  tap(dial: Dial): Dial {
    return (listener) => {
      this.#complete ||= this.#frames.some(({ data }) => data.includes('DONE#'));
      if (this.#complete) return dial(listener);
      this.#frames = [];
      const start = performance.now();
      const note = (dir: Frame['dir'], data: string): void =>
        void this.#frames.push({ t: Math.round(performance.now() - start), dir, data });
      const socket = dial({
        ...listener,
        frame(text) {
          note('in', text);
          listener.frame(text);
        },
      });
      return {
        close: (returning) => socket.close(returning),
        send(frame) {
          // Of what is sent, only a move changes how the answers are read.
          if (/^MC#[^#]*#[^#]*#%$/.test(frame)) note('out', frame);
          socket.send(frame);
        },
      };
    };
  }

  /** JSON lines, with the first packets of each shape. */
  text(dialect: Dialect): string {
    const seen = new Map<string, number>();
    const isNews = (data: string, kind = ''): boolean => {
      const fields = data.split('#');
      const shape = `${fields[0]} ${fields.length} ${kind}`;
      seen.set(shape, (seen.get(shape) ?? 0) + 1);
      return (seen.get(shape) ?? 0) <= OF_EACH_SHAPE;
    };
    const kept = this.#frames.flatMap((frame) => {
      if (frame.dir === 'out') return isNews(frame.data, 'out') ? frame : [];
      return decodeServerFrame(frame.data, ALL_FEATURES).flatMap((decoded) => {
        const { data, kind } = decoded.ok
          ? withoutWording(decoded.packet, decoded.raw, dialect)
          : { data: decoded.raw, kind: '' };
        return isNews(data, kind) ? { ...frame, data } : [];
      });
    });
    return kept.map((frame) => `${JSON.stringify(frame)}\n`).join('');
  }
}
