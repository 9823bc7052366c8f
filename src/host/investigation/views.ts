/** What each player is told of an investigation. It is built from what they know, and never from where clues lie. */
import { witnessName } from '../../case/place-plan.js';
import { isPiece, thingName, thingsOf } from '../../case/places.js';
import {
  type CaseMessage,
  type Find,
  type InvestigationState,
  MAX_LABEL,
  MAX_PROSE,
  type Standing,
} from '../../room/case-messages.js';
import type { Player } from '../game/player.js';
import type { StoredFind } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';
import { exitsOf } from './moving.js';
import { hasSearched } from './searching.js';

const shown = ({ clue, by, place, source }: StoredFind): Find => ({ clue, by, place, source });

function stateOf(inquiry: Investigation, player: Player): InvestigationState {
  const { scene, sides, troupe } = inquiry;
  const place = inquiry.placeOf(player);
  const member = sides.memberOf(player);
  return {
    title: scene.title,
    place: place.name,
    description: place.description,
    side: member?.side ?? '',
    msLeft: inquiry.limit.msLeft,
    needed: scene.needs.length,
    missing: inquiry.missing(player),
    things: thingsOf(place).map((thing, at) => ({
      id: at + 1,
      name: thingName(thing),
      x: thing.x,
      y: thing.y,
      item: isPiece(thing) ? at + 1 : 0,
      searched: hasSearched(member, thing),
    })),
    witnesses: place.witnesses.map((witness) => witnessName(troupe.value, witness)),
    exits: exitsOf(inquiry, player).map(({ name }) => name),
    finds: sides.findsOf(player.key).map(shown),
  };
}

/** A CM sees the finds that were made while they oversaw, and their own. Anyone can take an empty seat. */
export function standingsFor(inquiry: Investigation, { key }: Player): Standing[] {
  const { sides, run } = inquiry;
  return sides.names.map((side) => {
    const all = run.finds.filter((find) => find.side === side);
    const seen = all.filter(({ holders, overseers }) => [...holders, ...overseers].includes(key));
    return {
      side,
      players: sides.playersOf(side).map(({ label }) => label),
      missing: Math.min(...sides.membersOf(side).map((member) => inquiry.missing(member))),
      finds: seen.map(shown),
      withheld: all.length - seen.length,
    };
  });
}

export function describeStandings(standings: readonly Standing[]): string {
  const rows = standings.flatMap(({ side, players, missing, finds, withheld }) => [
    `${side} (${players.join(', ') || 'nobody here'}), with ${missing} still needed:`,
    ...finds.map(
      ({ clue, by, place, source }) => `  ${clue}: ${[by, source, place].filter(Boolean).join(', ')}`,
    ),
    ...(withheld > 0 ? [`  ${withheld} found while you were not overseeing`] : []),
  ]);
  return rows.join('\n') || 'Nobody has joined a side yet.';
}

export function describePlace(inquiry: Investigation, player: Player): string {
  const { place, description, things, witnesses, exits, finds, needed, missing } = stateOf(inquiry, player);
  const names = (searched: boolean): string[] => [
    ...new Set(things.filter((thing) => thing.searched === searched).map(({ name }) => name)),
  ];
  const hand = inquiry.sides.memberOf(player)?.hand ?? '';
  const lists = {
    '/search': names(false),
    Searched: names(true),
    '/talk or /show': witnesses,
    '/go': exits,
    'In hand': hand === '' ? [] : [hand],
    Found: finds.map(({ clue }) => clue),
  };
  return [
    description === '' ? place : `${place}: ${description}`,
    ...Object.entries(lists).flatMap(([title, list]) =>
      list.length > 0 ? `${title}: ${list.join(', ')}` : [],
    ),
    needed > 0 ? `Clues still needed: ${missing} of ${needed}.` : '/proceed ends the search.',
  ].join('\n');
}

/** An author's words may run past what a client accepts. */
function clipped(message: CaseMessage): CaseMessage {
  const clip = (key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.slice(0, key === 'text' || key === 'description' ? MAX_PROSE : MAX_LABEL)
      : value;
  return JSON.parse(JSON.stringify(message), clip) as CaseMessage;
}

/** Sends only what has changed, so that the moment of one side's find is not told to another. */
export class Views {
  readonly #sent = new WeakMap<Player, { state?: string; overview?: string }>();
  /** Players are then sent the courtroom, and its snapshot must not bring the investigation back. */
  #closed = false;

  constructor(private readonly inquiry: Investigation) {}

  send(player: Player, message: CaseMessage): void {
    this.inquiry.troupe.floors.tell(player, clipped(message));
  }

  refresh(): void {
    for (const player of this.inquiry.troupe.area.players) this.update(player);
  }

  /** `afresh` is for a player who has just been sent a snapshot. */
  update(player: Player, afresh = false): void {
    const { inquiry } = this;
    const { area, floors } = inquiry.troupe;
    if (this.#closed || !floors.watches(player) || !inquiry.grounds.placeOf(player)) return;
    const before = (afresh ? undefined : this.#sent.get(player)) ?? {};
    const state = stateOf(inquiry, player);
    const sides = area.isManagedBy(player) ? standingsFor(inquiry, player) : [];
    const now = {
      state: JSON.stringify({ ...state, msLeft: inquiry.limit.endsAt }),
      overview: JSON.stringify(sides),
    };
    this.#sent.set(player, now);
    if (now.state !== before.state) this.send(player, { type: 'investigation', state });
    if (now.overview !== (before.overview ?? '[]')) this.send(player, { type: 'overview', sides });
  }

  close(): void {
    this.#closed = true;
    for (const player of this.inquiry.troupe.area.players)
      this.send(player, { type: 'investigation', state: null });
  }
}
