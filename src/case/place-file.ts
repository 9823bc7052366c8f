/** The keys of a case's places. */
import { FURNITURE_KINDS } from '../room/catalogue.js';
import { FLOORINGS, WALLS } from '../room/decor.js';
import { COMPASS } from '../room/geometry.js';
import { MAX_SIDE } from '../room/model.js';
import type { Line } from './case.js';
import {
  BLANK_DOOR,
  BLANK_PATCH,
  BLANK_PIECE,
  BLANK_PLACE,
  BLANK_THING,
  BLANK_TOPIC,
  BLANK_WITNESS,
  type CasePlace,
  type Door,
  type Piece,
  type PlacePatch,
  type Thing,
  type Topic,
  type Witness,
} from './places.js';
import { choiceAmong, type Field, flag, list, names, scalar, text, untouched, whole } from './toml/fields.js';
import { record } from './toml/record.js';

const among = <T extends string>(choices: readonly T[]): Field<T> =>
  scalar(`one of ${choices.join(', ')}`, (value) => choiceAmong(choices, value), String);

const point = { x: whole(0, MAX_SIDE - 1), y: whole(0, MAX_SIDE - 1) };
const facing = among(COMPASS);

const span = whole(1, MAX_SIDE);
const patch = record<PlacePatch>({
  fields: { flooring: among(FLOORINGS), ...point, width: span, depth: span },
  blank: BLANK_PATCH,
  style: 'inline',
});

export function placeField(lines: Field<readonly Line[]>): Field<CasePlace> {
  const yields = { needs: names, holding: text, clue: text, gives: text, hint: text };
  const looks = { name: text, description: text, closeUp: text, locked: text, ...yields, lines };
  const tile = record<Thing>({
    fields: { ...point, ...looks },
    blank: BLANK_THING,
    aliases: { closeup: 'closeUp' },
    identity: ({ name, x, y }) => `tile ${name} ${x} ${y}`,
    style: 'inline',
  });
  const piece = record<Piece>({
    fields: {
      kind: among(FURNITURE_KINDS),
      ...point,
      facing,
      picture: text,
      state: whole(0, 6),
      label: text,
      value: text,
      ...looks,
    },
    blank: BLANK_PIECE,
    aliases: { closeup: 'closeUp' },
    identity: ({ kind, name, x, y }) => `${kind} ${name} ${x} ${y}`,
    style: 'inline',
  });
  const door = record<Door>({
    fields: { ...point, to: text, needs: names, locked: text },
    blank: BLANK_DOOR,
    identity: ({ to }) => `door ${to}`,
    style: 'inline',
  });
  const topics = list(
    record<Topic>({
      fields: { name: text, ...yields, aloud: flag, lines },
      blank: BLANK_TOPIC,
      identity: ({ name }) => `topic ${name}`,
      style: 'header',
    }),
    'headers',
  );
  const witness = record<Witness>({
    fields: { who: text, ...point, facing, lines, shrug: lines, topics, answers: topics },
    blank: BLANK_WITNESS,
    identity: ({ who }) => `witness ${who}`,
    style: 'header',
  });
  return record<CasePlace>({
    fields: {
      name: text,
      description: text,
      background: text,
      music: text,
      heightmap: text,
      flooring: among(FLOORINGS),
      walls: among(WALLS),
      patches: list(patch, 'column'),
      ...point,
      furniture: list(piece, 'column'),
      tiles: list(tile, 'column'),
      doors: list(door, 'column'),
      wired: untouched,
      witnesses: list(witness, 'headers'),
    },
    blank: BLANK_PLACE,
    identity: ({ name }) => `place ${name}`,
    style: 'header',
  });
}
