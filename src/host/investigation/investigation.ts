import { type Item, newLine, type Scene } from '../../case/case.js';
import { investigations } from '../../case/cues.js';
import { freePlaces, lacking, type Means } from '../../case/explore.js';
import { folded } from '../../case/names.js';
import type { CasePlace } from '../../case/places.js';
import type { Player } from '../game/player.js';
import { requireParticipant } from '../game/rights.js';
import { attempt, refuse } from '../problems.js';
import { Performance } from '../troupe/performance.js';
import type { Member, Run } from '../troupe/progress.js';
import type { Troupe } from '../troupe/troupe.js';
import { asideStage } from './asides.js';
import { Grounds } from './grounds.js';
import { passDoor } from './moving.js';
import { Sides } from './sides.js';
import { TimeLimit } from './time-limit.js';
import { describePlace, Views } from './views.js';

/** One scene's investigation, from when its places open until it leads on. What players do in it is in the files beside this. */
export class Investigation {
  readonly sides: Sides;
  readonly grounds: Grounds;
  readonly limit: TimeLimit;
  readonly views = new Views(this);
  /** By side and place. */
  readonly #asides = new Map<string, Performance>();
  #ending = false;
  #closed = false;

  constructor(
    readonly troupe: Troupe,
    readonly scene: Scene,
    readonly run: Run,
    /** Called once it has run its course. */
    private readonly leadOn: () => void,
  ) {
    const { area, value, company, record, floors } = troupe;
    this.sides = new Sides(area, value, company, record, run);
    this.grounds = new Grounds(area, value, floors, scene, run.opened, {
      atDoor: (player) => this.attempt(player, () => passDoor(this, player)),
      handed: (player, hand) => this.noteHand(player, hand),
    });
    this.limit = new TimeLimit(area, () => this.end('Time is up.'));
  }

  /** The clues that the rest of the case counts on, in the order that they can be found. */
  get assured(): readonly Item[] {
    return investigations(this.troupe.value).get(this.scene)?.assured ?? [];
  }

  begin(): void {
    const { area } = this.troupe;
    const [first] = this.grounds.places;
    for (const fault of this.grounds.faults) area.announce(fault);
    if (!first) {
      this.end('There is nowhere to search.');
      return;
    }
    area.announce('The investigation has begun. /look tells you what is around you.');
    this.limit.set(this.run.msLeft);
    // A CM may mean to oversee, so they join a side only by searching.
    for (const player of area.players) {
      if (player.character && !area.managers.has(player) && !this.sides.memberOf(player))
        this.attempt(player, () => this.sides.enlist(player, first.name));
    }
    for (const player of area.players) this.admit(player);
    this.endIfSolved(this.troupe.performance);
  }

  /** Someone who comes back finds themselves where they were. */
  admit(player: Player): void {
    const place = this.grounds.named(this.sides.memberOf(player)?.place ?? '') ?? this.grounds.places[0];
    if (place) this.move(player, place);
  }

  move(player: Player, place: CasePlace): void {
    const member = this.sides.memberOf(player);
    this.grounds.put(player, place, member?.hand ?? '');
    if (member) {
      member.place = place.name;
      for (const { visited } of this.sides.membersOf(member.side))
        if (!visited.includes(place.name)) visited.push(place.name);
    }
    player.tell(describePlace(this, player));
    this.changed();
  }

  placeOf(player: Player): CasePlace {
    return this.grounds.placeOf(player) ?? refuse('You are not in any of this investigation’s places.');
  }

  /** A latecomer joins a side by first doing something. */
  memberFor(player: Player): Member {
    requireParticipant(player);
    const member = this.sides.memberOf(player) ?? this.sides.enlist(player, this.placeOf(player).name);
    this.changed();
    return member;
  }

  /** The room has its say too, since things can be dropped and handed out there. */
  noteHand(player: Player, hand: string): void {
    const member = this.sides.memberOf(player);
    if (!member || member.hand === hand) return;
    member.hand = hand;
    if (hand !== '') player.tell(`You now hold: ${hand}.`);
    this.changed();
  }

  meansOf({ key }: Pick<Player, 'key'>): Means {
    const member = this.sides.memberOf({ key });
    const visited = [member?.place ?? [], member?.visited ?? []]
      .flat()
      .flatMap((name) => this.grounds.named(name) ?? []);
    return {
      items: this.sides.itemsOf(key),
      hands: new Set(member?.hand ? [folded(member.hand)] : []),
      opened: new Set(this.run.opened),
      visited: new Set([...freePlaces(this.troupe.value, this.scene), ...visited]),
    };
  }

  /** How many of the scene's clues they lack. */
  missing({ key }: Pick<Player, 'key'>): number {
    return lacking(this.troupe.value, this.sides.itemsOf(key), this.scene.needs).length;
  }

  /** Where a side's talks in a place are played, one after another. */
  asideFor(side: string, place: CasePlace): Performance {
    const key = `${place.id} ${side}`;
    const bringOut = (item: Item, { who }: { who: string }): void => {
      this.sides.give(side, item, { by: '', place: place.name, source: who || place.name });
      this.changed();
    };
    const aside =
      this.#asides.get(key) ?? new Performance(this.troupe, asideStage(this, side, place, bringOut));
    this.#asides.set(key, aside);
    return aside;
  }

  /** Saves, and tells each player what has changed for them. */
  changed(): void {
    if (this.#closed) return;
    this.run.msLeft = this.limit.msLeft;
    this.troupe.progress.save();
    this.views.refresh();
  }

  /** For what happens after a request has been answered, such as on arriving somewhere. */
  attempt(player: Player, action: () => void): void {
    if (!this.#closed) attempt(action, (reason) => this.troupe.floors.decline(player, reason));
  }

  /** Ends once the counsel's side has every clue, and has heard `performance` out. */
  endIfSolved(performance: Performance): void {
    const members = this.sides.membersOf(this.sides.counsel ?? '');
    if (this.#ending || this.scene.needs.length === 0 || members.every((member) => this.missing(member) > 0))
      return;
    this.#ending = true;
    const last = newLine({ says: 'That is all that the case needs. The search is over.' });
    performance.add([last, () => this.end('Every clue that is needed has been found.')]);
  }

  /** The counsel's side is handed whatever it lacks that the rest of the case counts on. */
  end(why: string): void {
    const { area } = this.troupe;
    const { counsel } = this.sides;
    area.announce(`${why} The investigation is over.`);
    for (const item of this.assured)
      this.sides.give(counsel ?? '', item, { by: '', place: '', source: 'handed over by the court' });
    this.run.searching = false;
    this.close();
    this.sides.takeStands();
    this.leadOn();
  }

  /** Stops it where it stands. */
  close(): void {
    this.changed();
    this.#closed = true;
    this.limit.set(null);
    for (const aside of this.#asides.values()) aside.play([]);
    this.views.close();
    this.grounds.close();
  }
}
