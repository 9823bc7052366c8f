import { parseInteger } from '../../protocol/frame.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { currentHub } from './hubs.js';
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

/** The area that the player is in, or ''. */
export const areaName = ({ areas, area }: SessionState): string => areas[area]?.name ?? '';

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
  return currentHub({ areas }) ? 1 : 0;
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

/** Another hub's areas are other places, whatever their names. */
export function receiveAreas(state: SessionState, names: readonly string[], now: number): Outcome {
  const listed = { ...state, ...replaceAreas(state, names) };
  const [from, to] = [currentHub(state), currentHub(listed)];
  const arrival = from && to && from.id !== to.id ? enterArea({ ...listed, area: -1 }, 1, now) : {};
  return { ...arrival, change: { areas: listed.areas, area: listed.area, ...arrival.change } };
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
    change: {
      area: place,
      pendingMove: null,
      arrivedAt: now,
      pairs: new Map(),
      lastLine: null,
      lastOocText: '',
    },
    events: [{ type: 'area', name }],
  };
}

export function followMoveNotice(state: SessionState, text: string, now: number): Outcome {
  const { dialect, areas } = state;
  const match = dialect.movedTo?.exec(text);
  if (match?.index !== 0) return {};
  // A move that was allowed has been confirmed by now.
  if (dialect.announcesRefusedMoves && state.pendingMove && state.pendingMove.name === match[1])
    return { change: { pendingMove: null } };
  return enterArea(state, match[1] === undefined ? 0 : placeOfName(areas, match[1]), now);
}

/** On a server with no player list, a background straight after asking to move is the only sign of success. */
export function confirmMove(state: SessionState, now: number): Outcome {
  const move = state.pendingMove;
  if (!move || state.players.has(state.playerId) || now - move.at > MOVE_PATIENCE_MS) return {};
  return enterArea(state, placeOfName(state.areas, move.name), now);
}
