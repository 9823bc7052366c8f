import { parseRoom, readRoom, type RoomDefinition } from '../room/definition.js';
import type { Case } from './case.js';
import { characterOf, placeNamed, roleNamed } from './names.js';
import { type CasePlace, isBarred, type Witness } from './places.js';

export const witnessName = (value: Case, { who }: Witness): string => roleNamed(value, who)?.name ?? who;

function roomData(value: Case, place: CasePlace): unknown {
  return {
    heightmap: place.heightmap,
    flooring: place.flooring,
    walls: place.walls,
    patches: place.patches.map(({ flooring, x, y, width, depth }) => ({ flooring, x, y, width, depth })),
    entry: { x: place.x, y: place.y },
    doors: place.doors.map(({ x, y, to }) => ({ x, y, area: placeNamed(value, to)?.name ?? to })),
    furniture: place.furniture.map((piece) => {
      const { kind, x, y, facing, state, label, picture } = piece;
      return { kind, x, y, facing, label, picture, value: piece.value, state: isBarred(piece) ? 0 : state };
    }),
    bots: place.witnesses.map((witness) => {
      const { who, x, y, facing } = witness;
      return { name: witnessName(value, witness), figure: characterOf(value, who), x, y, facing };
    }),
    wired: place.wired,
  };
}

/** A place as a room, with nothing of its clues. Throws a `DataError` for what does not fit. */
export const planOf = (value: Case, place: CasePlace): RoomDefinition => parseRoom(roomData(value, place));

/** The same for an editor to draw, even with things that do not fit. */
export const draftOf = (value: Case, place: CasePlace): RoomDefinition => readRoom(roomData(value, place));
