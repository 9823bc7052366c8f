import { Alarm, type Clock } from '../../../common/clock.js';
import { distance, samePlace, type Point } from '../../../room/geometry.js';
import type { Mirror } from '../../../room/mirror.js';
import { playerKey } from '../../../room/model.js';
import type { CourtModel } from '../court-model.js';
import type { Seat } from '../seat.js';

/** Someone who hurries through several areas is followed only to where they stop. */
export const BETWEEN_MOVES_MS = 1000;

/** Goes wherever another player goes: from area to area and, on a floor, from tile to tile. */
export class Following {
  #leader: number | undefined;
  /** The area last asked for. One that refuses is not asked again until the leader goes elsewhere. */
  #asked: string | undefined;
  #askedAt = -Infinity;
  /** Where the leader was last seen in this room, and where the player was last sent. */
  #trail: { room: Mirror; seen: Point; goal?: Point } | undefined;
  #floor: { room: Mirror; you: number } | undefined;
  readonly #alarm: Alarm;

  constructor(
    private readonly court: CourtModel,
    private readonly seat: Pick<Seat, 'move'>,
    private readonly walk: (to: Point) => void,
    private readonly clock: Clock,
  ) {
    this.#alarm = new Alarm(clock, () => this.#changeArea());
    court.events.on('packet', ({ type }) => {
      if (type === 'PU' || type === 'PR') this.#changeArea();
    });
    court.events.on('area', ({ name }) => {
      const followed = name === this.#asked || name === this.#leadersArea();
      this.#asked = undefined;
      if (followed) this.#changeArea();
      else this.follow(undefined);
    });
    // Ids are dealt afresh on each connection.
    court.events.on('link', () => this.follow(undefined));
  }

  /** The id of the player who is followed. */
  get leader(): number | undefined {
    return this.#leader;
  }

  follow(leader: number | undefined): void {
    this.#leader = leader;
    this.#asked = this.#trail = undefined;
    this.#alarm.clear();
    this.#changeArea();
    if (this.#floor) this.see(this.#floor.room, this.#floor.you);
  }

  /** Call whenever the floor has changed. */
  see(room: Mirror, you: number): void {
    this.#floor = { room, you };
    const me = room.units.get(you);
    if (this.#leader === undefined || !me) return;
    const leader = room.units.get(playerKey(this.#leader));
    const trail = this.#trail?.room === room ? this.#trail : undefined;
    const { doors, spots } = room.layout;
    let goal: Point | undefined;
    if (leader) {
      // Stopping on a side's spot would take that side, and stopping in a door would go through it.
      const safe = (point: Point): boolean => ![...doors, ...spots].some((place) => samePlace(place, point));
      if (distance(me, leader) > 1) goal = trail ? [leader, trail.seen].find(safe) : leader;
    } else if (
      trail &&
      !this.court.session.areas.some(({ name }) => doors.some(({ area }) => area === name))
    ) {
      // These doors lead to the places of a case, all of which are one area.
      goal = doors.find((door) => distance(door, trail.seen) <= 1);
    }
    const seen = leader ?? trail?.seen;
    this.#trail = seen && { room, seen, goal: goal ?? trail?.goal };
    if (goal && !(trail?.goal && samePlace(trail.goal, goal))) this.walk({ x: goal.x, y: goal.y });
  }

  #leadersArea(): string | undefined {
    const { players, areas } = this.court.session;
    return areas[players.get(this.#leader ?? -1)?.area ?? -1]?.name;
  }

  #changeArea(): void {
    if (this.#leader === undefined) return;
    const { players, areas, area } = this.court.session;
    const name = this.#leadersArea();
    const due = this.#askedAt + BETWEEN_MOVES_MS;
    if (!players.has(this.#leader)) this.follow(undefined);
    else if (name === undefined || name === this.#asked) return;
    else if (this.clock.now() < due) this.#alarm.setAt(due);
    else if (name === areas[area]?.name) this.#asked = undefined;
    else {
      [this.#asked, this.#askedAt] = [name, this.clock.now()];
      this.seat.move(name);
    }
  }
}
