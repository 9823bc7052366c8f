import { parseInteger } from '../../protocol/frame.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import type { Outcome, SessionState } from './state.js';

export interface Area {
  readonly name: string;
  /** Null where the server gives or shows no count. */
  readonly players: number | null;
  /** Such as `IDLE`, `CASING` or `LOOKING-FOR-PLAYERS`; '' if not given. */
  readonly status: string;
  /** The case managers, or ''. */
  readonly manager: string;
  readonly lock: 'free' | 'spectatable' | 'locked';
}

/** How tsuserver3 and KFO-Server announce the player's own move. */
const MOVE_NOTICE =
  /^(?:Changed area to (.+) \[[^\]]*\]\.$|🚶Changed to area: (?:\[\d+\] )?(.+?)(?: \(users: | {2}|\s*$))/mu;

/** A move unanswered for this long was refused. */
const MOVE_PATIENCE_MS = 3000;

/** How long the packets that describe a new area take to come. */
const ARRIVAL_MS = 500;

/** Whether a list may differ from the last only because it is another area's. Servers send them in any order. */
export function isMoving({ pendingMove, arrivedAt }: SessionState, now: number): boolean {
  return now - arrivedAt <= ARRIVAL_MS || (pendingMove !== null && now - pendingMove.at <= MOVE_PATIENCE_MS);
}

/** KFO-Server lists its hub, which is no place to stand, above the areas. */
function firstRealArea(areas: readonly Area[]): number {
  return areas[0]?.name.startsWith('🌍[') ? 1 : 0;
}

function placeOfName(areas: readonly Area[], name: string): number {
  return areas.findIndex((area) => area.name === name || area.name.replace(/^\[\d+\] /, '') === name);
}

export function replaceAreas(state: SessionState, names: readonly string[]): Partial<SessionState> {
  const areas = names.map((name): Area => ({ name, players: null, status: '', manager: '', lock: 'free' }));
  const current = state.areas[state.area];
  const kept = current ? placeOfName(areas, current.name) : -1;
  return { areas, area: kept >= 0 ? kept : firstRealArea(areas) };
}

function updateArea(area: Area, column: ServerPacketOf<'ARUP'>['column'], value: string): Area {
  switch (column) {
    case 'players': {
      const players = parseInteger(value) ?? -1;
      return { ...area, players: players < 0 ? null : players };
    }
    case 'status':
      return { ...area, status: value };
    case 'manager':
      return { ...area, manager: value === 'FREE' ? '' : value };
    case 'lock':
      return {
        ...area,
        lock: /^LOCK/i.test(value) ? 'locked' : /^SPECT/i.test(value) ? 'spectatable' : 'free',
      };
  }
}

export function updateAreas(areas: readonly Area[], { column, values }: ServerPacketOf<'ARUP'>): Area[] {
  return areas.map((area, index) =>
    values[index] === undefined ? area : updateArea(area, column, values[index]),
  );
}

export function enterArea(state: SessionState, place: number, now: number): Outcome {
  const name = state.areas[place]?.name;
  if (name === undefined || place === state.area) return {};
  return {
    change: { area: place, pendingMove: null, arrivedAt: now, pairs: new Map(), lastLine: null },
    events: [{ type: 'area', name }],
  };
}

export function followMoveNotice(state: SessionState, text: string, now: number): Outcome {
  const match = MOVE_NOTICE.exec(text);
  return match?.index === 0
    ? enterArea(state, placeOfName(state.areas, match[1] ?? match[2] ?? ''), now)
    : {};
}

/** On a server with no player list, a background straight after asking to move is the only sign of success. */
export function confirmMove(state: SessionState, now: number): Outcome {
  const move = state.pendingMove;
  if (!move || state.players.has(state.playerId) || now - move.at > MOVE_PATIENCE_MS) return {};
  return enterArea(state, placeOfName(state.areas, move.name), now);
}
