import { Emitter } from '../../common/emitter.js';
import { t } from '../../common/i18n.js';
import { Memo } from '../../common/memo.js';
import type { Facts } from '../../content/asset-ref.js';
import { countUpTo } from '../../content/demo.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { ChatLogs } from '../visit/chat-logs.js';
import type { CourtEvents } from '../visit/court-events.js';
import type { IcEntry, OocEntry } from '../visit/log-entries.js';
import type { Arrival, Stretch } from './cursor.js';

export interface IcLine {
  readonly entry: IcEntry;
  /** When its message took the stage or was passed over: Infinity until that is known. */
  shownAt: number;
}

export interface Mark {
  readonly kind: 'shout' | 'evidence' | 'testimony';
  readonly at: number;
  readonly text: string;
}

export interface Logs {
  readonly ic: readonly IcEntry[];
  readonly ooc: readonly OocEntry[];
}

/** Packets that change what is seen or heard on the stage. */
const STIRRING = new Set(['MS', 'RT', 'HP', 'MC', 'BN']);

/** All that is said in a demo, and when. Every list is in order of time. */
export class Transcript {
  readonly ic: IcLine[] = [];
  readonly icTimes: number[] = [];
  readonly oocTimes: number[] = [];
  readonly marks: Mark[] = [];
  /** When each message took the stage. */
  readonly starts: number[] = [];
  /** When each packet came that ends a silence. */
  readonly stirs: number[] = [];
  readonly #events = new Emitter<CourtEvents>();
  readonly #logs: ChatLogs;
  readonly #waiting = new Map<IcMessage, IcLine[]>();
  #now = 0;
  readonly #shown = new Memo<Logs>();

  /** `recordedAt` is the wall-clock time of the first packet. */
  constructor(facts: Facts, recordedAt: number) {
    this.#logs = new ChatLogs(this.#events, facts, () => recordedAt + this.#now);
  }

  get ooc(): readonly OocEntry[] {
    return this.#logs.ooc;
  }

  add({ arrivals, events }: Stretch): void {
    const marks = arrivals.flatMap((arrival) => this.#arrive(arrival));
    for (const event of events) {
      this.#events.emit('staged', event);
      if (event.type === 'started') this.starts.push(event.at);
      for (const line of this.#waiting.get(event.message) ?? []) {
        const { action, showname, text } = line.entry;
        const kind = action === 'shouts' ? 'shout' : action === 'presents' ? 'evidence' : undefined;
        if (kind) marks.push({ kind, at: event.at, text: `${showname}: ${text}` });
        line.shownAt = event.at;
      }
      this.#waiting.delete(event.message);
    }
    for (const mark of marks.sort((a, b) => a.at - b.at)) this.marks.push(mark);
  }

  /** The logs of one who has watched up to `time`. They are the same arrays for as long as nothing happens. */
  logsAt(time: number): Logs {
    const counts = [this.stirs, this.starts, this.oocTimes].map((times) => countUpTo(times, time));
    return this.#shown.get(counts, () => this.#cutAt(time));
  }

  #cutAt(time: number): Logs {
    return {
      ic: this.ic
        .slice(0, countUpTo(this.icTimes, time))
        .map(({ entry, shownAt }) => (shownAt > time ? { ...entry, queued: true } : entry)),
      ooc: this.ooc.slice(0, countUpTo(this.oocTimes, time)),
    };
  }

  #arrive({ packet, at, session }: Arrival): Mark[] {
    const logs = this.#logs;
    this.#now = at;
    if (STIRRING.has(packet.type)) this.stirs.push(at);
    if (packet.type === 'MS') logs.addMessage(packet.message, session);
    if (packet.type === 'MC') logs.addMusic(packet, session);
    if (packet.type === 'CT') {
      logs.addOoc(packet);
      this.oocTimes.push(at);
    }
    const lines = logs.ic
      .slice(this.ic.length)
      .map((entry) => ({ entry, shownAt: entry.queued ? Infinity : at }));
    if (packet.type === 'MS') this.#waiting.set(packet.message, lines);
    this.ic.push(...lines);
    this.icTimes.push(...lines.map(() => at));
    const endsTestimony = packet.type === 'RT' && packet.name === 'testimony1' && packet.variant === 1;
    return packet.type === 'RT' && !endsTestimony
      ? [{ kind: 'testimony', at, text: bannerText(packet) }]
      : [];
  }
}

function bannerText({ name, variant }: { name: string; variant: number }): string {
  if (name === 'testimony1') return t('Witness testimony');
  if (name === 'testimony2') return t('Cross-examination');
  if (name === 'judgeruling') return variant === 0 ? t('Not guilty') : t('Guilty');
  return name;
}
