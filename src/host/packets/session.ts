import { createHash, randomUUID } from 'node:crypto';
import { type ClientPacket, decodeClientFrame } from '../../protocol/client-packets.js';
import { FLOOR_FEATURE, STANDARD_FEATURES } from '../../protocol/features.js';
import type { Decoded } from '../../protocol/frame.js';
import { ASSIZE_SOFTWARE } from '../../protocol/dialects/assize.js';
import { notice, Player } from '../game/player.js';
import { arrive, depart } from '../game/presence.js';
import { describeSanction } from '../game/sanctions.js';
import { LIMITS } from '../limits.js';
import { Refusal, refuse } from '../problems.js';
import { Allowance } from '../transport/allowance.js';
import type { Connection } from '../transport/connection.js';
import { withoutInvitation } from '../transport/invitation.js';
import { VERSION } from '../version.js';
import { dispatch, type Services } from './dispatch.js';
import { Doorstep, DOORSTEP_LISTS } from './doorstep.js';
import { areasPacket, assetsPacket, charactersPacket, musicPacket } from './lists.js';

/** One connection from greeting to close: the flood limit, the handshake, then the game's packets. */
export class Session {
  readonly #packets: Allowance;
  /** Packets over the limit are dropped with a warning until this runs out too. */
  readonly #patience: Allowance;
  readonly #greetingDeadline: NodeJS.Timeout;
  readonly #doorstep: Doorstep;
  /** The lists that the handshake gave. They are stale if a reload or a new area came before its end. */
  readonly #given: { characters?: unknown; areas?: unknown } = {};
  #identity: string | undefined;
  /** Without a hardware id nothing tells a player from their neighbour, so theirs lasts one visit. */
  #key: string = randomUUID();
  /** Packets that wait for something slow, such as a command that reads the disk. */
  #waiting: ClientPacket[] | undefined;
  #software = 'an unknown client';
  #player: Player | undefined;

  constructor(
    private readonly services: Services,
    private readonly id: number,
    private readonly connection: Connection,
    onClose: () => void,
  ) {
    const { court } = services;
    this.#packets = Allowance.perSecond(court.settings.limits.packets_per_second);
    this.#patience = Allowance.perSecond(court.settings.limits.packets_per_second);
    this.#greetingDeadline = setTimeout(() => connection.close(), LIMITS.silenceMs);
    this.#doorstep = new Doorstep(court, connection);
    connection.listen(
      (frame) => this.#receive(frame),
      (dropped) => {
        clearTimeout(this.#greetingDeadline);
        this.#doorstep.close();
        if (this.#player) depart(court, this.#player, dropped);
        onClose();
      },
    );
    this.connection.send({ type: 'decryptor' });
  }

  #receive(frame: string): void {
    const decoded = decodeClientFrame(
      this.#player ? withoutInvitation(this.services.court.settings, frame) : frame,
    );
    // A frame of unknown packets still counts against the limit.
    for (const item of decoded.length > 0 ? decoded : [undefined]) this.#attempt(() => this.#handle(item));
  }

  #attempt(action: () => void): void {
    try {
      if (this.connection.open) action();
    } catch (error) {
      this.#explain(error);
    }
  }

  #explain(error: unknown): void {
    const { settings, log } = this.services.court;
    if (error instanceof Refusal) {
      this.connection.send(notice(settings, error.message));
      return;
    }
    log(`A packet failed: ${error instanceof Error ? String(error.stack) : String(error)}`);
    this.connection.send(notice(settings, 'The host failed to do that. Its log has the cause.'));
  }

  #handle(item: Decoded<ClientPacket> | undefined): void {
    if (!this.#packets.take()) {
      if (this.#patience.take()) refuse('You are sending too fast, and a packet was dropped.');
      this.connection.close({ type: 'KK', reason: 'Too many packets in too short a time.' });
      return;
    }
    if (!item) return;
    if (!item.ok) refuse(`A packet could not be read (${item.reason}).`);
    this.#act(item.packet);
  }

  #act(packet: ClientPacket): void {
    if (this.#waiting) this.#waiting.push(packet);
    else if (packet.type === 'CH') this.connection.send({ type: 'CHECK' });
    else if (this.#player) this.#play(this.#player, packet);
    else if (this.#doorstep.hear(packet)) this.#letIn();
    else if (packet.type === 'HI') this.#greet(packet.hardwareId);
    else if (this.#identity !== undefined) this.#shakeHands(packet, this.#identity);
  }

  /** Assize gives the invitation before the handshake, and stock clients after it. */
  #letIn(): void {
    if (this.#identity === undefined) return;
    this.connection.send(assetsPacket(this.services.court, this.connection));
    if (this.#doorstep.asked) this.#join(this.#identity);
  }

  #play(player: Player, packet: ClientPacket): void {
    const work = dispatch(this.services, player, packet);
    if (work) void this.#waitFor(work);
  }

  #greet(hardwareId: string): void {
    if (this.#identity !== undefined) return;
    clearTimeout(this.#greetingDeadline);
    // Clients without a hardware id must not all count as one person.
    this.#identity = createHash('sha256')
      .update(hardwareId || this.connection.address)
      .digest('hex')
      .slice(0, 24);
    if (this.#turnAwayIfBanned(this.#identity)) return;
    this.connection.send({ type: 'ID', playerId: this.id, software: ASSIZE_SOFTWARE, version: VERSION });
    if (hardwareId) this.#key = this.#identity;
    this.#takeOver();
  }

  /** Ends this player's dead sessions before they join, so that their character and seat are free for them. */
  #takeOver(): void {
    const others = this.services.court.sessionsOf(this.#key);
    if (others.length === 0) return;
    void this.#waitFor(Promise.all(others.map(({ connection }) => connection.probe(LIMITS.takeoverMs))));
  }

  /** Later packets keep their order, and a player has only one slow thing under way at a time. */
  async #waitFor(work: Promise<unknown>): Promise<void> {
    const waiting: ClientPacket[] = (this.#waiting = []);
    await work.catch((error: unknown) => this.#explain(error));
    this.#waiting = undefined;
    for (const packet of waiting) this.#attempt(() => this.#act(packet));
  }

  #turnAwayIfBanned(identity: string): boolean {
    const ban = this.services.court.records.sanctions.against(
      { identity, connection: this.connection },
      'ban',
    );
    if (ban) this.connection.close({ type: 'BD', reason: describeSanction(ban) });
    return ban !== undefined;
  }

  #shakeHands(packet: ClientPacket, identity: string): void {
    const { court } = this.services;
    const { settings, catalog, areas, players } = court;
    const { invited } = this.#doorstep;
    switch (packet.type) {
      case 'ID':
        this.#software = `${packet.software} ${packet.version}`.slice(0, LIMITS.name);
        this.connection.send(
          {
            type: 'PN',
            players: players.size,
            maxPlayers: settings.max_players,
            description: settings.description,
          },
          { type: 'FL', flags: [...STANDARD_FEATURES, FLOOR_FEATURE] },
          ...(invited ? [assetsPacket(court, this.connection)] : []),
        );
        return;
      case 'askchaa':
        this.connection.send({
          type: 'SI',
          characters: catalog.characters.length,
          evidence: 0,
          music: areas.length + catalog.music.length,
        });
        return;
      case 'RC':
        this.#given.characters = catalog.characters;
        this.connection.send(charactersPacket(court));
        return;
      case 'RM':
        this.#given.areas = invited ? areas : [];
        this.connection.send(
          invited
            ? { type: 'SM', areas: areas.map(({ name }) => name), music: catalog.music }
            : DOORSTEP_LISTS,
        );
        return;
      case 'RD':
        if (invited) this.#join(identity);
        else this.#doorstep.ask();
        return;
      case 'MS':
        return refuse('You have not finished joining.');
      default:
        return;
    }
  }

  #join(identity: string): void {
    const { court } = this.services;
    if (this.#turnAwayIfBanned(identity)) return;
    const { lockdown } = court.records;
    if (lockdown.bars(this.#key)) {
      const reason = `This server is letting in only its regulars for now. Try again in ${lockdown.minutesLeft} min.`;
      this.connection.close({ type: 'BD', reason });
      return;
    }
    if (court.players.size >= court.settings.max_players) {
      this.connection.close({ type: 'BD', reason: 'The server is full.' });
      return;
    }
    const { characters = court.catalog.characters, areas = court.areas } = this.#given;
    if (characters !== court.catalog.characters) this.connection.send(charactersPacket(court));
    if (areas !== court.areas) this.connection.send(areasPacket(court), musicPacket(court));
    this.#player = new Player(
      this.id,
      this.connection,
      identity,
      this.#key,
      this.#software,
      court.areas[0],
      court.settings,
    );
    arrive(court, this.#player);
  }
}
