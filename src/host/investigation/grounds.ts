import type { Case, Id, Scene } from '../../case/case.js';
import { placesOf } from '../../case/explore.js';
import { hasMechanisms, mechanismsIn } from '../../case/mechanisms.js';
import { placeNamed } from '../../case/names.js';
import { canWalk, onto, planOrFault } from '../../case/on-foot.js';
import type { CasePlace, Piece, Thing } from '../../case/places.js';
import { trackPacket } from '../../protocol/track-packet.js';
import type { RoomCommand } from '../../room/commands.js';
import type { RoomDefinition } from '../../room/definition.js';
import { DataError } from '../../room/schema.js';
import type { Annex, Floor } from '../floor/floor.js';
import type { Floors } from '../floor/floors.js';
import type { Area } from '../game/area.js';
import type { Player } from '../game/player.js';

const opening = (place: CasePlace, gate: Piece): RoomCommand => ({
  type: 'open',
  item: place.furniture.indexOf(gate) + 1,
});

/** The places of one investigation. They are floors of their own within the trial's area, so one record serves them all. */
export class Grounds {
  /** Why the others cannot be opened. Only a rehearsal gets this far with any. */
  readonly faults: string[] = [];
  readonly #floors = new Map<CasePlace, Floor>();
  readonly #plans = new Map<CasePlace, RoomDefinition>();
  readonly #places = new Map<Player, CasePlace>();

  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly floors: Floors,
    scene: Scene,
    /** The ids of the open gates. This adds to it. */
    private readonly opened: Id[],
    watcher: Pick<Annex, 'atDoor' | 'handed'>,
  ) {
    for (const place of placesOf(value, scene)) {
      const plan = planOrFault(value, place);
      const prologue = (): RoomCommand[] =>
        place.furniture.filter(({ id }) => opened.includes(id)).map((gate) => opening(place, gate));
      if (plan instanceof DataError) {
        this.faults.push(`${place.name} cannot be opened: ${plan.message}`);
        continue;
      }
      this.#plans.set(place, plan);
      this.#floors.set(place, floors.annex(area, plan, { name: place.name, prologue, ...watcher }));
    }
  }

  get places(): CasePlace[] {
    return [...this.#floors.keys()];
  }

  named(name: string): CasePlace | undefined {
    return this.places.find((place) => place === placeNamed(this.value, name));
  }

  placeOf(player: Player): CasePlace | undefined {
    return this.#places.get(player);
  }

  floorOf(place: CasePlace): Floor | undefined {
    return this.#floors.get(place);
  }

  /** Whether a player could be stranded there, or shut something away. */
  isMechanised(place: CasePlace): boolean {
    const plan = this.#plans.get(place);
    return plan !== undefined && hasMechanisms(plan);
  }

  /** Has a player who stands by a thing use it or step on it, if that does anything. Says whether it does. */
  operate(player: Player, place: CasePlace, thing: Thing): boolean {
    const plan = this.#plans.get(place);
    const item = place.furniture.findIndex((piece) => piece === thing) + 1;
    if (!plan || !mechanismsIn(plan).includes(item)) return false;
    this.#floors.get(place)?.enqueue({ type: 'operate', player: player.id, item });
    return true;
  }

  /** A player who is in that place already, and alone, finds it reset. */
  put(player: Player, place: CasePlace, hand: string): void {
    const left = this.#places.get(player);
    const back = place.doors.find(({ to }) => left && this.named(to) === left);
    // The check's proof starts at the entry, so nobody appears where that cannot be walked to.
    const from =
      left && back && canWalk(this.value, place, new Set(this.opened), onto(back)) ? left.name : undefined;
    if (left === place && [...this.#places.values()].filter((one) => one === place).length === 1)
      this.#floors.get(place)?.restart();
    this.#places.set(player, place);
    this.floors.lead(player, this.#floors.get(place), from === undefined ? {} : { from });
    if (hand !== '') this.#floors.get(place)?.enqueue({ type: 'hand', player: player.id, hand });
    player.send({ type: 'BN', background: place.background || this.area.background, side: '' });
    if (place.music !== '' && place.music !== left?.music) player.send(trackPacket(place.music));
  }

  forget(player: Player): void {
    this.#places.delete(player);
  }

  open(place: CasePlace, gate: Piece): void {
    if (!this.opened.includes(gate.id)) this.opened.push(gate.id);
    this.#floors.get(place)?.enqueue(opening(place, gate));
  }

  /** Everyone goes back to the area's own floor, background and music. */
  close(): void {
    for (const player of this.#places.keys()) this.floors.lead(player, undefined);
    for (const floor of this.#floors.values()) floor.close();
    this.area.send(...this.area.backgroundPackets());
    if (this.places.some(({ music }) => music !== '')) this.area.play(this.area.tracks[0]);
  }
}
