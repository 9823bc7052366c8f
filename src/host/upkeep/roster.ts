/** Changing the list of characters under players who are using it. */
import { SPECTATOR } from '../../protocol/shared-packets.js';
import { foldCase } from '../base/fold-case.js';
import type { Character } from '../base/catalog.js';
import type { Court } from '../game/court.js';
import { charactersPacket } from '../packets/lists.js';

/** Scanned characters keep their order and new ones go last, so that adding one renumbers nobody. */
export function inFamiliarOrder(scanned: readonly Character[], old: readonly Character[]): Character[] {
  const places = new Map(old.map(({ name }, index) => [foldCase(name), index]));
  const placeOf = ({ name }: Character): number => places.get(foldCase(name)) ?? old.length;
  return scanned.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Call once the catalog has its new characters. Everyone keeps theirs under its new number, if it is still there. */
export function renumberCharacters(court: Court): void {
  court.send(charactersPacket(court));
  for (const area of court.areas) {
    const cast = [...area.cast.values()];
    area.cast.clear();
    for (const character of cast) area.cast.set(court.charIdOf(character.name), character);
    for (const player of area.players) {
      const { name } = player.character ?? {};
      const charId = name === undefined ? SPECTATOR : court.charIdOf(name);
      if (charId === player.charId) continue;
      player.charId = charId;
      player.character = court.catalog.characters[charId];
      player.lastLine = undefined;
      player.send({ type: 'PV', playerId: player.id, charId });
      if (player.character) continue;
      court.publishPlayer(player, 'character');
      area.changed(player);
      player.tell(`${name ?? ''} is no longer on this server, so pick again.`);
      player.send({ type: 'DONE' });
    }
    area.send(area.takenPacket());
  }
}
