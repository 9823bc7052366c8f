import type { Emitter } from '../../common/emitter.js';
import type { Facts } from '../../content/asset-ref.js';
import { shoutWords, type CharIni } from '../../content/char-ini.js';
import { knownCharacter } from '../../content/known-character.js';
import type { SessionState } from '../../court/session/state.js';
import type { StageEvent } from '../../court/stage/output.js';
import type { IcMessage, Shout } from '../../protocol/ic-message.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { stopsMusic } from '../../protocol/shared-packets.js';
import { findCallword } from './callwords.js';
import type { CourtEvents } from './court-events.js';
import type { IcAction, IcEntry, OocEntry } from './log-entries.js';
import { RecentEntries } from './recent-entries.js';

const SHOUT_WORDS = {
  holdit: 'HOLD IT!',
  objection: 'OBJECTION!',
  takethat: 'TAKE THAT!',
  custom: 'CUSTOM OBJECTION!',
};

function wordsOf(shout: Shout, ini: CharIni | undefined): string {
  return (ini && shoutWords(ini, shout.file || shout.kind).message) ?? SHOUT_WORDS[shout.kind];
}

/** The IC and OOC logs. Entries are cloned, since a slice of a frame would keep the whole frame in memory. */
export class ChatLogs {
  callwords: readonly string[] = [];
  readonly #ic = new RecentEntries<IcEntry>();
  readonly #ooc = new RecentEntries<OocEntry>();
  readonly #queued = new Map<IcMessage, IcEntry[]>();
  /** Entries under their slot's folder name, whose char.ini has yet to say better. */
  readonly #unnamed = new Map<IcEntry, string>();

  constructor(
    private readonly events: Emitter<CourtEvents>,
    private readonly facts: Facts,
    private readonly wallTime: () => number,
  ) {
    events.on('staged', (event) => this.#reach(event));
  }

  get ic(): readonly IcEntry[] {
    return this.#ic.all;
  }

  get ooc(): readonly OocEntry[] {
    return this.#ooc.all;
  }

  addMessage(message: IcMessage, session: SessionState): void {
    const { character, charId, shout, text, color } = message;
    const ini = this.#iniOf(character);
    const slot = session.characters[charId]?.name ?? character;
    const showname = message.showname.trim() || this.#iniOf(slot)?.showname || slot;
    const speaker = {
      at: this.wallTime(),
      showname,
      character,
      charId,
      own: charId >= 0 && charId === session.charId,
    };
    const entries: IcEntry[] = [];
    const add = (action: IcAction, words: string): void => {
      const tint = action === 'says' ? color : 0;
      entries.push(structuredClone({ ...speaker, action, text: words, color: tint, queued: true }));
    };
    const evidence = session.evidence[message.evidence - 1 - (session.evidence[0]?.index ?? 0)];
    if (shout) add('shouts', wordsOf(shout, ini));
    if (evidence) add('presents', evidence.name);
    if (text.trim() !== '' || (entries.length === 0 && !this.#endsInBlankOf(charId))) add('says', text);
    this.#queued.set(message, entries);
    if (message.showname.trim() === '' && slot !== '' && !this.#iniOf(slot))
      for (const entry of entries) this.#unnamed.set(entry, slot);
    for (const entry of entries) this.#addIc(entry);
    if (!speaker.own) this.#listen(showname, text);
  }

  addMusic({ track, charId, showname, channel }: ServerPacketOf<'MC'>, session: SessionState): void {
    const character = session.characters[charId]?.name;
    if (character === undefined || channel !== 0) return;
    const action = stopsMusic(track) ? 'stops-music' : 'plays';
    const speaker = { showname: showname || character, character, charId, own: charId === session.charId };
    const at = this.wallTime();
    this.#addIc(structuredClone({ ...speaker, at, action, text: track, color: 0, queued: false }));
  }

  addOoc({ name, text, fromServer }: Omit<OocEntry, 'at'>): void {
    const entry = structuredClone({ at: this.wallTime(), name, text, fromServer });
    this.#ooc.add(entry);
    this.events.emit('oocEntry', entry);
  }

  awaitsName(entry: IcEntry): boolean {
    return this.#unnamed.has(entry);
  }

  /** Call when an asset arrives. */
  fillInNames(): void {
    const waiting = this.#unnamed.size;
    for (const [entry, slot] of this.#unnamed) {
      const ini = this.#iniOf(slot);
      if (!ini) continue;
      entry.showname = ini.showname || entry.showname;
      this.#unnamed.delete(entry);
    }
    if (this.#unnamed.size < waiting) this.events.emit('changed');
  }

  /** By now the speaker's char.ini has loaded, so the stage knows their name better. */
  #reach({ message, showname }: StageEvent): void {
    for (const entry of this.#queued.get(message) ?? []) {
      entry.queued = false;
      entry.showname = showname.trim() || entry.showname;
    }
    this.#queued.delete(message);
  }

  #addIc(entry: IcEntry): void {
    this.#ic.add(entry);
    this.events.emit('icEntry', entry);
  }

  /** Players post blanks to change their pose, and one entry stands for a run of them. */
  #endsInBlankOf(charId: number): boolean {
    const last = this.#ic.all.at(-1);
    return last?.charId === charId && last.text.trim() === '';
  }

  #iniOf(character: string): CharIni | undefined {
    const ini = character === '' ? 'pending' : knownCharacter(this.facts, character, 'speculative');
    return ini === 'pending' ? undefined : ini;
  }

  #listen(speaker: string, text: string): void {
    const word = findCallword(text, this.callwords);
    if (word !== undefined) this.events.emit('callword', { word, speaker, text });
  }
}
