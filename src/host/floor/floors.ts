import { type FloorCommand, parseFloorCommand, type RoomCommand } from '../../room/commands.js';
import type { RoomDefinition } from '../../room/definition.js';
import { parseSavedRoom, type SavedRoom } from '../../room/saved.js';
import { DataError } from '../../room/schema.js';
import { filedName } from '../config/settings.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import { goToArea } from '../game/presence.js';
import { honestName } from '../game/pretence.js';
import { requireWelcome } from '../game/rights.js';
import { Refusal, refuse } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import { type Building, Floor, type Passage } from './floor.js';
import { loadPlan } from './plans.js';

/** Every area's floor, who has opted in to seeing them, and the ways between them. */
export class Floors implements Building {
  readonly #floors = new Map<Area, Floor>();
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
    const floor = new Floor(area, plan, file, await file.load(parseSavedRoom), this);
    this.#floors.set(area, floor);
    area.watchers.push(floor);
  }

  replan(area: Area, plan: RoomDefinition): void {
    this.#floors.get(area)?.replan(plan);
  }

  remove(area: Area): void {
    this.#floors.get(area)?.close();
    this.#floors.delete(area);
  }

  enqueue(area: Area, command: RoomCommand): void {
    this.#floors.get(area)?.enqueue(command);
  }

  receive(player: Player, payload: string): void {
    const floor = this.#floors.get(player.area);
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
      floor?.enqueue({ type: 'floor', player: player.id, command });
    }
  }

  watches(player: Player): boolean {
    return this.#watchers.has(player);
  }

  passageOf(player: Player): Passage | undefined {
    return this.#passages.get(player);
  }

  travel(player: Player, name: string, passage: Passage): void {
    this.#passages.set(player, passage);
    try {
      goToArea(
        this.court,
        player,
        this.court.areaNamed(name) ?? refuse(`That leads to "${name}", and there is no such area.`),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      player.tell(error.message);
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
