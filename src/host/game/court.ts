import { AREA_COLUMNS, type ServerPacket } from '../../protocol/server-packets.js';
import { type Catalog, charIdIn } from '../base/catalog.js';
import type { Settings } from '../config/settings.js';
import type { Log } from '../problems.js';
import { broadcast } from '../transport/connection.js';
import type { Area } from './area.js';
import { type AreaColumn, Listings, type PlayerField } from './listings.js';
import { Minutes } from './minutes.js';
import { notice, type Player } from './player.js';
import type { Records } from './records.js';

/** The whole server: its areas and players, and what it keeps about them. */
export class Court {
  readonly players = new Map<number, Player>();
  readonly moderators = new Set<Player>();
  /** Called with the number of players whenever it changes. */
  attendance: ((count: number) => void) | undefined;
  readonly minutes: Minutes;
  readonly #byKey = new Map<string, readonly Player[]>();
  readonly #listings = new Listings(() => this.areas);

  constructor(
    readonly settings: Settings,
    readonly catalog: Catalog,
    /** Players start in the first. */
    public areas: readonly [Area, ...Area[]],
    readonly records: Records,
    /** How long a track's turn in a jukebox lasts, in ms. */
    readonly turnLength: (track: string) => Promise<number>,
    readonly log: Log,
  ) {
    this.minutes = new Minutes(records.chatLog, settings);
    for (const area of areas) this.minutes.follow(area);
  }

  /** One for each window that a player has open. */
  sessionsOf(key: string): readonly Player[] {
    return this.#byKey.get(key) ?? [];
  }

  areaNamed(name: string): Area | undefined {
    return this.areas.find((area) => area.name.toLowerCase() === name.toLowerCase());
  }

  /** By name or by number, as a player would give it. */
  findArea(typed: string): Area | undefined {
    return this.areaNamed(typed) ?? (/^\d+$/.test(typed) ? this.areas[Number(typed)] : undefined);
  }

  charIdOf(name: string): number {
    return charIdIn(this.catalog, name);
  }

  send(...packets: ServerPacket[]): void {
    broadcast(this.players.values(), packets);
  }

  announce(text: string, readers: Iterable<Player> = this.players.values()): void {
    broadcast(readers, [notice(this.settings, text)]);
  }

  /** Lists a newcomer for everyone, and everyone for the newcomer. */
  enrol(player: Player): void {
    this.players.set(player.id, player);
    this.#byKey.set(player.key, [...this.sessionsOf(player.key), player]);
    this.#listings.add(player);
    this.attendance?.(this.players.size);
  }

  strike(player: Player): void {
    this.players.delete(player.id);
    const others = this.sessionsOf(player.key).filter((other) => other !== player);
    if (others.length > 0) this.#byKey.set(player.key, others);
    else this.#byKey.delete(player.key);
    this.moderators.delete(player);
    this.#listings.remove(player);
    this.attendance?.(this.players.size);
  }

  /** Replaces the list of areas, for everyone. An area that is left out must be empty. */
  setAreas(areas: readonly [Area, ...Area[]]): void {
    this.areas = areas;
    for (const area of areas) this.minutes.follow(area);
    this.send({ type: 'FA', areas: areas.map(({ name }) => name) });
    const renumbered = areas.filter((area, index) => area.index !== index);
    for (const area of renumbered) area.index = areas.indexOf(area);
    for (const player of renumbered.flatMap(({ players }) => [...players]))
      this.#listings.updatePlayer(player, 'area');
    this.#listings.updateAreas(AREA_COLUMNS);
    this.#listings.flush();
  }

  publishAreas(...columns: AreaColumn[]): void {
    this.#listings.updateAreas(columns);
  }

  publishPlayer(player: Player, field: PlayerField): void {
    this.#listings.updatePlayer(player, field);
    if (player.area.managers.has(player)) this.publishAreas('manager');
  }
}
