import { publicPart } from '../../content/demo-sharing.js';
import { clipDemo, DemoWriter } from '../../content/demo-writer.js';
import { areaMark, headerOf, type Recording } from '../../content/demo.js';

/**
 * What a replay shows. Nothing that the player sends is here, so no password is. Calls for moderators,
 * which can name a player's address, also stay out.
 */
const RECORDED = new Set('SC FL ASS PV MS CT MC BN SP SD LE HP RT TI JD ST PR PU'.split(' '));

/** Joins the recorded FL when the server was one that may keep its content at a private address. */
export const LOCAL_SERVER_FLAG = 'assize_local_server';

const LONGEST_CLIP_MS = 30 * 60_000;

/** In a flood, the older half of what is remembered goes each time that this much has come. */
const TRIM_AFTER_CHARACTERS = 8 * 1024 * 1024;

export interface RecorderOptions {
  /** Takes the demo's text as it grows. */
  readonly write: (text: string) => void;
  readonly isLocalServer: () => boolean;
}

/** Turns what a server sends into a demo, and remembers enough of it to cut a clip. */
export class Recorder {
  readonly #writer = new DemoWriter();
  /** AO2-Client wants SC on the first line, so whatever comes before that waits here. */
  #early: string[] | undefined = [];
  #packets: string[] = [];
  #times: number[] = [];
  /** The clock's time at time 0 of the two lists. */
  #origin = 0;
  #sinceTrim = 0;

  constructor(private readonly options: RecorderOptions) {}

  get started(): boolean {
    return this.#early === undefined;
  }

  hear(raw: string, now: number): void {
    const header = headerOf(raw);
    if (!RECORDED.has(header)) return;
    const packet = header === 'FL' ? this.#flagged(raw) : raw;
    if (!this.#early) this.#add(packet, now);
    else if (header !== 'SC') this.#early.push(packet);
    else {
      this.#origin = now;
      for (const each of [packet, ...this.#early]) this.#add(each, now);
      this.#early = undefined;
    }
  }

  /** Marks the player's move, which servers tell in ways that a demo does not keep. */
  enterArea(name: string, now: number): void {
    if (this.started) this.#add(areaMark(name), now);
  }

  /** The last `ms`, opening with the court as it stood. */
  clip(ms: number, now: number, withPrivate = false): Recording {
    const from = Math.max(0, now - this.#origin - ms);
    const all = { packets: this.#packets, times: this.#times };
    return clipDemo(withPrivate ? all : publicPart(all), Math.ceil(from), Infinity);
  }

  #flagged(packet: string): string {
    const flags = packet.slice(0, -'#%'.length).split('#');
    const own = flags.filter((flag) => !flag.toLowerCase().includes(LOCAL_SERVER_FLAG));
    return [...own, ...(this.options.isLocalServer() ? [LOCAL_SERVER_FLAG] : []), '%'].join('#');
  }

  #add(packet: string, now: number): void {
    this.options.write(this.#writer.add(packet, now));
    this.#sinceTrim += packet.length;
    if (now - this.#origin > 2 * LONGEST_CLIP_MS || this.#sinceTrim > TRIM_AFTER_CHARACTERS) {
      const newerHalf = now - this.#origin - (this.#times[this.#times.length >> 1] ?? 0);
      const kept = this.#sinceTrim > TRIM_AFTER_CHARACTERS ? newerHalf : LONGEST_CLIP_MS;
      const { packets, times } = this.clip(kept, now, true);
      this.#sinceTrim = 0;
      [this.#packets, this.#times, this.#origin] = [[...packets], [...times], now - kept];
    }
    this.#packets.push(packet);
    this.#times.push(Math.round(now - this.#origin));
  }
}
