import type { Emitter } from '../../../common/emitter.js';
import { fillIn, t } from '../../../common/i18n.js';
import type { Facts } from '../../../content/asset-ref.js';
import { withoutImageExtension } from '../../../content/base-path.js';
import { shoutWords, type CharIni } from '../../../content/char-ini.js';
import { knownCharacter } from '../../../content/known-character.js';
import type { SessionState } from '../../../court/session/state.js';
import type { StageEvent } from '../../../court/stage/output.js';
import type { IcMessage, Shout } from '../../../protocol/ic-message.js';
import type { ServerPacket, ServerPacketOf } from '../../../protocol/server-packets.js';
import { stopsMusic } from '../../../protocol/shared-packets.js';
import type { CourtEvents } from '../court-events.js';
import { findCallword } from './callwords.js';
import type { IcAction, IcEntry, OocEntry } from './log-entries.js';
import { bannerProceeding, PenaltyWatch, type Proceeding, proceedingText } from './proceedings.js';
import { RecentEntries } from './recent-entries.js';

const SHOUT_WORDS = {
  holdit: 'HOLD IT!',
  objection: 'OBJECTION!',
  takethat: 'TAKE THAT!',
  custom: 'CUSTOM OBJECTION!',
};

function wordsOf({ kind, file }: Shout, ini: CharIni | undefined): string {
  return (ini && shoutWords(ini, file || kind).message) ?? (withoutImageExtension(file) || SHOUT_WORDS[kind]);
}

export interface LogOptions {
  readonly facts: Facts;
  readonly wallTime: () => number;
  /** Whether the stage shows the names that players type. */
  readonly customShownames: () => boolean;
}

type Speaker = Pick<IcEntry, 'showname' | 'character' | 'charId' | 'own'>;

type Deed = Pick<IcEntry, 'action' | 'text'> & Partial<Pick<IcEntry, 'color' | 'queued' | 'proceeding'>>;

interface Correction {
  readonly folder: string;
  readonly fill: (ini: CharIni) => void;
}

const NOBODY: Speaker = { showname: '', character: '', charId: -1, own: false };

/** The IC and OOC logs. Entries are cloned, since a slice of a frame would keep the whole frame in memory. */
export class ChatLogs {
  callwords: readonly string[] = [];
  readonly #ic = new RecentEntries<IcEntry>();
  readonly #ooc = new RecentEntries<OocEntry>();
  readonly #queued = new Map<IcMessage, IcEntry[]>();
  /** The words of entries that a char.ini has yet to correct. */
  readonly #unnamed = new Map<IcEntry, readonly Correction[]>();
  readonly #penalties = new PenaltyWatch();

  constructor(
    private readonly events: Emitter<CourtEvents>,
    private readonly options: LogOptions,
  ) {
    events.on('staged', (event) => this.#reach(event));
    events.on('area', ({ name }) => this.#record({ kind: 'area', name }));
  }

  get ic(): readonly IcEntry[] {
    return this.#ic.all;
  }

  get ooc(): readonly OocEntry[] {
    return this.#ooc.all;
  }

  /** When to call `recordPenalties`, unless a packet comes first. */
  get dueAt(): number {
    return this.#penalties.dueAt;
  }

  /** Logs what a packet tells. `session` has taken it in. */
  hear(packet: ServerPacket, session: SessionState, now: number): void {
    if (this.dueAt <= now) this.recordPenalties();
    this.#penalties.hear(packet, now);
    if (packet.type === 'MS') this.#addMessage(packet.message, session);
    if (packet.type === 'MC') this.#addMusic(packet, session);
    if (packet.type === 'CT') this.addOoc(packet);
    const banner = packet.type === 'RT' && bannerProceeding(packet);
    if (!banner) return;
    this.recordPenalties();
    this.#record(banner);
  }

  recordPenalties(): void {
    for (const penalty of this.#penalties.release()) this.#record(penalty);
  }

  addOoc({ name, text, fromServer }: Omit<OocEntry, 'at'>): void {
    const entry = structuredClone({ at: this.options.wallTime(), name, text, fromServer });
    this.#ooc.add(entry);
    this.events.emit('oocEntry', entry);
  }

  awaitsName(entry: IcEntry): boolean {
    return this.#unnamed.has(entry);
  }

  /** Call when an asset arrives. */
  fillInNames(): void {
    const waiting = this.#unnamed.size;
    for (const [entry, corrections] of [...this.#unnamed]) {
      this.#unnamed.delete(entry);
      for (const { folder, fill } of corrections) this.#whenKnown(entry, folder, fill);
    }
    if (this.#unnamed.size < waiting) this.events.emit('changed');
  }

  #addMessage(message: IcMessage, session: SessionState): void {
    const { character, charId, shout, text, color } = message;
    const entries: IcEntry[] = [];
    const add = (action: IcAction, words: string): IcEntry => {
      const entry = this.#entryBy(message, session, { action, text: words, queued: true });
      entries.push(entry);
      return entry;
    };
    this.recordPenalties();
    if (shout) {
      const entry = add('shouts', wordsOf(shout, undefined));
      this.#whenKnown(entry, character, (ini) => (entry.text = structuredClone(wordsOf(shout, ini))));
    }
    const evidence = session.evidence[message.evidence - 1 - (session.evidence[0]?.index ?? 0)];
    // Narration, such as that of a find, has nobody to present what it shows.
    if (evidence && character !== '') add('presents', evidence.name);
    else if (evidence && !text.includes(evidence.name))
      add('records', t('Evidence: {name}', { name: evidence.name }));
    if (text.trim() !== '' || (entries.length === 0 && !this.#endsInBlankOf(charId)))
      entries.push(this.#entryBy(message, session, { action: 'says', text, color, queued: true }));
    this.#queued.set(message, entries);
    for (const entry of entries) this.#addIc(entry);
    const last = entries.at(-1);
    if (last && !last.own) this.#listen(last.showname, text);
  }

  #addMusic({ track, charId, showname, channel }: ServerPacketOf<'MC'>, session: SessionState): void {
    const character = session.characters[charId]?.name;
    if (character === undefined || channel !== 0) return;
    this.recordPenalties();
    const action = stopsMusic(track) ? 'stops-music' : 'plays';
    this.#addIc(this.#entryBy({ character, charId, showname }, session, { action, text: track }));
  }

  #record(proceeding: Proceeding): void {
    const text = proceedingText(proceeding, fillIn);
    this.#addIc(this.#entry(NOBODY, { action: 'records', text, proceeding }));
  }

  #entry(speaker: Speaker, deed: Deed): IcEntry {
    return structuredClone({ at: this.options.wallTime(), color: 0, queued: false, ...speaker, ...deed });
  }

  /** Names the speaker as the stage does: as they typed, or else as their slot's char.ini does. */
  #entryBy(
    { character, charId, showname }: Omit<Speaker, 'own'>,
    session: SessionState,
    deed: Deed,
  ): IcEntry {
    const slot = session.characters[charId]?.name ?? character;
    const typed = this.options.customShownames() ? showname.trim() : '';
    const own = charId >= 0 && charId === session.charId;
    const entry = this.#entry({ showname: typed || slot, character, charId, own }, deed);
    if (typed === '')
      this.#whenKnown(entry, slot, (ini) => (entry.showname = ini.showname || entry.showname));
    return entry;
  }

  #whenKnown(entry: IcEntry, folder: string, fill: (ini: CharIni) => void): void {
    const ini = this.#iniOf(folder);
    if (ini) fill(ini);
    else if (folder !== '') this.#unnamed.set(entry, [...(this.#unnamed.get(entry) ?? []), { folder, fill }]);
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
    const ini = character === '' ? 'pending' : knownCharacter(this.options.facts, character, 'speculative');
    return ini === 'pending' ? undefined : ini;
  }

  #listen(speaker: string, text: string): void {
    const word = findCallword(text, this.callwords);
    if (word !== undefined) this.events.emit('callword', { word, speaker, text });
  }
}
