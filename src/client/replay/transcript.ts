import { Emitter } from '../../common/emitter.js';
import { Memo } from '../../common/memo.js';
import type { Facts } from '../../content/asset-ref.js';
import { countUpTo, markedArea } from '../../content/demo.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { CourtEvents } from '../visit/court-events.js';
import { ChatLogs } from '../visit/log/chat-logs.js';
import type { IcEntry, OocEntry } from '../visit/log/log-entries.js';
import { proceedingText } from '../visit/log/proceedings.js';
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
  constructor(facts: Facts, recordedAt: number, customShownames: boolean) {
    this.#logs = new ChatLogs(this.#events, {
      facts,
      wallTime: () => recordedAt + this.#now,
      customShownames: () => customShownames,
    });
    this.#events.on('icEntry', (entry) => this.#take(entry));
  }

  get ooc(): readonly OocEntry[] {
    return this.#logs.ooc;
  }

  add({ arrivals, events, nextAt }: Stretch): void {
    const before = this.ic.length;
    for (const arrival of arrivals) this.#arrive(arrival);
    this.#recordPenaltiesBy(nextAt);
    this.#logs.fillInNames();
    const marks = this.ic.slice(before).flatMap((line) => (line.entry.queued ? [] : marksOf(line)));
    for (const event of events) {
      this.#events.emit('staged', event);
      if (event.type === 'started') this.starts.push(event.at);
      for (const line of this.#waiting.get(event.message) ?? []) {
        line.shownAt = event.at;
        marks.push(...marksOf(line));
      }
      this.#waiting.delete(event.message);
    }
    for (const mark of marks.sort((a, b) => a.at - b.at)) this.marks.push(mark);
  }

  /** The logs of one who has watched up to `time`. They are the same arrays for as long as nothing happens. */
  logsAt(time: number): Logs {
    const counts = [this.icTimes, this.starts, this.oocTimes].map((times) => countUpTo(times, time));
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

  #arrive({ packet, at, session }: Arrival): void {
    this.#recordPenaltiesBy(at);
    this.#now = at;
    if (STIRRING.has(packet.type)) this.stirs.push(at);
    const area = markedArea(packet);
    if (area !== undefined) this.#events.emit('area', { type: 'area', name: area });
    const before = this.ic.length;
    this.#logs.hear(packet, session, at);
    if (packet.type === 'CT') this.oocTimes.push(at);
    if (packet.type === 'MS')
      this.#waiting.set(
        packet.message,
        this.ic.slice(before).filter(({ entry }) => entry.queued),
      );
  }

  #recordPenaltiesBy(time: number): void {
    const { dueAt } = this.#logs;
    if (dueAt > time || dueAt === Infinity) return;
    this.#now = dueAt;
    this.#logs.recordPenalties();
  }

  #take(entry: IcEntry): void {
    this.ic.push({ entry, shownAt: entry.queued ? Infinity : this.#now });
    this.icTimes.push(this.#now);
  }
}

export function markKindOf({ action, proceeding }: IcEntry): Mark['kind'] | undefined {
  if (proceeding) return proceeding.kind === 'penalty' ? undefined : 'testimony';
  return action === 'shouts' ? 'shout' : action === 'presents' ? 'evidence' : undefined;
}

function marksOf({ entry, shownAt: at }: IcLine): Mark[] {
  const { proceeding, showname, text } = entry;
  const kind = markKindOf(entry);
  const words = showname === '' ? text : `${showname}: ${text}`;
  return kind ? [{ kind, at, text: proceeding ? proceedingText(proceeding) : words }] : [];
}
