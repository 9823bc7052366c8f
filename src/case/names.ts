/** Finding what a line names. Names match in any letter case. */
import type { CharIni } from '../content/char-ini.js';
import type { Case, Item, Line, Role } from './case.js';
import type { CasePlace } from './places.js';

export const folded = (name: string): string => name.normalize('NFC').trim().toLowerCase();

export const sameName = (a: string, b: string): boolean => a === b || folded(a) === folded(b);

const indexes = new WeakMap<readonly object[], Map<string, unknown>>();

/** Two names that differ only in case each find their own. */
function named<T extends { readonly name: string }>(all: readonly T[], name: string): T | undefined {
  if (name === '') return undefined;
  let index = indexes.get(all) as Map<string, T> | undefined;
  if (!index) {
    const backwards = all.toReversed();
    index = new Map([
      ...backwards.map((one) => [`~${folded(one.name)}`, one] as const),
      ...backwards.map((one) => [`=${one.name}`, one] as const),
    ]);
    indexes.set(all, index);
  }
  return index.get(`=${name}`) ?? index.get(`~${folded(name)}`);
}

export const roleNamed = ({ cast }: Case, name: string): Role | undefined => named(cast, name);

export const itemNamed = ({ evidence }: Case, name: string): Item | undefined => named(evidence, name);

export const placeNamed = ({ places }: Case, name: string): CasePlace | undefined => named(places, name);

export const folderOf = ({ name, character }: Role): string => character || name;

/** The character folder that speaks for a name. A name outside the cast is taken for a folder. */
export function characterOf(value: Case, who: string): string {
  const role = roleNamed(value, who);
  return role ? folderOf(role) : who;
}

/** The characters who are on stage in these lines. */
export function charactersIn(value: Case, lines: readonly Line[]): string[] {
  const names = new Set(lines.flatMap((line) => [line.who, line.with]));
  return [...new Set([...names].map((name) => characterOf(value, name)))].filter((name) => name !== '');
}

/** The place in `ini.emotes` of a line's `emote`, or undefined if the character has no such emote. */
export function findEmote({ emotes }: CharIni, name: string): number | undefined {
  const wanted = name || 'normal';
  const places = [
    emotes.findIndex(({ sprite }) => sameName(sprite, wanted)),
    emotes.findIndex(({ label }) => sameName(label, wanted)),
    emotes.findIndex(({ number }) => String(number) === wanted.replace(/^#/, '')),
  ];
  return places.find((place) => place >= 0) ?? (name === '' ? 0 : undefined);
}

/** What to write as a line's `emote` for this place in `ini.emotes`. Emotes can share a sprite or a label. */
export function emoteName(ini: CharIni, place: number): string {
  const emote = ini.emotes[place];
  if (!emote) return '';
  const names = [emote.sprite, emote.label].filter((name) => name !== '');
  return names.find((name) => findEmote(ini, name) === place) ?? `#${emote.number}`;
}
