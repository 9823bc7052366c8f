import type { IcRequest } from '../../protocol/ic-message.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import { type CaseRole, SPECTATOR } from '../../protocol/shared-packets.js';
import type { Account } from '../accounts/accounts.js';
import type { Role } from '../accounts/roles.js';
import type { Character } from '../base/catalog.js';
import type { Settings } from '../config/settings.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { Allowance } from '../transport/allowance.js';
import type { Connection } from '../transport/connection.js';
import type { Area } from './area.js';

/** Each has its own rate limit, so that a busy judge can still speak. */
export type Activity = 'ic' | 'ooc' | 'music' | 'evidence' | 'judging' | 'moving' | 'searching' | 'snapshots';

/** A client that has finished the handshake. */
export class Player {
  charId = SPECTATOR;
  character: Character | undefined;
  oocName = '';
  showname = '';
  side = 'wit';
  role: Role | undefined;
  /** The account that gave them their role, if it was not the shared password. */
  account: Account | undefined;
  /** Why they may not speak, if they may not. */
  silence: string | undefined;
  /** The latest line spoken in this area as this character, which a partner's line borrows from. */
  lastLine: IcRequest | undefined;
  /** The roles whose case adverts they want; undefined, until they say, means all. */
  caseRoles: readonly CaseRole[] | undefined;
  /** Joining counts as speaking, so that coming back is no way round slow mode. */
  spokeAt = performance.now();
  /** Runs until they have stayed long enough to count as a regular. */
  probation: NodeJS.Timeout | undefined;
  readonly modCalls = new Allowance(1, LIMITS.modCallGapMs);
  readonly #paces = new Map<Activity, Allowance>();

  constructor(
    readonly id: number,
    readonly connection: Connection,
    /** A hash of the hardware id: the same on every visit, and safe to store. */
    readonly identity: string,
    /** Whose secrets and held seats are theirs. It is never sent to anyone. */
    readonly key: string,
    /** As in `AO2 2.11.0`. */
    readonly software: string,
    public area: Area,
    private readonly settings: Settings,
  ) {}

  /** Whether they have any role. */
  get moderator(): boolean {
    return this.role !== undefined;
  }

  get muted(): boolean {
    return this.silence !== undefined;
  }

  /** Whether their pictures come from this host. AO2-Client has only its own base, and a CDN has no sealed names. */
  get streams(): boolean {
    return this.settings.asset_url === undefined && !/^AO2 2\.(\d|1[01])\./.test(this.software);
  }

  /** How other players know them, with the id that commands take. */
  get label(): string {
    // A bracket in the name would seem to end the label, and the rest would read as the server's words.
    const name = this.oocName.replace(/[\p{Ps}\p{Pe}]/gu, '');
    return `[${this.id}] ${this.character?.name ?? 'Spectator'}${name ? ` (${name})` : ''}`;
  }

  send(...packets: ServerPacket[]): void {
    this.connection.send(...packets);
  }

  tell(text: string): void {
    this.send(notice(this.settings, text));
  }

  pace(activity: Activity): void {
    const allowance =
      this.#paces.get(activity) ?? Allowance.perSecond(this.settings.limits.messages_per_second);
    this.#paces.set(activity, allowance);
    if (!allowance.take()) refuse('That was too soon after the last one. Wait a moment and try again.');
  }
}

/** An OOC line from the server. */
export function notice({ name }: Settings, text: string): ServerPacket {
  return { type: 'CT', name, text, fromServer: true };
}
