import { withoutPasswords } from '../../protocol/dialects/secrets.js';
import type { Settings } from '../config/settings.js';
import type { ChatLog } from '../log/chat-log.js';
import { describeEntry, type Entry, tagOf } from '../log/entry.js';
import type { Area } from './area.js';
import type { Player } from './player.js';

const LAST_LINES = 10;
const SHORTEST_MASKED = 6;
/** Whatever could end a line in some viewer, drive a terminal or reorder the text around it. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

interface Parties {
  readonly by?: Player | undefined;
  /** Whom it was done to. */
  readonly about?: { readonly identity: string } | undefined;
}

/** Takes down what whole areas see and what moderators do. Nothing private or secret is ever handed to it. */
export class Minutes {
  readonly #lastLines = new WeakMap<Area, Entry[]>();

  constructor(
    readonly chatLog: ChatLog,
    private readonly settings: Settings,
  ) {}

  /** What players are told on joining. */
  get disclosure(): string | undefined {
    const { days } = this.chatLog;
    if (days === 0) return undefined;
    return `IC and OOC chat is logged here for ${days} ${days === 1 ? 'day' : 'days'}, and moderators can read it. Private messages are not logged.`;
  }

  follow(area: Area): void {
    if (this.#lastLines.has(area)) return;
    this.#lastLines.set(area, []);
    area.watchers.push({
      entered: (by) => this.note(area, 'event', 'entered', { by }),
      left: (by) => this.note(area, 'event', 'left', { by }),
      announced: (text, by) => this.note(area, 'event', text, { by }),
      spoke: ({ showname, character, text }, by) =>
        this.note(area, 'ic', `as ${showname.trim() || character}: ${text}`, { by }),
    });
  }

  note(area: Area, kind: Entry['kind'], text: string, { by, about }: Parties = {}): void {
    const entry = {
      at: new Date().toISOString(),
      area: area.name,
      kind,
      who: by?.label,
      tag: by && tagOf(by),
      about: about && tagOf(about),
      text: this.#masked(area, text.replace(UNSAFE, ' ')),
    };
    this.chatLog.write(entry);
    const last = kind === 'ic' || kind === 'ooc' ? this.#lastLines.get(area) : undefined;
    if (last && last.push(entry) > LAST_LINES) last.shift();
  }

  /** Passwords get said aloud by mistake. Masking a very short one would give it away, and spoil other words. */
  #masked({ password = '' }: Area, text: string): string {
    return [this.settings.moderator_password, password]
      .filter(({ length }) => length >= SHORTEST_MASKED)
      .reduce((rest, secret) => rest.replaceAll(secret, '***'), withoutPasswords(text));
  }

  /** The latest chat in an area. It is held in memory, so a mod call has it even where no log is kept. */
  lastLines(area: Area): string[] {
    return (this.#lastLines.get(area) ?? []).map(describeEntry);
  }
}
