import { AREA_COLUMNS, PLAYER_FIELDS, type ServerPacket } from '../../protocol/server-packets.js';
import { foldCase } from '../base/base-folder.js';
import type { Catalog } from '../base/catalog.js';
import type { Settings } from '../config/settings.js';
import type { Log } from '../problems.js';
import { broadcast } from '../transport/connection.js';
import type { Area } from './area.js';
import { notice, type Player } from './player.js';
import type { Sanctions } from './sanctions.js';

type AreaColumn = (typeof AREA_COLUMNS)[number];
type PlayerField = (typeof PLAYER_FIELDS)[number];

const AREA_VALUES: Record<AreaColumn, (area: Area) => string> = {
  players: ({ players }) => String(players.size),
  status: ({ status }) => status,
  manager: ({ managers, absences }) =>
    [
      ...[...managers].map(({ label }) => label),
      ...absences.managers.map(({ label }) => `${label}, away`),
    ].join(', ') || 'FREE',
  lock: ({ lock }) => lock,
};

const PLAYER_VALUES: Record<PlayerField, (player: Player) => string> = {
  name: ({ oocName }) => oocName,
  character: ({ character }) => character?.name ?? '',
  showname: ({ showname }) => showname,
  area: ({ area }) => String(area.index),
};

/** The whole server: its areas and players, and the two lists of them that every client keeps. */
export class Court {
  readonly players = new Map<number, Player>();

  constructor(
    readonly settings: Settings,
    readonly catalog: Catalog,
    /** Players start in the first. */
    readonly areas: readonly [Area, ...Area[]],
    readonly sanctions: Sanctions,
    readonly log: Log,
  ) {}

  get moderators(): Player[] {
    return [...this.players.values()].filter(({ moderator }) => moderator);
  }

  areaNamed(name: string): Area | undefined {
    return this.areas.find((area) => area.name.toLowerCase() === name.toLowerCase());
  }

  /** The id of the character with this name, in any letter case, or -1. */
  charIdOf(name: string): number {
    return this.catalog.characters.findIndex((character) => foldCase(character.name) === foldCase(name));
  }

  send(...packets: ServerPacket[]): void {
    broadcast(this.players.values(), ...packets);
  }

  announce(text: string, readers: Iterable<Player> = this.players.values()): void {
    broadcast(readers, notice(this.settings, text));
  }

  /** Lists a newcomer for everyone, and everyone for the newcomer. */
  enrol(player: Player): void {
    this.send(...listing(player));
    this.players.set(player.id, player);
    player.send(
      ...[...this.players.values()].flatMap(listing),
      ...AREA_COLUMNS.map((column) => this.#column(column)),
    );
  }

  strike(player: Player): void {
    this.players.delete(player.id);
    this.send({ type: 'PR', playerId: player.id, present: false });
  }

  publishAreas(...columns: AreaColumn[]): void {
    this.send(...columns.map((column) => this.#column(column)));
  }

  publishPlayer(player: Player, field: PlayerField): void {
    this.send(update(player, field));
    if (player.area.managers.has(player)) this.publishAreas('manager');
  }

  #column(column: AreaColumn): ServerPacket {
    return { type: 'ARUP', column, values: this.areas.map(AREA_VALUES[column]) };
  }
}

function update(player: Player, field: PlayerField): ServerPacket {
  return { type: 'PU', playerId: player.id, field, value: PLAYER_VALUES[field](player) };
}

function listing(player: Player): ServerPacket[] {
  const known = PLAYER_FIELDS.filter((field) => PLAYER_VALUES[field](player) !== '');
  return [{ type: 'PR', playerId: player.id, present: true }, ...known.map((field) => update(player, field))];
}
