import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { filedName, plainArea } from '../config/settings.js';
import type { Floors } from '../floor/floors.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { moveToArea, setManager } from '../game/presence.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import type { StoredFile } from '../storage/stored-file.js';
import { openArea } from '../upkeep/areas.js';

const entry = v.object({
  name: v.string(),
  /** What its files go by, so that a later area of the same name inherits nothing. */
  filedAs: v.string(),
  maker: v.string(),
  background: v.string(),
});
type Entry = v.InferOutput<typeof entry>;

/** The areas that CMs make for a case. They outlast a restart, and go when they are empty. */
export class CaseAreas {
  readonly #entries = new Map<Area, Entry>();
  readonly #endings = new Map<Area, NodeJS.Timeout>();
  readonly #file: StoredFile<Entry[]>;
  #closed = false;

  private constructor(
    private readonly court: Court,
    private readonly floors: Floors,
    private readonly storage: Storage,
  ) {
    this.#file = storage.file('case-areas');
  }

  static async load(court: Court, floors: Floors, storage: Storage): Promise<CaseAreas> {
    const areas = new CaseAreas(court, floors, storage);
    for (const stored of (await areas.#file.load((data) => v.parse(v.array(entry), data))) ?? []) {
      // The settings may have taken its name since.
      while (court.areaNamed(stored.name)) stored.name += '+';
      areas.#list(await areas.#prepare(stored), stored);
    }
    return areas;
  }

  async make(name: string, maker: string, like: Area): Promise<Area> {
    this.#requireRoom(name, maker);
    const made = { name, filedAs: `case ${randomUUID()}`, maker, background: like.background };
    const area = await this.#prepare(made);
    try {
      // Another CM may have been quicker.
      this.#requireRoom(name, maker);
    } catch (error) {
      await this.#discard(area);
      throw error;
    }
    if (like.slowMode?.imposed) area.slowMode = like.slowMode;
    this.#list(area, made);
    await this.#save();
    return area;
  }

  /** Sends whoever is in it to the first area. */
  async remove(area: Area): Promise<void> {
    if (!this.#entries.delete(area)) return;
    clearTimeout(this.#endings.get(area));
    this.#endings.delete(area);
    const [first, ...others] = this.court.areas;
    for (const player of [...area.players]) moveToArea(this.court, player, first);
    this.court.setAreas([first, ...others.filter((other) => other !== area)]);
    if (await this.#save()) await this.#discard(area);
    else this.floors.remove(area);
  }

  /** Call it before the players are disconnected, which would otherwise empty every area. */
  close(): void {
    this.#closed = true;
    for (const ending of this.#endings.values()) clearTimeout(ending);
  }

  #requireRoom(name: string, maker: string): void {
    const all = [...this.#entries.values()];
    const most = this.court.settings.limits.case_areas;
    if (this.court.areaNamed(name)) refuse(`There is already an area named ${name}.`);
    if (all.length >= most) refuse(`This server lets CMs make ${most} areas at most.`);
    if (all.filter((other) => other.maker === maker).length >= LIMITS.caseAreasEach)
      refuse(`You may have ${LIMITS.caseAreasEach} areas at most. /area_remove makes room.`);
  }

  async #prepare({ name, filedAs, maker, background }: Entry): Promise<Area> {
    const setup = { ...plainArea(name), formerly: filedAs, background };
    const area = await openArea(this.court, this.storage, setup, this.court.areas.length);
    area.maker = maker;
    await this.floors.add(area);
    return area;
  }

  #list(area: Area, made: Entry): void {
    this.#entries.set(area, made);
    area.watchers.push({
      entered: (player) => {
        clearTimeout(this.#endings.get(area));
        if (player.key === made.maker && !area.managers.has(player)) setManager(this.court, player, true);
      },
      left: () => {
        const worthKeeping = area.hasManager || area.evidence.items.length > 0;
        if (area.players.size === 0) this.#endIn(worthKeeping ? LIMITS.caseAreaMs : 0, area);
      },
    });
    this.court.setAreas([...this.court.areas, area]);
    this.#endIn(LIMITS.caseAreaMs, area);
  }

  #endIn(ms: number, area: Area): void {
    if (this.#closed || !this.#entries.has(area)) return;
    this.#endings.set(area, setTimeout(() => void this.remove(area), ms).unref());
  }

  #discard(area: Area): Promise<void> {
    this.floors.remove(area);
    return this.storage.discardArea(filedName(area.setup));
  }

  #save(): Promise<boolean> {
    return this.#file.save([...this.#entries.values()]);
  }
}
