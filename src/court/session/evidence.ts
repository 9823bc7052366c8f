import { isInventorySwitch } from '../../content/demo-evidence.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { isMoving } from './areas.js';
import type { Outcome, SessionState } from './state.js';

export interface ListedEvidence extends Evidence {
  /** Its place in the server's list, by which it is edited, deleted and presented. */
  readonly index: number;
}

export type EvidenceChange =
  | { readonly kind: 'added' | 'removed'; readonly item: ListedEvidence }
  | { readonly kind: 'changed'; readonly item: ListedEvidence; readonly before: ListedEvidence };

/** KFO-Server's item 0: deleting it swaps between the area's evidence and the player's inventory. */
export const INVENTORY_SWITCH_INDEX = 0;

export function sameEvidence(a: Evidence, b: Evidence): boolean {
  return a.name === b.name && a.description === b.description && a.image === b.image;
}

/** Servers send whole lists with no ids, so items are matched by content, then by name, then by place. */
export function compareEvidence(
  before: readonly ListedEvidence[],
  after: readonly ListedEvidence[],
): EvidenceChange[] {
  const gone = new Set(before);
  const contentOf = ({ name, description, image }: Evidence): string =>
    JSON.stringify([name, description, image]);
  /** Gives a function that takes the earliest item left that has the same key. */
  const claimBy = (keyOf: (item: ListedEvidence) => unknown) => {
    const groups = new Map<unknown, ListedEvidence[]>();
    for (const old of [...gone].reverse()) {
      const key = keyOf(old);
      if (!groups.get(key)?.push(old)) groups.set(key, [old]);
    }
    return (item: ListedEvidence): ListedEvidence | undefined => {
      const old = groups.get(keyOf(item))?.pop();
      return old && gone.delete(old) ? old : undefined;
    };
  };
  // Items still in their place go first, so that an edit to one of two twins is not put down to the other.
  const inPlace = claimBy((item) => `${item.index} ${contentOf(item)}`);
  const moved = after.filter((item) => !inPlace(item));
  const byContent = claimBy(contentOf);
  const altered = moved.filter((item) => !byContent(item));
  const namesakes = altered.map(claimBy(({ name }) => name));
  const byPlace = claimBy(({ index }) => index);
  const changes = altered.map((item, at): EvidenceChange => {
    const old = namesakes[at] ?? byPlace(item);
    return old ? { kind: 'changed', item, before: old } : { kind: 'added', item };
  });
  return [...changes, ...[...gone].map((item) => ({ kind: 'removed' as const, item }))];
}

/** Older KFO-Server versions have no switch, and demos name no server, so it is known by its text. */
function sourceOf(first: Evidence | undefined): SessionState['evidenceSource'] {
  if (!isInventorySwitch(first)) return null;
  return first?.name === 'Inventory' ? 'inventory' : 'area';
}

export function receiveEvidence(state: SessionState, items: readonly Evidence[], now: number): Outcome {
  const source = sourceOf(items[0]);
  const evidence = items.map((item, index) => ({ ...item, index })).slice(source ? 1 : 0);
  const comparable = state.evidenceListed && !isMoving(state, now) && source === state.evidenceSource;
  const changes = comparable ? compareEvidence(state.evidence, evidence) : [];
  return {
    change: { evidence, evidenceListed: true, evidenceSource: source },
    events: changes.length > 0 ? [{ type: 'evidence', changes }] : [],
  };
}

/** Where an item seen earlier is now: unchanged if possible, otherwise under the same name. */
export function findEvidence(
  list: readonly ListedEvidence[],
  seen: ListedEvidence,
): ListedEvidence | undefined {
  return (
    list.find((item) => item.index === seen.index && sameEvidence(item, seen)) ??
    list.find((item) => sameEvidence(item, seen)) ??
    list.find((item) => item.name === seen.name)
  );
}
