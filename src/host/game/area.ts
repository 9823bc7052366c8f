import type { IcMessage } from '../../protocol/ic-message.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import {
  FULL_BAR,
  PENALTY_BARS,
  type PenaltyBar,
  SPECTATOR,
  STOP_TRACK,
} from '../../protocol/shared-packets.js';
import { type TrackDetails, trackPacket } from '../../protocol/track-packet.js';
import type { Catalog, Character } from '../base/catalog.js';
import { unsealed } from '../base/concealment.js';
import { Jukebox } from '../casing/jukebox.js';
import type { Testimony } from '../casing/testimony.js';
import type { AreaSettings, Settings } from '../config/settings.js';
import { broadcast } from '../transport/connection.js';
import { Absences } from './absences.js';
import { CaseTimer } from './case-timer.js';
import type { EvidenceRecord, EvidenceTable, Exhibit } from './evidence-table.js';
import { notice, type Player } from './player.js';
import { maySee, type Viewer } from './secrets.js';
import type { SlowMode } from './slow-mode.js';

export const STATUSES = ['IDLE', 'LOOKING-FOR-PLAYERS', 'CASING', 'RECESS', 'RP', 'GAMING'] as const;
export type Lock = 'FREE' | 'SPECTATABLE' | 'LOCKED';

/** Something that follows what happens in an area, such as its floor or a scripted trial. */
export interface AreaWatcher {
  entered?(player: Player): void;
  left?(player: Player): void;
  /** Their character, showname, side or rights changed. */
  changed?(player: Player): void;
  announced?(text: string, by: Player | undefined): void;
  /** `player` is undefined for a line of the host's own. */
  spoke?(message: IcMessage, player: Player | undefined): void;
}

/** One courtroom: who is in it, and what they all see and hear. */
export class Area {
  readonly players = new Set<Player>();
  /** The CMs. */
  readonly managers = new Set<Player>();
  readonly invited = new Set<Player>();
  readonly absences = new Absences();
  /** The characters that bots hold, by slot. */
  readonly cast = new Map<number, Character>();
  /** The latest line of each, which a partner's line borrows from. */
  readonly castLines = new Map<number, IcMessage>();
  readonly watchers: AreaWatcher[] = [];
  /** By `Player.key`. Each is its writer's secret until a CM reveals them all. */
  readonly notecards = new Map<string, string>();
  /** The password that each player gave, by key, so that a new one shuts them out again. */
  readonly admitted = new Map<string, string>();
  readonly jukebox = new Jukebox((track) => this.play(track));
  readonly timers = [0, 1, 2, 3, 4].map((id) => new CaseTimer(id));
  readonly penalties: Record<PenaltyBar, number> = { defense: FULL_BAR, prosecution: FULL_BAR };
  readonly tracks: [music: string, ambience: string];
  background: string;
  status: (typeof STATUSES)[number] = 'IDLE';
  lock: Lock = 'FREE';
  document = '';
  subtheme: string | undefined;
  testimony: Testimony | undefined;
  slowMode: SlowMode | undefined;
  /** The key of the CM who made it, if the settings do not name it. */
  maker: string | undefined;
  /** What players have chosen in place of the settings. */
  chosenPassword: string | undefined;
  chosenDescription: string | undefined;
  chosenJukebox: boolean | undefined;
  #lastSpeaker: number | undefined;

  constructor(
    /** Its place in the list, which changes as areas come and go. */
    public index: number,
    public setup: AreaSettings,
    readonly evidence: EvidenceTable,
    private readonly settings: Settings,
    private readonly catalog: Catalog,
  ) {
    this.tracks = [setup.music ?? STOP_TRACK, setup.ambience ?? STOP_TRACK];
    const { backgrounds } = catalog;
    this.background =
      setup.background ?? backgrounds.find((name) => /^default$/i.test(name)) ?? backgrounds[0] ?? 'default';
  }

  get name(): string {
    return this.setup.name;
  }

  get password(): string | undefined {
    return this.setup.password ?? this.chosenPassword;
  }

  get description(): string {
    return this.chosenDescription ?? this.setup.description;
  }

  get jukeboxOn(): boolean {
    return this.chosenJukebox ?? this.setup.jukebox;
  }

  send(...packets: ServerPacket[]): void {
    broadcast(this.players, packets);
  }

  /** It is logged. Name `by` if it quotes a player, and it joins their history. */
  announce(text: string, by?: Player): void {
    this.send(notice(this.settings, text));
    for (const watcher of this.watchers) watcher.announced?.(text, by);
  }

  isManagedBy(player: Player): boolean {
    return player.moderator || this.managers.has(player);
  }

  /** Whether anyone is CM, counting one whose seat is held. */
  get hasManager(): boolean {
    return this.managers.size > 0 || this.absences.managers.length > 0;
  }

  /** Whether the lock, if any, lets them in and lets them take part. */
  welcomes(player: Player): boolean {
    return this.lock === 'FREE' || this.#expects(player);
  }

  asksPasswordOf(player: Player): boolean {
    const { password } = this;
    return password !== undefined && this.admitted.get(player.key) !== password && !this.#expects(player);
  }

  /** No lock or password parts an author from their secrets. */
  #expects(player: Player): boolean {
    return (
      player.key === this.maker ||
      this.invited.has(player) ||
      this.isManagedBy(player) ||
      this.absences.has(player) ||
      this.evidence.hasSecretsOf(player.key)
    );
  }

  isTaken(charId: number): boolean {
    return (
      charId !== SPECTATOR &&
      (this.cast.has(charId) || [...this.players].some((other) => other.charId === charId))
    );
  }

  takenPacket(): ServerPacket {
    const taken = new Set([...this.cast.keys(), ...[...this.players].map(({ charId }) => charId)]);
    return { type: 'CharsCheck', taken: this.catalog.characters.map((_, charId) => taken.has(charId)) };
  }

  /** Everything a newcomer needs, which also replaces all that they knew of their last area. */
  scenePackets(player: Player): ServerPacket[] {
    return [
      this.evidencePacket(player),
      ...PENALTY_BARS.map((bar): ServerPacket => ({ type: 'HP', bar, value: this.penalties[bar] })),
      ...this.backgroundPackets(),
      ...(this.subtheme === undefined
        ? []
        : [{ type: 'ST', subtheme: this.subtheme, reload: true } as const]),
      // AO2-Client's music display is cleared only by the last track that it loads, so the music goes last.
      ...this.tracks.map((track, channel) => trackPacket(track, { channel })).reverse(),
      ...this.timers.flatMap((timer) => timer.packets()),
      this.controlsPacket(player),
    ];
  }

  /** A background resets a client's side menu, so the area's own follows it. */
  backgroundPackets(): ServerPacket[] {
    const { sides } = this.setup;
    return [
      { type: 'BN', background: this.background, side: '' },
      ...(sides ? [{ type: 'SD', sides } as const] : []),
    ];
  }

  controlsPacket(player: Player): ServerPacket {
    return { type: 'JD', controls: this.isManagedBy(player) ? 'shown' : 'by-side' };
  }

  /** Relays a line. Its `evidence` counts along the whole table, and is renumbered for those who see less. */
  speak(line: IcMessage, player?: Player): void {
    const message = { ...line, additive: line.additive && line.charId === this.#lastSpeaker };
    this.#lastSpeaker = line.charId;
    if (!player) this.castLines.set(line.charId, line);
    const hides = message.evidence > 0 && this.evidence.hasSecrets;
    if (hides || (!player && [...this.players].some((viewer) => isOwnSlot(viewer, message))))
      this.speakTo(this.players, message, player);
    else this.send({ type: 'MS', message });
    for (const watcher of this.watchers) watcher.spoke?.(message, player);
  }

  /** Sends a line to these players alone, and to no watcher. */
  speakTo(viewers: Iterable<Player>, message: IcMessage, player?: Player): void {
    const item = this.evidence.items[message.evidence - 1];
    for (const viewer of viewers) {
      const evidence = item ? this.evidenceFor(viewer).indexOf(item) + 1 : 0;
      const speaker = !player &&
        isOwnSlot(viewer, message) && { charId: -1, showname: message.showname || message.character };
      viewer.send({ type: 'MS', message: { ...message, ...speaker, evidence } });
    }
  }

  play(track: string, details: TrackDetails = {}): void {
    const packet = trackPacket(track, details);
    // A track that plays once would start again for each newcomer.
    this.tracks[packet.channel] = packet.loop ? track : STOP_TRACK;
    this.send(packet);
  }

  setPenalty(bar: PenaltyBar, value: number): void {
    this.penalties[bar] = value;
    this.send({ type: 'HP', bar, value });
  }

  viewer(player: Player): Viewer {
    return {
      key: player.key,
      seated: this.managers.has(player),
      side: player.character && player.side,
      character: player.character?.name,
    };
  }

  evidenceFor(player: Player): readonly Exhibit[] {
    const { items, grants } = this.evidence;
    const viewer = this.viewer(player);
    return items.filter(({ secret }) => !secret || maySee(secret, viewer, grants));
  }

  evidencePacket(player: Player): ServerPacket {
    const items = this.evidenceFor(player);
    return {
      type: 'LE',
      items: player.streams ? items : items.map((item) => ({ ...item, image: unsealed(item.image) })),
    };
  }

  sendEvidence(): void {
    const { items } = this.evidence;
    if (items.every(({ secret, image }) => !secret && image === unsealed(image)))
      this.send({ type: 'LE', items });
    else for (const player of this.players) player.send(this.evidencePacket(player));
  }

  /** Players see a change only once it is on disk, so a crash cannot take back what they saw. */
  changeEvidence(changes: Partial<EvidenceRecord>): void {
    const saving = this.evidence.change(changes);
    const { record } = this.evidence;
    void saving.then((saved) => {
      // A newer change is sent once its own save is over.
      if (this.evidence.record === record) this.sendEvidence();
      if (!saved)
        this.announce('The host could not save the evidence, so this change will not outlast a restart.');
    });
  }

  /** Call after changing a player's character, showname, side or rights. */
  changed(player: Player): void {
    if (this.evidence.hasSecrets) player.send(this.evidencePacket(player));
    for (const watcher of this.watchers) watcher.changed?.(player);
  }
}

/** A client takes a line in its own slot for its echo, and clears what its player was typing. */
const isOwnSlot = (viewer: Player, { charId }: IcMessage): boolean =>
  viewer.character !== undefined && viewer.charId === charId;
