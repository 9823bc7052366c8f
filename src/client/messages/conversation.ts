import type { Drafts } from '../visit/drafts.js';
import { RecentEntries } from '../visit/log/recent-entries.js';
import { ChatLines } from '../visit/speaking/chat-lines.js';

/** A line is `sent` only once the server has said so. It is `unconfirmed` where the server never does. */
export type Fate = 'received' | 'sending' | 'sent' | 'unconfirmed' | 'failed';

export interface PrivateLine {
  readonly at: number;
  text: string;
  fate: Fate;
  /** Why it failed, or ''. */
  reason: string;
  /** The command that carries it, once there is one. */
  command?: string;
}

/** As much as the server has told of the other player. What it has not is null or ''. */
export interface Correspondent {
  readonly id: number | null;
  readonly character: string;
  readonly oocName: string;
}

/** The private messages between the player and one other, for as long as that one stays connected. */
export class Conversation {
  unread = 0;
  /** Their id may be somebody else's by now, so nothing more is sent to it. */
  ended = false;
  /** Grows when a line's fate or the other's name changes. */
  revision = 0;
  readonly #lines = new RecentEntries<PrivateLine>();
  #typed: ChatLines | undefined;

  constructor(
    public who: Correspondent,
    /** Whether the server's player list has them, and so will say when they leave. */
    readonly listed: boolean,
    private readonly drafts: Drafts,
  ) {}

  get lines(): readonly PrivateLine[] {
    return this.#lines.all;
  }

  /** What the player has typed here, kept as drafts. */
  get typed(): ChatLines {
    return (this.#typed ??= new ChatLines(
      this.drafts,
      `private to ${this.who.character || this.who.oocName}`,
    ));
  }

  /** Without a player list, only a character can show that an id has not changed hands. */
  get answerable(): boolean {
    return !this.ended && (this.listed || this.who.character !== '');
  }

  add(text: string, fate: Fate): PrivateLine {
    const line = structuredClone({ at: Date.now(), text, fate, reason: '' });
    this.#lines.add(line);
    return line;
  }

  settle(line: PrivateLine, fate: Fate, reason = ''): void {
    Object.assign(line, { fate, reason });
    this.revision += 1;
  }
}
