import { type Recording, countUpTo } from './demo.js';

/** A `%` at the end of a line would end the record there. */
function asRecord(packet: string): string {
  return `${packet.slice(0, -1).replaceAll('%', '<percent>')}%`;
}

/** Turns packets into the text of a demo, piece by piece. Every piece ends on a whole packet. */
export class DemoWriter {
  #lastTime: number | undefined;

  /** The text to append for a packet received at `time`. */
  add(packet: string, time: number): string {
    const last = this.#lastTime;
    this.#lastTime = Math.max(Math.round(time), last ?? -Infinity);
    if (last === undefined) return asRecord(packet);
    return `\r\nwait#${this.#lastTime - last}#%\r\n${asRecord(packet)}`;
  }
}

/** The pieces of a whole demo's text. */
export function* writeDemo({ packets, times }: Recording): Generator<string> {
  const writer = new DemoWriter();
  for (const [index, packet] of packets.entries()) yield writer.add(packet, times[index] ?? 0);
}

/** Names the part of the court that a packet sets, if a later packet of the same name replaces it. */
function standingKey(packet: string): string | undefined {
  const [header = '', first = '', second = '', , , channel = ''] = packet.slice(0, -2).split('#', 6);
  switch (header) {
    case 'MS':
    case 'CT':
      return undefined;
    case 'MC':
      return `MC ${Number(channel) || 0}`;
    case 'HP':
    case 'PR':
      return `${header} ${first}`;
    case 'PU':
      return `PU ${first} ${second}`;
    case 'TI':
      return `TI ${first} ${Number(second) < 2 ? 'time' : 'visibility'}`;
    default:
      return header;
  }
}

/** A running timer as it stands `elapsed` ms later. */
function aged(packet: string, elapsed: number): string {
  return packet.replace(/^(TI#\d+#0#)(\d+)/, (_, start: string, ms: string) => {
    return start + String(Math.max(0, Number(ms) - Math.round(elapsed)));
  });
}

/** The packets from `from` to `to`, after those that set the scene, music, evidence and penalties as they stood. */
export function clipDemo(demo: Recording, from: number, to: number): Recording {
  const first = countUpTo(demo.times, Math.ceil(from) - 1);
  const end = countUpTo(demo.times, to);
  const standing = new Map<string, string>();
  for (const [index, packet] of demo.packets.slice(0, first).entries()) {
    const key = standingKey(packet);
    if (key === undefined) continue;
    // Order matters between the rest, but SC keeps its place at the head.
    if (key !== 'SC') standing.delete(key);
    // A banner is over in moments, so none is carried over.
    if (key !== 'RT') standing.set(key, aged(packet, from - (demo.times[index] ?? 0)));
  }
  const opening = [...standing.values()];
  const origin = opening.length > 0 ? from : (demo.times[first] ?? 0);
  return {
    packets: [...opening, ...demo.packets.slice(first, end)],
    times: [...opening.map(() => 0), ...demo.times.slice(first, end).map((time) => time - origin)],
  };
}
