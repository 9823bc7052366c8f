/** The changes that players may make to an area's evidence. */
import type { Evidence } from '../../protocol/shared-packets.js';
import type { Player } from './player.js';
import { requireManager, requireParticipant, requireWithin } from './rights.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';

export function addEvidence(player: Player, item: Evidence): void {
  const items = editableItems(player);
  if (items.length >= LIMITS.evidenceItems)
    refuse(`An area holds ${LIMITS.evidenceItems} pieces of evidence at most.`);
  player.area.changeEvidence([...items, checked(item)]);
}

export function editEvidence(player: Player, index: number, item: Evidence): void {
  const items = editableItems(player);
  itemAt(items, index);
  player.area.changeEvidence(items.with(index, checked(item)));
}

export function deleteEvidence(player: Player, index: number): void {
  const items = editableItems(player);
  itemAt(items, index);
  player.area.changeEvidence(items.toSpliced(index, 1));
}

export function swapEvidence(player: Player, first: number, second: number): void {
  const items = editableItems(player);
  const [one, other] = [itemAt(items, first), itemAt(items, second)];
  player.area.changeEvidence(items.with(first, other).with(second, one));
}

/** Whoever may edit sees the whole table, so their indexes are the table's. */
function editableItems(player: Player): readonly Evidence[] {
  if (player.area.evidenceMode === 'everyone') requireParticipant(player);
  else requireManager(player);
  player.pace('evidence');
  return player.area.evidence.items;
}

function itemAt(items: readonly Evidence[], index: number): Evidence {
  return items[index] ?? refuse('That evidence is not in the record.');
}

function checked(item: Evidence): Evidence {
  requireWithin(LIMITS.label, 'The name of evidence', item.name);
  requireWithin(LIMITS.label, 'The name of an image', item.image);
  requireWithin(LIMITS.evidenceDescription, 'A description', item.description);
  return item;
}
