/** The changes that players may make to an area's evidence. */
import type { Evidence } from '../../protocol/shared-packets.js';
import { unsealed } from '../base/concealment.js';
import type { EvidenceMode } from '../config/settings.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { type Exhibit, exhibitOf } from './evidence-table.js';
import { audienceOf } from './grants.js';
import type { Player } from './player.js';
import { requireManager, requireParticipant, requireWithin } from './rights.js';
import { mayChange } from './secrets.js';

export function addEvidence(player: Player, item: Evidence): void {
  const items = editableItems(player);
  if (items.length >= LIMITS.evidenceItems)
    refuse(`An area holds ${LIMITS.evidenceItems} pieces of evidence at most.`);
  player.area.changeEvidence({ items: [...items, written(player, item)] });
}

export function editEvidence(player: Player, index: number, item: Evidence): void {
  const items = editableItems(player);
  const old = itemAt(player, index);
  player.area.changeEvidence({ items: items.with(items.indexOf(old), written(player, item, old)) });
}

export function deleteEvidence(player: Player, index: number): void {
  const items = editableItems(player);
  player.area.changeEvidence({ items: items.toSpliced(items.indexOf(itemAt(player, index)), 1) });
}

export function swapEvidence(player: Player, first: number, second: number): void {
  const items = editableItems(player);
  const [one, other] = [itemAt(player, first), itemAt(player, second)];
  player.area.changeEvidence({
    items: items.with(items.indexOf(one), other).with(items.indexOf(other), one),
  });
}

/** Items that were marked while all could see them become the secrets of the CM who hides them. */
export function setEvidenceMode({ area, key }: Player, mode: EvidenceMode): void {
  const { items } = area.evidence;
  area.changeEvidence({
    mode,
    items: mode === 'hidden' ? items.map((item) => (item.secret ? item : exhibitOf(item, key))) : items,
  });
}

function editableItems(player: Player): readonly Exhibit[] {
  if (player.area.evidence.mode === 'everyone') requireParticipant(player);
  else requireManager(player);
  player.pace('evidence');
  return player.area.evidence.items;
}

/** A player's indexes count along what they see. */
function itemAt(player: Player, index: number): Exhibit {
  const { area } = player;
  const item = area.evidenceFor(player)[index] ?? refuse('That evidence is not in the record.');
  if (item.secret && !mayChange(item.secret, area.viewer(player), area.evidence.grants))
    refuse('Only its author and their fellow CMs may change hidden evidence.');
  return item;
}

/** An author goes on writing secrets even if someone else has changed the mode. */
function written(player: Player, item: Evidence, old?: Exhibit): Exhibit {
  const { evidence } = player.area;
  const hides = evidence.mode === 'hidden' || evidence.hasSecretsOf(player.key);
  // Some clients are sent a sealed picture under its plain name.
  const image = old && unsealed(old.image) === item.image ? old.image : item.image;
  const exhibit = exhibitOf(
    { ...checked(item), image },
    old?.secret?.author ?? (hides ? player.key : undefined),
  );
  const { secret } = exhibit;
  if (secret?.author === player.key && secret.sides.join() !== old?.secret?.sides.join()) {
    const hint = secret.sides.length > 0 ? ' /forcepos <side> <id> gives a player a side.' : '';
    player.tell(`${item.name} is seen by ${audienceOf(player, secret)}.${hint}`);
  }
  return exhibit;
}

function checked(item: Evidence): Evidence {
  requireWithin(LIMITS.label, 'The name of evidence', item.name);
  requireWithin(LIMITS.label, 'The name of an image', item.image);
  requireWithin(LIMITS.evidenceDescription, 'A description', item.description);
  return item;
}
