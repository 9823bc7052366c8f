// What stands in a place, and the ways to change it.
import type { Case, Id } from '../../../../case/case.js';
import { changed, linesOfPlace } from '../../../../case/edit.js';
import { planOrFault } from '../../../../case/on-foot.js';
import { mapPlaces } from '../../../../case/place-edit.js';
import {
  type CasePlace,
  type Door,
  isPiece,
  type Lead,
  leadsOf,
  type Piece,
  type Thing,
  type Witness,
} from '../../../../case/places.js';
import { hasFloor } from '../../../../client/cases/editing/floor-edits.js';
import { t } from '../../../../common/i18n.js';
import { DataError } from '../../../../room/schema.js';
import { furnitureName } from '../../../panels/floor/names.js';
import type { Desk } from '../desk.js';

/** Anything with a tile. */
export type Fixture = Piece | Thing | Door | Witness;

export const isDoor = (part: Fixture | Lead): part is Door => 'to' in part;
export const isWitness = (part: Fixture | Lead): part is Witness => 'who' in part;
export const isFurniture = (part: Fixture): part is Piece => 'clue' in part && isPiece(part);

export const fixturesOf = (place: CasePlace): Fixture[] => [
  ...place.witnesses,
  ...place.doors,
  ...place.tiles,
  ...place.furniture,
];

/** The id of the page with a place's floor. The place's own id is its row in the list of places. */
export const floorOf = ({ id }: CasePlace): Id => `${id}/floor`;

export function idsIn(place: CasePlace): Set<Id> {
  const lines = linesOfPlace(place).map(({ line }) => line);
  return new Set([...fixturesOf(place), ...leadsOf(place), ...lines].map(({ id }) => id));
}

export function nameOf(part: Fixture | Lead): string {
  if (isDoor(part)) return t('Door to {place}', { place: part.to });
  if (isWitness(part)) return part.who;
  return part.name || (isPiece(part) ? furnitureName(part.kind) : t('Unnamed'));
}

/** Changes a piece, tile, topic, witness or door, wherever it is. */
export function changePart<Part extends Fixture | Lead>(
  { editor }: Desk,
  { id }: Part,
  change: Partial<Part>,
  at?: Id,
): void {
  const set = <T extends { readonly id: Id }>(one: T): T => (one.id === id ? { ...one, ...change } : one);
  editor.apply({ value: mapPlaces(editor.value, { lead: set, witness: set, door: set }), at });
}

export function changePlace({ editor }: Desk, { id }: CasePlace, change: Partial<CasePlace>, at?: Id): void {
  editor.change({ places: changed(editor.value.places, id, change) }, at);
}

export function without(place: CasePlace, { id }: Fixture): CasePlace {
  const rest = <T extends Fixture>(all: readonly T[]): T[] => all.filter((one) => one.id !== id);
  const { furniture, tiles, doors, witnesses } = place;
  return {
    ...place,
    furniture: rest(furniture),
    tiles: rest(tiles),
    doors: rest(doors),
    witnesses: rest(witnesses),
  };
}

/** Puts a fixture down last, so that a piece lands on top of what is there. */
export function withFixture(old: CasePlace, part: Fixture): CasePlace {
  const place = without(old, part);
  if (isDoor(part)) return { ...place, doors: [...place.doors, part] };
  if (isWitness(part)) return { ...place, witnesses: [...place.witnesses, part] };
  return isPiece(part)
    ? { ...place, furniture: [...place.furniture, part] }
    : { ...place, tiles: [...place.tiles, part] };
}

function faultOf(value: Case, place: CasePlace): string {
  const plan = planOrFault(value, place);
  if (plan instanceof DataError) return plan.message.replace(/^[^:]*: /, '');
  return place.tiles.every((tile) => hasFloor(place, tile)) ? '' : t('There is no floor there.');
}

/** Refuses to break a sound room, and then says why. A room that is already wrong takes any change, so that it can be mended. */
export function rearrange(desk: Desk, place: CasePlace, next: CasePlace, at?: Id): string {
  const { value } = desk.editor;
  if (next === place) return '';
  if (next.heightmap === '') return t('A place needs some floor.');
  const fault = faultOf(value, next);
  if (fault !== '' && faultOf(value, place) === '') return fault;
  changePlace(desk, place, next, at);
  return '';
}
