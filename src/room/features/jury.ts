/** The jury votes with its feet, on the verdict plates, or by command. */
import type { FurnitureKind } from '../catalogue.js';
import { distance } from '../geometry.js';
import { JURY_TEAMS, playerOf, type Unit, type Vote } from '../model.js';
import type { World } from '../world.js';
import type { GameRules } from './games.js';
import { unclaimed } from './places.js';

const PLATES: Record<Vote, FurnitureKind> = { guilty: 'guilty_plate', 'not guilty': 'not_guilty_plate' };

const voteOn = (kind: FurnitureKind | undefined): Vote | undefined =>
  JURY_TEAMS.find((vote) => PLATES[vote] === kind);

/** Votes by command from jurors who are not on their plate: it may be far off, taken or out of reach. */
const ballots = new WeakMap<Unit, Vote>();

export function juryVote({ definition, items, units, loop }: World): GameRules {
  loop.on('arrived', (juror) => ballots.delete(juror));
  loop.on('gameEnded', () => {
    for (const juror of units.players) ballots.delete(juror);
  });
  return {
    seconds: definition.games.jury_seconds,
    teams: JURY_TEAMS,
    obstacle: () =>
      items.where((item) => voteOn(item.kind) !== undefined).length > 0
        ? undefined
        : 'This room has no verdict plates.',
    teamOf: (player) => ballots.get(player) ?? voteOn(units.itemUnder(player)?.kind) ?? '',
    finish({ teams, winner }) {
      const [guilty = 0, notGuilty = 0] = teams.map((team) => team.score);
      const verdict = winner === '' ? 'hung' : winner === 'guilty' ? 'guilty' : 'notGuilty';
      loop.report({ type: 'verdict', verdict, guilty, notGuilty });
    },
  };
}

/** Counts a juror's vote, walks them to a free plate and tells them how it went, since they may not see the floor. */
export function walkToPlate(world: World, juror: Unit, vote: Vote, tries = 3): void {
  const { items, walking, loop } = world;
  const tell = (text: string): void => loop.report({ type: 'message', player: playerOf(juror.key), text });
  const plates = items.where((item) => item.kind === PLATES[vote]);
  if (plates.length === 0) {
    tell(`This room has no "${vote}" plate.`);
    return;
  }
  ballots.set(juror, vote);
  const [plate] = unclaimed(world, juror, plates).sort((a, b) => distance(juror, a) - distance(juror, b));
  if (!plate) {
    tell(`Every "${vote}" plate is taken, so your vote counts from where you stand.`);
    return;
  }
  walking.send(juror, plate, {
    arrive: () => {
      ballots.delete(juror);
      tell(`You stand on a "${vote}" plate, and count as that vote while you stay there.`);
    },
    fail: () => {
      if (!ballots.has(juror)) return;
      if (tries > 1) walkToPlate(world, juror, vote, tries - 1);
      else tell(`You cannot reach a "${vote}" plate, so your vote counts from where you stand.`);
    },
  });
}
