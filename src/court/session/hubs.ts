/** KFO-Server's hubs. It shows them through the area list, whose first row switches between hubs and areas. */
import type { Outcome, SessionState } from './state.js';

export interface Hub {
  readonly id: number;
  readonly name: string;
  /** Null where the server gives no count. */
  readonly players: number | null;
}

const OWN_HUB = /^🌍\[(\d+)\] (.*)/u;
const LISTED_HUB = /^\[(\d+)\] (.*) \(users: (\d+)\)$/su;
const BACK_TO_AREAS = '🌐 Hubs 🌐';

/** The player's hub, if the first row names one. */
export function currentHub({ areas }: Pick<SessionState, 'areas'>): Hub | undefined {
  const [, id, name = ''] = OWN_HUB.exec(areas[0]?.name ?? '') ?? [];
  return id === undefined ? undefined : { id: Number(id), name, players: null };
}

/** Whether asking for this row switches lists, and moves nobody. */
export function switchesLists(row: string): boolean {
  return OWN_HUB.test(row) || row.startsWith(BACK_TO_AREAS);
}

/** While it lists hubs, the server takes every move for one to a hub, so it is switched back at once. */
export function receiveHubs(
  state: SessionState,
  [first = '', ...rows]: readonly string[],
): Outcome | undefined {
  if (!first.startsWith(BACK_TO_AREAS)) return undefined;
  const hubs = rows.flatMap((row) => {
    const [, id, name = '', players] = LISTED_HUB.exec(row) ?? [];
    return id === undefined ? [] : { id: Number(id), name, players: Number(players) };
  });
  return { change: { hubs }, send: [{ type: 'MC', name: first, charId: state.charId ?? -1, play: null }] };
}
