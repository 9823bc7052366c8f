import { AREA_COLUMNS, PLAYER_FIELDS, type ServerPacket } from '../../protocol/server-packets.js';
import { broadcast } from '../transport/connection.js';
import type { Area } from './area.js';
import type { Player } from './player.js';

export type AreaColumn = (typeof AREA_COLUMNS)[number];
export type PlayerField = (typeof PLAYER_FIELDS)[number];

/** Up to this many players, each change is sent as it happens. */
const PROMPT_PLAYERS = 100;
const GATHERING_MS_A_PLAYER = 0.4;

const AREA_VALUES: Record<AreaColumn, (area: Area) => string> = {
  players: ({ players }) => String(players.size),
  status: ({ status }) => status,
  manager: ({ managers, absences }) =>
    [
      ...[...managers].map(({ label }) => label),
      ...absences.managers.map(({ label }) => `${label}, away`),
    ].join(', ') || 'FREE',
  lock: ({ lock, password }) => (password === undefined ? lock : 'LOCKED'),
};

const PLAYER_VALUES: Record<PlayerField, (player: Player) => string> = {
  name: ({ oocName }) => oocName,
  character: ({ character }) => character?.name ?? '',
  showname: ({ showname }) => showname,
  area: ({ area }) => String(area.index),
};

/**
 * The lists of players and areas that every client keeps. Each change goes to everyone, so their cost grows with
 * the square of the crowd. A large server therefore gathers changes, for two seconds at 5,000 players.
 */
export class Listings {
  /** Those who have been sent the lists, and are in them. */
  readonly #listed = new Set<Player>();
  readonly #arrived = new Set<Player>();
  readonly #gone: Player[] = [];
  readonly #fields = new Map<Player, Set<PlayerField>>();
  readonly #columns = new Set<AreaColumn>();
  #due: NodeJS.Timeout | undefined;

  constructor(private readonly areas: () => readonly Area[]) {}

  add(player: Player): void {
    this.#arrived.add(player);
    this.#changed();
  }

  remove(player: Player): void {
    this.#arrived.delete(player);
    this.#fields.delete(player);
    if (this.#listed.delete(player)) this.#gone.push(player);
    this.#changed();
  }

  updatePlayer(player: Player, field: PlayerField): void {
    if (!this.#listed.has(player)) return;
    this.#fields.set(player, (this.#fields.get(player) ?? new Set<PlayerField>()).add(field));
    this.#changed();
    // A client learns from this where it is itself, which cannot wait.
    if (this.#due) player.send(update(player, field));
  }

  updateAreas(columns: readonly AreaColumn[]): void {
    for (const column of columns) this.#columns.add(column);
    this.#changed();
  }

  flush(): void {
    clearTimeout(this.#due);
    this.#due = undefined;
    broadcast(this.#listed, [
      ...this.#gone.splice(0).map(({ id }): ServerPacket => ({ type: 'PR', playerId: id, present: false })),
      ...[...this.#arrived].flatMap(listing),
      ...[...this.#fields].flatMap(([player, fields]) => [...fields].map((field) => update(player, field))),
      ...[...this.#columns].map((column) => this.#column(column)),
    ]);
    this.#fields.clear();
    this.#columns.clear();
    if (this.#arrived.size === 0) return;
    for (const player of this.#arrived) this.#listed.add(player);
    broadcast(this.#arrived, [
      ...[...this.#listed].flatMap(listing),
      ...AREA_COLUMNS.map((column) => this.#column(column)),
    ]);
    this.#arrived.clear();
  }

  #changed(): void {
    const crowd = this.#listed.size;
    if (crowd <= PROMPT_PLAYERS) this.flush();
    else this.#due ??= setTimeout(() => this.flush(), crowd * GATHERING_MS_A_PLAYER).unref();
  }

  #column(column: AreaColumn): ServerPacket {
    return { type: 'ARUP', column, values: this.areas().map(AREA_VALUES[column]) };
  }
}

function update(player: Player, field: PlayerField): ServerPacket {
  return { type: 'PU', playerId: player.id, field, value: PLAYER_VALUES[field](player) };
}

function listing(player: Player): ServerPacket[] {
  const known = PLAYER_FIELDS.filter((field) => PLAYER_VALUES[field](player) !== '');
  return [{ type: 'PR', playerId: player.id, present: true }, ...known.map((field) => update(player, field))];
}
