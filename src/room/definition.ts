/** A room as its file describes it. */
import * as v from 'valibot';
import { CATALOGUE, FURNITURE_KINDS } from './catalogue.js';
import { coordinate, isQuarterTurn } from './commands.js';
import { decorKeys } from './decor.js';
import { COMPASS, type Point } from './geometry.js';
import { Heightmap, VOID } from './heightmap.js';
import {
  GAMES,
  JURY_TEAMS,
  MAX_BOTS,
  MAX_HEIGHT,
  MAX_ITEMS,
  MAX_PETS,
  MAX_PLAYERS,
  MAX_SIDE,
  QUARTERS,
  SPECIES,
} from './model.js';
import type { SavedItem } from './saved.js';
import {
  DataError,
  decimal,
  flag,
  integer,
  list,
  oneOf,
  read,
  table,
  text,
  variant,
  word,
} from './schema.js';
import { Surfaces } from './surfaces.js';

/** How many items one label may name to a wired rule. */
export const MAX_TARGETS = 20;

const place = { x: coordinate, y: coordinate };
const name = word(64);
const line = word(256);
const off = v.nullish(flag, false);
const compass = v.pipe(
  oneOf(COMPASS),
  v.transform((point) => COMPASS.indexOf(point)),
);
const facing = v.nullish(compass, 'south');
const state = integer(0, 6);

const furniture = table({
  kind: oneOf(FURNITURE_KINDS),
  ...place,
  facing: v.nullish(v.pipe(compass, isQuarterTurn), 'south'),
  height: v.optional(decimal(0, MAX_HEIGHT / QUARTERS)),
  state: v.nullish(state, 0),
  label: v.nullish(text(64), ''),
  value: v.nullish(text(200), ''),
  picture: v.optional(text(200)),
});

const bot = table({
  name,
  figure: v.nullish(text(200), ''),
  ...place,
  facing,
  mode: v.nullish(oneOf(['stand', 'wander', 'patrol']), 'stand'),
  route: list(table(place), 32),
  lines: list(line, 64),
  shuffle: off,
  seconds: v.nullish(decimal(7, 3600), 45),
  answers: list(
    table({
      keywords: list(name, 16),
      reply: line,
      give: v.optional(name),
      action: v.optional(oneOf(['follow', 'stay'])),
    }),
    64,
  ),
});

const trigger = variant({
  enter: {},
  say: { keyword: name },
  step_on: { item: name },
  step_off: { item: name },
  state: { item: name },
  timer: { seconds: decimal(0.5, 3600) },
  game_start: {},
  game_end: {},
  score: { points: integer(1, 1_000_000) },
  called: {},
});

const condition = variant({
  occupied: { item: name, not: off },
  state: { item: name, state, not: off },
  holding: { hand: name, not: off },
  team: { team: name, not: off },
  players: { least: integer(1, MAX_PLAYERS), not: off },
  playing: { not: off },
  chance: { percent: integer(0, 100), not: off },
});

const delay = v.nullish(decimal(0, 3600), 0);
const effect = variant({
  toggle: { item: name, delay },
  set: { item: name, state, delay },
  move: { item: name, towards: compass, delay },
  teleport: { item: name, delay },
  message: { text: line, delay },
  bot_say: { bot: name, text: line, delay },
  give: { hand: name, delay },
  call: { rule: name, delay },
  start_game: { game: oneOf(GAMES), delay },
  join: { team: name, delay },
  score: { points: integer(-1000, 1000), delay },
});

const rule = table({
  name: v.optional(name),
  trigger,
  conditions: list(condition, 20),
  any: off,
  effects: list(effect, 20),
  pick: v.nullish(oneOf(['all', 'random', 'in_turn']), 'all'),
});

const gameSeconds = integer(30, 600);

const room = table({
  heightmap: text(16_384),
  ...decorKeys(MAX_SIDE),
  entry: table(place),
  capacity: v.nullish(integer(1, MAX_PLAYERS), 200),
  roller_ticks: v.nullish(integer(-1, 20), 4),
  doors: list(table({ ...place, area: word(200) }), 64),
  spots: list(table({ side: name, ...place, facing }), 256),
  furniture: list(furniture, MAX_ITEMS),
  bots: list(bot, MAX_BOTS),
  pets: list(table({ name, species: oneOf(SPECIES), ...place, saddle: off, public_ride: off }), MAX_PETS),
  wired: list(rule, 256),
  games: v.nullish(
    table({
      jury_seconds: v.nullish(gameSeconds, 30),
      points_seconds: v.nullish(gameSeconds, 60),
      teams: v.nullish(list(name, 4), ['red', 'blue']),
    }),
    {},
  ),
});

export type RoomDefinition = v.InferOutput<typeof room>;
export type BotDefinition = v.InferOutput<typeof bot>;
export type Rule = v.InferOutput<typeof rule>;
export type Trigger = v.InferOutput<typeof trigger>;
export type Condition = v.InferOutput<typeof condition>;
export type Effect = v.InferOutput<typeof effect>;

/** Checks the keys and the heightmap, but not whether things fit. */
export function readRoom(data: unknown): RoomDefinition {
  const definition = read(room, data);
  return { ...definition, heightmap: new Heightmap(definition.heightmap).rows.join('\n') };
}

export function parseRoom(data: unknown): RoomDefinition {
  const definition = read(room, data);
  const surfaces = new Surfaces(new Heightmap(definition.heightmap));
  furnish(definition, surfaces);
  checkPlaces(definition, surfaces);
  checkNames(definition);
  return definition;
}

/** Stacks the file's furniture, in the order listed, onto empty `surfaces`. */
export function furnish(definition: RoomDefinition, surfaces: Surfaces): SavedItem[] {
  return definition.furniture.map(({ height, picture, ...entry }, index) => {
    const { states } = CATALOGUE[entry.kind];
    if (entry.state >= states) {
      throw new DataError(`furniture[${index}].state`, `a ${entry.kind} has no state above ${states - 1}`);
    }
    const z = surfaces.landing(
      entry,
      undefined,
      height === undefined ? undefined : Math.round(height * QUARTERS),
    );
    if (typeof z === 'string') {
      throw new DataError(
        `furniture[${index}]`,
        `the ${entry.kind} does not fit at ${entry.x}, ${entry.y}. ${z}`,
      );
    }
    surfaces.add({ ...entry, z, id: index });
    const origin = [
      entry.kind,
      entry.x,
      entry.y,
      z,
      entry.facing,
      entry.state,
      entry.label,
      entry.value,
    ].join();
    return { ...entry, z, origin, ...(picture && { picture }) };
  });
}

function checkPlaces(definition: RoomDefinition, surfaces: Surfaces): void {
  const check = (point: Point, path: string): void => {
    if (surfaces.map.heightAt(point) === VOID)
      throw new DataError(path, `there is no floor at ${point.x}, ${point.y}`);
    if (!surfaces.nearest(point, 0)) throw new DataError(path, `furniture blocks ${point.x}, ${point.y}`);
  };
  check(definition.entry, 'entry');
  for (const key of ['doors', 'spots', 'bots', 'pets'] as const) {
    definition[key].forEach((point, index) => check(point, `${key}[${index}]`));
  }
  definition.bots.forEach(({ route, mode }, index) => {
    if (mode === 'patrol' && route.length === 0)
      throw new DataError(`bots[${index}].route`, 'a patrol needs a route');
    route.forEach((point, stop) => check(point, `bots[${index}].route[${stop}]`));
  });
}

function checkNames(definition: RoomDefinition): void {
  for (const key of ['bots', 'pets'] as const) {
    const names = definition[key].map((entry) => entry.name);
    const repeat = names.findIndex((entry, index) => names.indexOf(entry) < index);
    if (repeat >= 0) throw new DataError(`${key}[${repeat}].name`, 'this name is used twice');
  }
  const known = {
    item: definition.furniture.map((entry) => entry.label),
    bot: definition.bots.map((entry) => entry.name),
    rule: definition.wired.map((entry) => entry.name),
    team: [...definition.games.teams, ...JURY_TEAMS],
  };
  const check = (part: Trigger | Condition | Effect, path: string): void => {
    for (const [key, value] of Object.entries(part)) {
      if (!Object.hasOwn(known, key)) continue;
      const count = known[key as keyof typeof known].filter((entry) => entry === value).length;
      if (count === 0) throw new DataError(`${path}.${key}`, `no ${key} is called "${String(value)}"`);
      if (count > MAX_TARGETS)
        throw new DataError(`${path}.${key}`, `names ${count} things; the limit is ${MAX_TARGETS}`);
    }
  };
  definition.wired.forEach((entry, index) => {
    check(entry.trigger, `wired[${index}].trigger`);
    entry.conditions.forEach((part, at) => check(part, `wired[${index}].conditions[${at}]`));
    entry.effects.forEach((part, at) => check(part, `wired[${index}].effects[${at}]`));
  });
}
