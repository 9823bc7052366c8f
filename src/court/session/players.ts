import { parseInteger } from '../../protocol/frame.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';

export interface Player {
  readonly id: number;
  /** The OOC name. */
  readonly name: string;
  readonly character: string;
  readonly showname: string;
  /** Their area's place in the session's list; -1 if it is hidden from the player. */
  readonly area: number;
}

export function updatePlayers(
  players: ReadonlyMap<number, Player>,
  packet: ServerPacketOf<'PR' | 'PU'>,
): ReadonlyMap<number, Player> {
  const id = packet.playerId;
  const player = players.get(id) ?? { id, name: '', character: '', showname: '', area: 0 };
  const next = new Map(players);
  if (packet.type === 'PR') {
    if (packet.present) next.set(id, player);
    else next.delete(id);
  } else if (packet.field === 'area') {
    next.set(id, { ...player, area: parseInteger(packet.value) ?? player.area });
  } else {
    next.set(id, { ...player, [packet.field]: packet.value });
  }
  return next;
}

/** Servers show a pair only on its messages, so each message confirms or ends its speaker's. */
export function updatePairs(
  pairs: ReadonlyMap<number, number>,
  { charId, partner }: IcMessage,
): ReadonlyMap<number, number> {
  if (pairs.get(charId) === partner?.charId) return pairs;
  const involved = [charId, partner?.charId];
  const next = new Map([...pairs].filter((pair) => !pair.some((id) => involved.includes(id))));
  return partner ? next.set(charId, partner.charId).set(partner.charId, charId) : next;
}
