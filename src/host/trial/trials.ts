import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { folderOf } from '../../case/names.js';
import type { BaseFolder } from '../base/base-folder.js';
import { type Catalog, charIdIn } from '../base/catalog.js';
import { type AreaSettings, filedName } from '../config/settings.js';
import type { Floors } from '../floor/floors.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { isPlayersSecret } from '../game/secrets.js';
import { SetupError } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import { Company } from '../troupe/company.js';
import { Progress } from '../troupe/progress.js';
import { Troupe } from '../troupe/troupe.js';
import { picturesInSight } from './pictures.js';
import { type Production, readProduction } from './production.js';
import { Trial } from './trial.js';

interface House {
  readonly base: BaseFolder;
  readonly court: Court;
  readonly floors: Floors;
  readonly storage: Storage;
}

interface Booking {
  readonly production: Production;
  readonly progress: Progress;
}

/** What each area is to stage, by its filed name. */
export type Programme = ReadonlyMap<string, Booking>;

/** The scripted trial of each area that has one. */
export class Trials {
  readonly #staged = new Map<Area, Booking & { readonly trial: Trial }>();

  /** `given` is staged in the first area. */
  constructor(
    private readonly house: House,
    private readonly given?: Production,
  ) {}

  get areas(): Area[] {
    return [...this.#staged.keys()];
  }

  /** What is staged now. */
  get programme(): Programme {
    return new Map([...this.#staged].map(([{ setup }, booking]) => [filedName(setup), booking]));
  }

  in(area: Area): Trial | undefined {
    return this.#staged.get(area)?.trial;
  }

  /** Changes nothing. Rejects with a SetupError for whatever the owner must mend. */
  async read(setups: readonly AreaSettings[], catalog: Catalog): Promise<Programme> {
    const { base, court, storage } = this.house;
    const programme = new Map<string, Booking>();
    for (const [index, setup] of setups.entries()) {
      const production =
        (index === 0 ? this.given : undefined) ??
        (setup.trial && (await readProduction(resolve(base.root, setup.trial), base, catalog, court.log)));
      if (!production) continue;
      const name = filedName(setup);
      const progress =
        this.programme.get(name)?.progress ?? (await Progress.load(storage.areaFile(name, 'investigation')));
      programme.set(name, { production, progress });
    }
    return programme;
  }

  /**
   * Decides what can change in the areas that there are to be. Gives those that must wait, since people are playing
   * in them, and the function that changes the rest once `catalog` is in force. Throws if a cast that stays is gone.
   */
  plan(programme: Programme, areas: readonly Area[], catalog: Catalog): { waiting: Area[]; apply(): void } {
    const bookingOf = (area: Area): Booking | undefined =>
      areas.includes(area) ? programme.get(filedName(area.setup)) : undefined;
    const differing = [...new Set([...areas, ...this.areas])].filter(
      (area) => !isDeepStrictEqual(bookingOf(area)?.production, this.#staged.get(area)?.production),
    );
    const waiting = differing.filter((area) => areas.includes(area) && this.#isBusy(area, bookingOf(area)));
    const changing = differing.filter((area) => !waiting.includes(area));
    for (const area of this.areas.filter((one) => !changing.includes(one))) {
      const lost = [...area.cast.values()].find(({ name }) => charIdIn(catalog, name) < 0);
      if (lost) throw new SetupError(`${lost.name} is gone, but plays in the trial of ${area.name}.`);
    }
    const apply = (): void => {
      for (const area of changing) this.#replace(area, bookingOf(area));
      const productions = [...this.#staged.values()].map(({ production }) => production);
      this.house.base.concealment.cover(
        productions.flatMap(({ pictures = [] }) => pictures),
        productions.flatMap(({ value }) => picturesInSight(value)),
      );
    };
    return { waiting, apply };
  }

  /** Players may stay where a trial is over, unless a bot needs the character of one. */
  #isBusy(area: Area, booking: Booking | undefined): boolean {
    const playing = [...area.players].filter(({ character }) => character);
    if (playing.length === 0) return false;
    if (!this.in(area)?.isOver) return true;
    const cast = booking ? this.#companyOf(booking).bots.map(folderOf) : [];
    return playing.some(({ charId }) => cast.some((folder) => this.house.court.charIdOf(folder) === charId));
  }

  #companyOf({ production: { value, inis, role } }: Booking): Company {
    return new Company(this.house.court, value, inis, role);
  }

  #replace(area: Area, booking: Booking | undefined): void {
    this.#strike(area, booking);
    if (booking) this.#stage(area, booking);
    area.send(area.takenPacket());
    this.house.floors.restart(area);
  }

  #strike(area: Area, next: Booking | undefined): void {
    const old = this.#staged.get(area);
    if (!old) return;
    old.trial.close();
    this.#staged.delete(area);
    area.watchers.splice(area.watchers.indexOf(old.trial), 1);
    this.house.floors.playbills.delete(area);
    area.cast.clear();
    area.castLines.clear();
    // The next case would take the last one's evidence for the players' own.
    const has = (booking: Booking | undefined, name: string): boolean =>
      booking?.production.value.evidence.some((item) => item.name === name) ?? false;
    const items = area.evidence.items.filter(
      (item) => isPlayersSecret(item) || !has(old, item.name) || has(next, item.name),
    );
    if (next && items.length < area.evidence.items.length) area.changeEvidence({ items });
  }

  #stage(area: Area, booking: Booking): void {
    const { court, floors } = this.house;
    const { production, progress } = booking;
    const company = this.#companyOf(booking);
    for (const bot of company.bots) {
      const charId = court.charIdOf(folderOf(bot));
      const character = court.catalog.characters[charId];
      if (character) area.cast.set(charId, { ...character, side: company.sideOf(bot) });
    }
    const troupe = new Troupe(court, area, production.value, company, floors, progress);
    const trial = new Trial(troupe, production.from);
    this.#staged.set(area, { production, progress, trial });
    area.watchers.push(trial);
    floors.playbills.set(area, trial);
  }
}
