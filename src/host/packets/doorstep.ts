import type { ClientPacket } from '../../protocol/client-packets.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import { splittable } from '../base/music-list.js';
import type { Court } from '../game/court.js';
import { notice } from '../game/player.js';
import { LIMITS } from '../limits.js';
import type { Connection } from '../transport/connection.js';
import { isInvitation } from '../transport/invitation.js';

const ASK =
  'This game is by invitation. Put the invitation in the Password box and choose a character. ' +
  'If you have no such box, spectate and type /pw and the invitation in OOC.';
const PATIENCE_MS = 5 * 60_000;

/** The areas and music of a client that has not been let in. */
export const DOORSTEP_LISTS: ServerPacket = { type: 'SM', areas: ['Doorstep'], music: splittable([]) };

/**
 * Where a client waits until it gives the invitation. AO2-Client drops all of an address but its host and port,
 * so it is let as far as character select, which has a password box. It hears nothing of the game there.
 */
export class Doorstep {
  #invited: boolean;
  #wrong = 0;
  #deadline: NodeJS.Timeout | undefined;

  constructor(
    private readonly court: Court,
    private readonly connection: Connection,
  ) {
    this.#invited = court.settings.invitation === undefined;
  }

  get invited(): boolean {
    return this.#invited;
  }

  /** Whether the client has finished loading, and has been asked for the invitation. */
  get asked(): boolean {
    return this.#deadline !== undefined;
  }

  ask(): void {
    this.#deadline ??= setTimeout(() => this.#dismiss('No invitation was given.'), PATIENCE_MS);
    const taken = this.court.catalog.characters.map(() => false);
    this.connection.send({ type: 'CharsCheck', taken }, { type: 'DONE' });
    this.#tell(ASK);
  }

  /** Gives true for the packet that lets the client in. */
  hear(packet: ClientPacket): boolean {
    if (this.#invited) return false;
    // An empty box is no attempt, and the pick that follows it is answered.
    if (packet.type === 'CC' && packet.charId >= 0 && this.#wrong === 0) this.#tell(ASK);
    const given = packet.type === 'PW' ? packet.password : packet.type === 'CT' ? packet.text : '';
    if (given.trim() === '') return false;
    this.#invited = isInvitation(this.court.settings, given);
    if (this.#invited) this.close();
    else if (++this.#wrong >= LIMITS.loginAttempts) this.#dismiss('That is not the invitation.');
    else if (this.asked) this.#tell('That is not the invitation. Ask the host for it.');
    return this.#invited;
  }

  close(): void {
    clearTimeout(this.#deadline);
  }

  #tell(text: string): void {
    this.connection.send(notice(this.court.settings, text), { type: 'BB', text });
  }

  #dismiss(reason: string): void {
    this.connection.close({ type: 'KK', reason });
  }
}
