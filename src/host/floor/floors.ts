import { isCaseRequest } from '../../room/case-messages.js';
import { type FloorCommand, parseFloorCommand, type RoomCommand } from '../../room/commands.js';
import type { RoomDefinition } from '../../room/definition.js';
import type { FloorMessage } from '../../room/messages.js';
import { parseSavedRoom, type SavedRoom } from '../../room/saved.js';
import { DataError } from '../../room/schema.js';
import { filedName } from '../config/settings.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import { goToArea } from '../game/presence.js';
import { honestName } from '../game/pretence.js';
import { requireWelcome } from '../game/rights.js';
import { attempt, Refusal, refuse } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import { type Annex, type Building, Floor, type Passage } from './floor.js';
import { loadPlan } from './plans.js';

/** A case that is staged in an area, as its floors see it. */
export interface Playbill {
  /** Says whether the request was the case's. */
  take(player: Player, request: FloorCommand): boolean;
  /** They have just been sent a snapshot. */
  showing(player: Player): void;
}

/** Every area's floor, who has opted in to seeing them, and the ways between them. */
export class Floors implements Building {
  readonly playbills = new WeakMap<Area, Playbill>();
  readonly #floors = new Map<Area, Floor>();
  /** The floor that each player is on, which is their area's or an annex of it. */
  readonly #whereabouts = new WeakMap<Player, Floor>();
  readonly #watchers = new WeakSet<Player>();
  readonly #passages = new Map<Player, Passage>();

  private constructor(
    private readonly folder: string,
    private readonly court: Court,
    private readonly storage: Storage,
  ) {}

  static async load(folder: string, court: Court, storage: Storage): Promise<Floors> {
    const floors = new Floors(folder, court, storage);
    for (const area of court.areas) await floors.add(area);
    return floors;
  }

  /** Call it before anyone can enter the area. */
  async add(area: Area, plan?: RoomDefinition): Promise<void> {
    plan ??= await loadPlan(
      this.folder,
      this.court.areas.map(({ name }) => name),
      area.index,
      area.setup.floor,
    );
    const file = this.storage.areaFile<SavedRoom>(filedName(area.setup), 'floor');
    const floor = new Floor(area, plan, this, { file, saved: await file.load(parseSavedRoom) });
    this.#floors.set(area, floor);
    area.watchers.push({
      entered: (player) => this.#put(player, floor),
      left: (player) => this.#put(player, undefined),
      changed: (player) => this.#whereabouts.get(player)?.changed(player),
      spoke: (message, player) => {
        const hearers = (player ? [player] : [...area.players]).map((one) => this.#whereabouts.get(one));
        for (const heard of new Set(hearers)) heard?.spoke(message, player);
      },
    });
  }

  /** Whoever asks for it closes it. */
  annex(area: Area, plan: RoomDefinition, annex: Annex): Floor {
    return new Floor(area, plan, this, annex);
  }

  /** Puts a player on an annex, or else back on their area's own floor. */
  lead(player: Player, annex: Floor | undefined, passage?: Passage): void {
    if (passage) this.#passages.set(player, passage);
    this.#put(player, annex ?? this.#floors.get(player.area));
    this.#passages.delete(player);
  }

  #put(player: Player, floor: Floor | undefined): void {
    this.#whereabouts.get(player)?.left(player);
    if (floor) this.#whereabouts.set(player, floor);
    else this.#whereabouts.delete(player);
    floor?.entered(player);
  }

  /** It reaches only a player who watches. */
  tell(player: Player, message: FloorMessage): void {
    this.#whereabouts.get(player)?.tell(player, message);
  }

  /** Turns a player down in OOC, and on the floor if they watch it. */
  decline(player: Player, reason: string): void {
    player.tell(reason);
    this.tell(player, { type: 'refused', reason: reason.slice(0, 1024) });
  }

  showing(player: Player): void {
    this.playbills.get(player.area)?.showing(player);
  }

  replan(area: Area, plan: RoomDefinition): void {
    this.#floors.get(area)?.replan(plan);
  }

  restart(area: Area): void {
    this.#floors.get(area)?.restart();
  }

  remove(area: Area): void {
    this.#floors.get(area)?.close();
    this.#floors.delete(area);
  }

  enqueue(area: Area, command: RoomCommand): void {
    this.#floors.get(area)?.enqueue(command);
  }

  receive(player: Player, payload: string): void {
    const floor = this.#whereabouts.get(player);
    const command = readCommand(payload);
    if (command.type === 'watch') {
      player.pace('snapshots');
      this.#watchers.add(player);
      floor?.watch(player);
    } else if (command.type === 'unwatch') {
      this.#watchers.delete(player);
      floor?.unwatch(player);
    } else {
      requireWelcome(player);
      if (command.type === 'adopt')
        command.name = honestName(this.court, player, "A pet's name", command.name);
      attempt(
        () => this.#request(player, command),
        (reason) => this.decline(player, reason),
      );
    }
  }

  /** A staged case has the first say. */
  #request(player: Player, command: FloorCommand): void {
    if (this.playbills.get(player.area)?.take(player, command)) return;
    if (isCaseRequest(command)) refuse('No investigation is under way here.');
    this.#whereabouts.get(player)?.enqueue({ type: 'floor', player: player.id, command });
  }

  watches(player: Player): boolean {
    return this.#watchers.has(player);
  }

  passageOf(player: Player): Passage | undefined {
    return this.#passages.get(player);
  }

  travel(player: Player, name: string, passage: Passage): void {
    this.#passages.set(player, passage);
    const beyond = (): Area =>
      this.court.areaNamed(name) ?? refuse(`That leads to "${name}", and there is no such area.`);
    try {
      attempt(
        () => goToArea(this.court, player, beyond()),
        (reason) => player.tell(reason),
      );
    } finally {
      this.#passages.delete(player);
    }
  }

  log(line: string): void {
    this.court.log(line);
  }

  close(): void {
    for (const floor of this.#floors.values()) floor.close();
  }
}

function readCommand(payload: string): FloorCommand {
  try {
    return parseFloorCommand(payload);
  } catch (error) {
    throw error instanceof DataError
      ? new Refusal(`A floor request could not be read (${error.message}).`)
      : error;
  }
}
