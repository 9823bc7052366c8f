import { Refusal } from '../events.js';
import type { Feature } from '../loop.js';
import { ticksIn, type GameName, type GameState, type Unit } from '../model.js';
import type { World } from '../world.js';
import { juryVote } from './jury.js';

const RESULT_SECONDS = 6;

/** What makes one game differ from another. The engine keeps the timer, the teams and the scores. */
export interface GameRules {
  seconds: number;
  teams: readonly string[];
  /** Why the game cannot be played here, if it cannot. */
  obstacle?(): string | undefined;
  /** If given, decides each player's team every tick, and a team scores its head count. */
  teamOf?(player: Unit): string;
  finish(game: GameState): void;
}

/** Teams are joined by plate, and wired rules award the points. */
function pointsMatch({ definition, loop }: World): GameRules {
  return {
    seconds: definition.games.points_seconds,
    teams: definition.games.teams,
    finish({ winner }) {
      loop.report({
        type: 'message',
        player: null,
        text: winner ? `Team ${winner} wins.` : 'The match is a draw.',
      });
    },
  };
}

/** One game at a time, on one timer. */
export class Games implements Feature {
  readonly name = 'games';
  state: GameState | null = null;
  readonly #rules: Record<GameName, GameRules>;

  constructor(private readonly world: World) {
    this.#rules = { jury: juryVote(world), points: pointsMatch(world) };
    world.loop.on('walkedOn', (unit, item) => {
      if (item.kind === 'team_plate') this.join(unit, item.value || (world.definition.games.teams[0] ?? ''));
    });
  }

  get running(): GameState | undefined {
    return this.state?.winner === null ? this.state : undefined;
  }

  start(name: GameName, seconds = this.#rules[name].seconds): void {
    const { loop } = this.world;
    const rules = this.#rules[name];
    const obstacle = this.running ? 'A game is already under way.' : rules.obstacle?.();
    if (obstacle) throw new Refusal(obstacle);
    const teams = rules.teams.map((team) => ({ name: team, score: 0 }));
    this.#publish({ name, startTick: loop.tick, endTick: loop.tick + ticksIn(seconds), teams, winner: null });
    loop.report({ type: 'gameStarted', game: name, seconds });
    loop.signal('gameStarted');
  }

  join(unit: Unit, team: string): void {
    if (unit.kind === 'player') this.world.units.change(unit, { team });
  }

  award(unit: Unit, points: number): void {
    const game = this.running;
    const team = game?.teams.find(({ name }) => name === unit.team);
    if (!game || !team) return;
    team.score += points;
    this.#publish(game);
    this.world.loop.signal('scored', unit, team.score - points, team.score);
  }

  cycle(): void {
    const { state } = this;
    if (!state) return;
    const { tick } = this.world.loop;
    if (state.winner === null) {
      this.#countHeads(state);
      if (tick >= state.endTick) this.#finish(state);
    } else if (tick >= state.endTick + ticksIn(RESULT_SECONDS)) {
      this.#publish(null);
    }
  }

  isAtRest(): boolean {
    return this.state === null;
  }

  #countHeads(game: GameState): void {
    const rules = this.#rules[game.name];
    if (!rules.teamOf) return;
    const { players } = this.world.units;
    for (const player of players) this.join(player, rules.teamOf(player));
    for (const team of game.teams) {
      const heads = players.filter((player) => player.team === team.name).length;
      if (heads !== team.score) this.#publish(game);
      team.score = heads;
    }
  }

  #finish(game: GameState): void {
    const [first, second] = game.teams.toSorted((a, b) => b.score - a.score);
    game.winner = first && first.score !== second?.score ? first.name : '';
    this.#publish(game);
    this.#rules[game.name].finish(game);
    for (const unit of this.world.units.all.values()) this.join(unit, '');
    this.world.loop.signal('gameEnded');
  }

  #publish(state: GameState | null): void {
    this.state = state;
    this.world.journal.game = state;
  }
}
