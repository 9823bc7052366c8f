import { clamp } from '../../common/rect.js';
import {
  findEvidence,
  INVENTORY_SWITCH_INDEX,
  sameEvidence,
  type ListedEvidence,
} from '../../court/session/evidence.js';
import { stopEntry } from '../../court/session/music-list.js';
import type { ClientPacket } from '../../protocol/client-packets.js';
import { FLOOR_FEATURE } from '../../protocol/features.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import {
  BANNERS,
  FULL_BAR,
  MUSIC_EFFECT,
  SPECTATOR,
  type CaseRole,
  type Evidence,
  type PenaltyBar,
} from '../../protocol/shared-packets.js';
import type { CourtModel } from './court-model.js';
import type { Link } from './link/link.js';
import type { Outcomes } from './link/outcomes.js';

/** The packet by which a server shows that it did as it was asked. */
const ANSWERS: Partial<Record<ClientPacket['type'], ServerPacket['type']>> = { MC: 'MC', RT: 'RT', HP: 'HP' };

/** What a player does in a trial besides speaking. A false result has been explained by a notice. */
export class Actions {
  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    private readonly outcomes: Outcomes,
  ) {}

  /** A track still waiting for the server's pace gives way to the new one. */
  playTrack(name: string, effects: number = MUSIC_EFFECT.fadeOut, showname = ''): boolean {
    this.link.queue.withdraw((packet) => packet.type === 'MC' && packet.play !== null);
    const charId = this.court.session.charId ?? SPECTATOR;
    return this.#sendSlow({ type: 'MC', name, charId, play: { showname, effects } }, 'music');
  }

  stopMusic(effects: number = MUSIC_EFFECT.fadeOut): boolean {
    const { music, dialect } = this.court.session;
    return this.playTrack(stopEntry(music, dialect.knowsStopTrack), effects);
  }

  showBanner(banner: keyof typeof BANNERS, onNoEffect?: () => void): boolean {
    return this.#sendSlow({ type: 'RT', ...BANNERS[banner] }, 'banner', onNoEffect);
  }

  setPenalty(bar: PenaltyBar, value: number): boolean {
    return this.#send({ type: 'HP', bar, value: clamp(value, 0, FULL_BAR) });
  }

  /** Servers refuse evidence in silence, so `onAnswered` runs once the server has dealt with it. */
  addEvidence(item: Evidence, onAnswered?: () => void): boolean {
    return this.#send({ type: 'PE', item }, onAnswered);
  }

  /** `seen` is the item as the player last saw it. If somebody has changed it since, nothing is sent. */
  editEvidence(seen: ListedEvidence, item: Evidence, onAnswered?: () => void): boolean {
    const index = this.#indexOfUnchanged(seen);
    return index !== undefined && this.#send({ type: 'EE', index, item }, onAnswered);
  }

  deleteEvidence(seen: ListedEvidence, onAnswered?: () => void): boolean {
    const index = this.#indexOfUnchanged(seen);
    return index !== undefined && this.#send({ type: 'DE', index }, onAnswered);
  }

  /** Swaps between the area's evidence and the player's, where the session has an `evidenceSource`. */
  switchEvidenceSource(): boolean {
    return (
      this.court.session.evidenceSource !== null && this.#send({ type: 'DE', index: INVENTORY_SWITCH_INDEX })
    );
  }

  /** `playerId` is whom the call is about, if anyone. */
  callModerator(reason: string, playerId = -1): boolean {
    return this.#sendSlow({ type: 'ZZ', reason, playerId }, 'modCall');
  }

  /** Kicks (0 minutes) or bans (-1 is for good), where the server's dialect says `takesModAction`. */
  moderate(playerId: number, minutes: number, reason: string): boolean {
    return this.#send({ type: 'MA', playerId, minutes, reason });
  }

  announceCase(text: string, roles: readonly CaseRole[]): boolean {
    return this.#send({ type: 'CASEA', text, roles });
  }

  /** Says which roles the player wants case alerts for. */
  watchCases(roles: readonly CaseRole[]): boolean {
    return this.#send({ type: 'SETCASE', cases: '', caseManager: false, roles });
  }

  sendFloor(payload: string): boolean {
    return this.court.session.features.has(FLOOR_FEATURE) && this.#send({ type: 'FLOOR', payload });
  }

  #send(packet: ClientPacket, onAnswered?: () => void, onNoEffect?: () => void): boolean {
    const onSent = (): void => {
      if (onAnswered) this.link.afterAnswers(onAnswered);
      const answer = ANSWERS[packet.type];
      if (answer && !onAnswered) this.outcomes.expect(({ type }) => type === answer, onNoEffect);
    };
    return this.link.send({ packet, onSent });
  }

  /** These can wait many seconds for their turn, so the player hears that they are not lost. */
  #sendSlow(packet: ClientPacket, what: 'music' | 'banner' | 'modCall', onNoEffect?: () => void): boolean {
    if (!this.#send(packet, undefined, onNoEffect)) return false;
    if (this.link.queue.isWaiting(packet)) this.court.events.emit('notice', { kind: 'paced', what });
    return true;
  }

  #indexOfUnchanged(seen: ListedEvidence): number | undefined {
    const current = findEvidence(this.court.session.evidence, seen);
    if (current && sameEvidence(current, seen)) return current.index;
    this.court.events.emit('notice', { kind: 'evidence-conflict', name: seen.name });
    return undefined;
  }
}
