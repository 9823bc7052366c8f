import { plainText } from '../../../content/markup.js';
import { readPrivateMessage } from '../../../protocol/dialects/dialect.js';
import { RECORDING_STARTED, STATEMENTS_CHANGED } from '../../../protocol/dialects/recorder-words.js';
import type { IcMessage } from '../../../protocol/ic-message.js';
import type { ServerPacket, ServerPacketOf } from '../../../protocol/server-packets.js';
import { BANNERS } from '../../../protocol/shared-packets.js';
import type { CourtModel } from '../court-model.js';

export const STATEMENT_COLOR = 1;
export const TITLE_COLOR = 3;

const TITLE = /^[-=–—]+\s*(.*?)\s*[-=–—]+$/s;

/** More than any recorder holds. A testimony that nobody ends must not grow for ever. */
const MOST_STATEMENTS = 100;

export interface Statement {
  /** With its markup. */
  readonly text: string;
  readonly words: string;
  /** Its words before any amendment. */
  readonly original: string;
  /** How it last stood on the stage. One that is known only from the server's list has none. */
  readonly message?: IcMessage;
}

export const wordsOf = (text: string): string => plainText(text).replace(/\s+/g, ' ').trim();

function statementOf(text: string, before?: Statement, message = before?.message): Statement {
  const words = wordsOf(text);
  return { text, words, original: before?.original ?? words, message };
}

/** Whether half of the words of the longer are in both. */
function isRewording(a: string, b: string): boolean {
  const split = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const [one, other] = [split(a), split(b)];
  return [...one].filter((word) => other.has(word)).length * 2 >= Math.max(one.size, other.size, 1);
}

/** The area's testimony, as anyone there can follow it from its banners and lines. It sends nothing. */
export class Testimony {
  phase: 'none' | 'telling' | 'told' | 'examining' = 'none';
  title = '';
  statements: readonly Statement[] = [];
  /** The number of the statement on show, from 1, or 0. */
  at = 0;
  /** Whether the server's recorder has been seen to hold it. */
  recorded = false;
  /** The recorder may hold something else by now, which only its list can tell. */
  stale = false;
  /** What the next new statement does to the one on show, when this player is about to send it. */
  expected: 'amend' | 'insert' | undefined;
  /** The title in the area's latest line, which may come just before the banner. */
  #lastTitle = '';

  constructor(private readonly court: Pick<CourtModel, 'events' | 'session'>) {
    court.events.on('packet', (packet) => this.#hear(packet));
    court.events.on('area', () => this.#begin('none', ''));
    court.events.on('joined', () => (this.stale = this.recorded));
  }

  /** No more lines are statements. */
  end(): void {
    if (this.phase === 'telling') this.phase = 'told';
  }

  remove(number: number): void {
    this.statements = this.statements.toSpliced(number - 1, 1);
    if (this.at >= number) this.at--;
  }

  /** Takes the recorder's list for the truth, unless it is left over from another testimony. */
  adopt(texts: readonly string[]): void {
    const old = this.statements;
    const listed = texts.slice(0, MOST_STATEMENTS).map(wordsOf);
    const kept = listed.map((words) => old.find((one) => one.words === words));
    if (listed.length === 0 || (!this.recorded && old.length > 0 && !kept.some(Boolean))) return;
    const shown = old[this.at - 1];
    const reworded = (at: number): Statement | undefined => (kept.includes(old[at]) ? undefined : old[at]);
    this.statements = kept.map((same, at) => same ?? statementOf(texts[at] ?? '', reworded(at)));
    this.at = this.statements.findIndex(({ original }) => original === shown?.original) + 1;
    this.recorded = true;
    if (this.phase === 'none') this.phase = 'examining';
  }

  #begin(phase: Testimony['phase'], title: string): void {
    Object.assign(this, { phase, title, statements: [], at: 0, recorded: false, stale: false });
  }

  #hear(packet: ServerPacket): void {
    if (packet.type === 'RT') this.#hearBanner(packet);
    else if (packet.type === 'MS') this.#hearLine(packet.message);
    else if (packet.type === 'CT' && packet.fromServer) this.#hearNotice(packet);
  }

  #hearBanner({ name, variant }: ServerPacketOf<'RT'>): void {
    if (name === BANNERS['cross-examination'].name) {
      Object.assign(this, { phase: 'examining', at: 0, stale: true });
    } else if (name === BANNERS.testimony.name) {
      if (variant === BANNERS.testimony.variant) this.#begin('telling', this.#lastTitle);
      else this.end();
    } else if (name === BANNERS.guilty.name && this.phase !== 'none') {
      this.phase = 'told';
    }
  }

  #hearNotice(packet: ServerPacketOf<'CT'>): void {
    if (readPrivateMessage(packet, this.court.session.dialect)) return;
    const title = RECORDING_STARTED.exec(packet.text)?.[1];
    if (title !== undefined) this.#begin('telling', wordsOf(title));
    else if (STATEMENTS_CHANGED.test(packet.text)) this.stale = true;
  }

  #hearLine(message: IcMessage): void {
    const words = wordsOf(message.text);
    if (words === '') return;
    this.#lastTitle = TITLE.exec(words)?.[1] ?? '';
    if (this.#lastTitle !== '') {
      if (this.phase !== 'none' && (this.statements.length === 0 || this.title === ''))
        this.title = this.#lastTitle;
    } else if (this.phase === 'telling') {
      if (this.#isWitness(message)) this.#put(this.statements.length, message);
    } else if (this.phase === 'examining' || this.expected) {
      this.#hearInExamination(message, words);
    }
  }

  /** Whoever speaks from the stand, or in green. A server may move a line with no sprite, so its name tells. */
  #isWitness({ side, character, showname, emote, color }: IcMessage): boolean {
    const first = this.statements[0]?.message;
    if (emote === '' && showname.trim() !== '') return !first || first.showname === showname;
    return (
      side === 'wit' || color === STATEMENT_COLOR || (first?.character === character && first.side === side)
    );
  }

  #hearInExamination(message: IcMessage, words: string): void {
    const { statements, at, expected } = this;
    const same = statements.flatMap((one, place) => (one.words === words ? [place] : []));
    const known = same.find((place) => place >= at) ?? same[0];
    const shown = statements[at - 1];
    if (expected === undefined && known !== undefined) {
      this.#put(known, message, statements[known]);
    } else if (
      expected ??
      (message.color === STATEMENT_COLOR && (message.side === this.#stand || message.emote === ''))
    ) {
      // Only its sender knows what a new statement is meant to do. The others guess, until they have the list.
      const amends = expected ? expected === 'amend' : shown && isRewording(shown.words, words);
      if (amends && shown) this.#put(at - 1, message, shown);
      else this.#put(at || (expected ? 0 : statements.length), message);
      this.stale = this.recorded;
      this.expected = undefined;
    }
  }

  get #stand(): string {
    return this.statements.find(({ message }) => message)?.message?.side ?? 'wit';
  }

  #put(place: number, message: IcMessage, replaced?: Statement): void {
    if (!replaced && this.statements.length >= MOST_STATEMENTS) return;
    const statement = statementOf(message.text, replaced, message);
    this.statements = this.statements.toSpliced(place, replaced ? 1 : 0, statement);
    this.at = place + 1;
  }
}
