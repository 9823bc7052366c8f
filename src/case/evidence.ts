/** Who may see an item, and when. */
import { taggedSides } from '../protocol/owner-tag.js';
import type { Case, Item, Line } from './case.js';
import { itemNamed, sameName } from './names.js';
import { leadsOf } from './places.js';

export const isSecret = (item: Item): boolean => item.secret !== null || taggedSides(item) !== undefined;

const cluesByPlaces = new WeakMap<Case['places'], readonly string[]>();

/** Whether something in a place yields it. */
export function isClue(value: Case, item: Item): boolean {
  const clues =
    cluesByPlaces.get(value.places) ??
    value.places
      .flatMap(leadsOf)
      .map(({ clue }) => clue)
      .filter(Boolean);
  cluesByPlaces.set(value.places, clues);
  return clues.some((name) => itemNamed(value, name)?.id === item.id);
}

/** The items that are in the record from the start, for everyone or as secrets. */
export const openingItems = (value: Case): Item[] =>
  value.evidence.filter((item) => !item.later && !isClue(value, item));

/** Whether everyone has it from the start. */
export const isPublic = (value: Case, item: Item): boolean =>
  !item.later && !isSecret(item) && !isClue(value, item);

/** Whether a role, standing at this side, sees the item once it is in the record. */
export function mayKnow(item: Item, role: string, side: string): boolean {
  if (item.secret) return item.secret.some((name) => sameName(name, role));
  return taggedSides(item)?.includes(side.toLowerCase()) ?? true;
}

/** The same from the start of the case. */
export const holds = (value: Case, item: Item, role: string, side: string): boolean =>
  !item.later && !isClue(value, item) && mayKnow(item, role, side);

/** The items that a line puts before everyone. A secret that is also `later` enters as a secret still. */
export function broughtOutBy(value: Case, { enters, shows }: Line): Item[] {
  const entering = itemNamed(value, enters);
  const open = entering && !(entering.later && isSecret(entering)) ? [entering] : [];
  return [...new Set([...open, ...[itemNamed(value, shows) ?? []].flat()])];
}

/** What the whole room has once these lines have been played, in the order that it came. */
export function recordAfter(value: Case, lines: readonly Line[]): Item[] {
  return [
    ...new Set([
      ...value.evidence.filter((item) => isPublic(value, item)),
      ...lines.flatMap((line) => broughtOutBy(value, line)),
    ]),
  ];
}
