import { plainText } from '../../content/markup.js';
import { holdsPassword } from '../../protocol/dialects/secrets.js';
import type { Companion, IcRequest, Offset } from '../../protocol/ic-message.js';
import { shownToAll } from '../../protocol/owner-tag.js';
import { foldCase } from '../base/fold-case.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { requireClean } from '../game/filtering.js';
import type { Player } from '../game/player.js';
import { honestName, pretenceOf } from '../game/pretence.js';
import { steer, takeDown } from '../game/recorder.js';
import { requireParticipant, requireWithin } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';

const LAST_COLOR = 11;

export function speak(court: Court, player: Player, request: IcRequest): void {
  validate(court, player, request);
  player.pace('ic');
  if (holdsPassword(request.text))
    refuse('Commands go in OOC. That one has a password, so it was not shown.');
  if (!court.records.filter.empty) requireClean(court, player, plainText(request.text));
  inTurn(player, () => {
    if (!steer(court, player, request.text)) relay(court, player, request);
  });
}

function relay(court: Court, player: Player, request: IcRequest): void {
  const line = {
    ...request,
    side: request.side || player.side,
    // A showname of only spaces hides the name and its plate.
    showname: /^ +$/.test(request.showname) ? ' ' : honestName(court, player, 'A showname', request.showname),
    offset: withinStage(request.offset),
  };
  // Evidence is numbered as the speaker saw it, so it is looked up before their side changes.
  const evidence = present(player, line.evidence);
  const renamed = line.showname.trim() !== player.showname;
  const changed = renamed || line.side !== player.side || line.character !== player.lastLine?.character;
  player.showname = line.showname.trim();
  player.side = line.side;
  player.lastLine = line;
  if (renamed) court.publishPlayer(player, 'showname');
  if (changed) player.area.changed(player);
  const message = { ...line, evidence, partner: partnerOf(player, line), third: null };
  player.area.speak(takeDown(player, message), player);
}

function validate(court: Court, player: Player, line: IcRequest): void {
  const { area, character } = player;
  if (!character) refuse('Spectators only watch. Pick a character first.');
  requireParticipant(player);
  if (line.charId !== player.charId)
    refuse(
      `That line was sent as character ${line.charId}, but you are ${player.charId}. Pick your character again.`,
    );
  requireWithin(LIMITS.icText, 'A line', line.text);
  for (const name of [line.character, line.emote, line.preanim, line.side, line.sfx, line.blips]) {
    requireWithin(LIMITS.label, 'The name of a character, emote, side or sound', name);
  }
  if (line.character.trim() === '') refuse('That line names no character.');
  if (line.color > LAST_COLOR) refuse(`Text colours run from 0 to ${LAST_COLOR}.`);
  if (line.evidence > area.evidenceFor(player).length) refuse('That evidence is no longer in the record.');
  const swapped =
    foldCase(line.character) !== foldCase(character.name) || /\.\.[/\\]/.test(line.emote + line.preanim);
  // Without a showname, clients show the name of the folder.
  const pretence = swapped && pretenceOf(court, player, line.character);
  if (pretence) refuse(`That character's name ${pretence}.`);
  if (swapped && !area.setup.iniswap)
    refuse(`Iniswapping is off in this area, so you can only speak as ${character.name}.`);
}

function withinStage({ x, y }: Offset): Offset {
  const clamp = (percent: number): number => Math.max(-100, Math.min(100, percent));
  return { x: clamp(x), y: clamp(y) };
}

/** Turns the speaker's number for an item into the table's. Presenting hidden evidence shows it to all. */
function present(player: Player, number: number): number {
  const { area } = player;
  const item = area.evidenceFor(player)[number - 1];
  if (!item) return 0;
  const index = area.evidence.items.indexOf(item);
  if (item.secret) {
    void area.evidence.change({ items: area.evidence.items.with(index, shownToAll(item)) });
    area.sendEvidence();
  }
  return index + 1;
}

/** How a player, or a scripted character, last stood. */
function stanceOf(area: Area, slot: number): IcRequest | undefined {
  const other = [...area.players].find(({ charId }) => charId === slot);
  if (other) return other.lastLine && { ...other.lastLine, side: other.side };
  const line = area.castLines.get(slot);
  return area.cast.has(slot) && line ? { ...line, pair: line.partner } : undefined;
}

/** A pair shows only when each has named the other, and they stand on the same side. */
function partnerOf(player: Player, { pair, side }: IcRequest): Companion | null {
  if (!pair || pair.charId === player.charId) return null;
  const theirs = stanceOf(player.area, pair.charId);
  if (theirs?.pair?.charId !== player.charId || theirs.side !== side) return null;
  return {
    ...pair,
    character: theirs.character,
    emote: theirs.emote,
    offset: theirs.offset,
    flip: theirs.flip,
  };
}
