import { t } from '../../common/i18n.js';
import type { SessionState } from '../../court/session/state.js';

export interface Person {
  /** Null on a server with no player list, where only the taken characters are known. */
  readonly id: number | null;
  /** -1 for a spectator. */
  readonly charId: number;
  readonly character: string;
  readonly showname: string;
  readonly oocName: string;
  /** A place in the session's areas, or -1 if it is hidden. */
  readonly area: number;
  readonly own: boolean;
}

/** Everybody that the server tells of, with those in the player's area first. */
export function peopleOf(session: SessionState): Person[] {
  const { players, characters, taken, area, playerId } = session;
  if (players.size === 0) {
    return characters.flatMap(({ name: character }, charId) => {
      const own = charId === session.charId;
      return taken[charId] === true || own
        ? [{ id: null, charId, character, showname: '', oocName: '', area, own }]
        : [];
    });
  }
  const slots = new Map(characters.map(({ name }, charId) => [name, charId]));
  const rank = (person: Person): number => (person.area === area ? -2 : person.area);
  return [...players.values()]
    .map(({ id, name, character, showname, area: place }): Person => {
      const charId = (id === playerId ? session.charId : slots.get(character)) ?? -1;
      return { id, charId, character, showname, oocName: name, area: place, own: id === playerId };
    })
    .sort((a, b) => rank(a) - rank(b) || (a.id ?? 0) - (b.id ?? 0));
}

export function nameOf({ showname, character }: Person): string {
  return showname || character || t('Spectator');
}

/** With the id and the character, which nobody else can borrow as they can a showname. */
export function fullNameOf({ id, character, oocName }: Person): string {
  return [id !== null && `[${id}]`, character || t('Spectator'), oocName && `(${oocName})`]
    .filter(Boolean)
    .join(' ');
}
