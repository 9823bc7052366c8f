/** Reads AO2-Client's `.demo` format: received packets, with `wait#<ms>#%` between them. */
import { parseInteger, TERMINATOR } from '../protocol/frame.js';
import { REQUIRED_FIELDS } from '../protocol/ic-codec.js';
import { encodeServerPacket } from '../protocol/server-encode.js';
import type { ServerPacket } from '../protocol/server-packets.js';

export const DEMO_BYTE_LIMIT = 512 * 1024 * 1024;

/** A server's largest frame. A record longer than this means that the file has stopped being a demo. */
const RECORD_LIMIT = 8 * 1024 * 1024;

/** AO2-Client keeps a wait in a 32-bit integer and reads anything larger as 0. */
const LONGEST_WAIT = 2 ** 31 - 1;

const HEADER = /^[A-Za-z_]\w{0,31}#/;

/** What a demo has at least one of. Other text can be full of `#%` by chance. */
const TELLING_HEADER = /^(?:SC|MS|CT|MC|BN|LE|HP|RT|PV|TI)#/;

export class DemoError extends Error {}

export interface Recording {
  /** Each packet as a server would send it. */
  readonly packets: readonly string[];
  /** When each arrives, in milliseconds from the first. */
  readonly times: readonly number[];
}

export interface Demo extends Recording {
  /** The file stops in the middle of a record. */
  readonly truncated: boolean;
  /** It was written before AO2-Client 2.9.1, and its timing has been corrected. */
  readonly shifted: boolean;
  /** The lines that hold no packet and are passed over, counted from 1. */
  readonly skippedLines: readonly number[];
}

/** Takes a demo's text in pieces of any size, since the largest demos do not fit in one string. */
export class DemoReader {
  readonly #packets: string[] = [];
  readonly #times: number[] = [];
  #clock = 0;
  #endsWithWait = false;
  #rest = '';
  #line = 1;
  readonly #skippedLines: number[] = [];

  push(text: string): void {
    // In UTF-16, every other byte of a packet's header is zero.
    if (this.#packets.length === 0 && /(?:\w\0){2}#\0/.test(text.slice(0, 64)))
      throw new DemoError('it is saved as UTF-16; save it as UTF-8');
    const records = (this.#rest + text).split(TERMINATOR);
    this.#rest = records.pop() ?? '';
    for (const record of records) this.#take(this.#withoutStrayLines(record));
    if (this.#rest.length > RECORD_LIMIT) {
      throw new DemoError(this.#packets.length > 0 ? 'it has a packet of over 8 MiB' : 'it is not a demo');
    }
  }

  finish(): Demo {
    const packets = this.#packets;
    const truncated = this.#rest.trim() !== '';
    if (!packets.some((packet) => TELLING_HEADER.test(packet))) {
      const empty = packets.length === 0 && !truncated;
      throw new DemoError(empty ? 'it is empty' : 'it is not a demo: it holds no Attorney Online packets');
    }
    const shifted = this.#endsWithWait && !truncated && mayBeShifted(packets);
    // A shifted demo has each wait after the packet that it should come before.
    const times = shifted ? [0, ...this.#times.slice(2), this.#clock].slice(0, packets.length) : this.#times;
    return { packets, times, truncated, shifted, skippedLines: this.#skippedLines };
  }

  /** Somebody's note or half a packet must not take the packet on the next line with it. */
  #withoutStrayLines(record: string): string {
    const lines = record.split('\n');
    const opensPacket = (index: number): boolean =>
      HEADER.test((lines[index]?.trimStart() ?? '') + (index === lines.length - 1 ? '#' : ''));
    // For AO2-Client, a `%` at the end of a line ends a record even without its `#`.
    const restart = lines.findLastIndex(
      (_, index) => lines[index - 1]?.trimEnd().endsWith('%') && opensPacket(index),
    );
    const first = restart >= 0 ? restart : lines.findIndex((_, index) => opensPacket(index));
    const packet = first < 0 ? '' : lines.slice(first).join('\n').trimStart();
    const start = isShortMessage(packet) ? -1 : first;
    for (const [index, line] of (start < 0 ? lines : lines.slice(0, start)).entries())
      if (line.trim() !== '') this.#skippedLines.push(this.#line + index);
    this.#line += lines.length - 1;
    return start < 0 ? '' : packet;
  }

  #take(record: string): void {
    if (record.startsWith('wait#')) {
      const wait = parseInteger(record.slice('wait#'.length)) ?? 0;
      if (this.#packets.length > 0 && wait > 0 && wait <= LONGEST_WAIT) this.#clock += wait;
      this.#endsWithWait = true;
      return;
    }
    const packet = record + TERMINATOR;
    if (!HEADER.test(packet)) return;
    this.#packets.push(packet.includes('\r') ? packet.replaceAll('\r\n', '\n') : packet);
    this.#times.push(this.#clock);
    this.#endsWithWait = false;
  }
}

function isShortMessage(record: string): boolean {
  return record.startsWith('MS#') && record.split('#', REQUIRED_FIELDS + 1).length <= REQUIRED_FIELDS;
}

/** AO2-Client never records FL and Assize always does, so one of ours that is cut after a wait is not mistaken. */
function mayBeShifted(packets: readonly string[]): boolean {
  return packets[0]?.startsWith('SC#') === true && !packets.some((packet) => packet.startsWith('FL#'));
}

export function parseDemo(text: string): Demo {
  const reader = new DemoReader();
  reader.push(text);
  return reader.finish();
}

/** A demo marks a move with a list of that one area, which AO2-Client plays but never records. */
export function areaMark(name: string): string {
  return encodeServerPacket({ type: 'FA', areas: [name] });
}

export function markedArea(packet: ServerPacket): string | undefined {
  return packet.type === 'FA' && packet.areas.length === 1 ? packet.areas[0] : undefined;
}

export function headerOf(packet: string): string {
  return packet.slice(0, packet.indexOf('#'));
}

/** How many of these ascending times are at or before `time`. */
export function countUpTo(times: readonly number[], time: number): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((times[middle] ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
