/** What is `low` gives way first when room is short. */
export type Priority = 'low' | 'normal' | 'high';

/** What one thing in a row or a column asks for, in points along it. */
export interface Claim {
  readonly size: number;
  /** It may shrink this far without losing anything of ours, as a field or a player's name may. */
  readonly least?: number;
  /** Its size in a shorter form, such as an icon in place of words. */
  readonly brief?: number;
  /** Its share of any room left over, up to `most`. */
  readonly grow?: number;
  readonly most?: number;
  readonly priority?: Priority;
  /** How it may leave: for the overflow menu, or without a trace. By default it stays. */
  readonly leaves?: 'overflow' | 'quietly';
}

export interface Share<Item> {
  readonly item: Item;
  size: number;
  brief: boolean;
}

export interface Shares<Item> {
  readonly shown: readonly Share<Item>[];
  readonly overflow: readonly Item[];
}

const PRIORITIES: readonly Priority[] = ['low', 'normal', 'high'];

function leastOf({ item, size, brief }: Share<Claim>): number {
  return brief ? size : Math.min(size, item.least ?? size);
}

/**
 * Shares out a length. When it is short, whatever can shrink does. Then each priority in turn takes its brief
 * form and, if that is not enough, leaves from the end. `overflowSize` is kept free once anything overflows.
 */
export function share<Item extends Claim>(
  items: readonly Item[],
  length: number,
  gap: number,
  overflowSize = 0,
): Shares<Item> {
  const shown = items.map((item) => ({ item, size: item.size, brief: false }));
  const overflow = new Set<Item>();
  const spare = (sizeOf: (it: Share<Item>) => number): number =>
    shown.reduce((left, it) => left - sizeOf(it) - gap, length + gap) -
    (overflow.size > 0 && overflowSize > 0 ? overflowSize + gap : 0);

  for (const priority of PRIORITIES) {
    if (spare(leastOf) >= 0) break;
    const peers = shown.filter(({ item }) => (item.priority ?? 'normal') === priority);
    // Peers change form together, since a row of half words and half icons looks broken.
    for (const it of peers) if (it.item.brief) Object.assign(it, { size: it.item.brief, brief: true });
    for (const it of peers.reverse()) {
      if (!it.item.leaves || spare(leastOf) >= 0) continue;
      shown.splice(shown.indexOf(it), 1);
      if (it.item.leaves === 'overflow') overflow.add(it.item);
    }
  }

  const left = spare(({ size }) => size);
  if (left < 0) shrink(shown, -left);
  else grow(shown, left);
  return { shown, overflow: items.filter((item) => overflow.has(item)) };
}

/** Takes from the lowest priority first, and from peers in proportion to what each can give. */
function shrink(shown: readonly Share<Claim>[], excess: number): void {
  for (const priority of PRIORITIES) {
    const peers = shown.filter(({ item }) => (item.priority ?? 'normal') === priority);
    const slack = peers.reduce((sum, it) => sum + it.size - leastOf(it), 0);
    const taken = Math.min(slack, excess);
    if (taken > 0) for (const it of peers) it.size -= ((it.size - leastOf(it)) * taken) / slack;
    excess -= taken;
  }
}

/** Those nearest their limit go first, so that the others get what they cannot use. */
function grow(shown: readonly Share<Claim>[], room: number): void {
  const headroom = ({ item, size }: Share<Claim>): number => Math.max(0, (item.most ?? 1e9) - size);
  const weight = ({ item }: Share<Claim>): number => item.grow ?? 0;
  const growing = shown.filter(weight).sort((a, b) => headroom(a) / weight(a) - headroom(b) / weight(b));
  let weights = growing.reduce((sum, it) => sum + weight(it), 0);
  for (const it of growing) {
    const more = Math.min(headroom(it), (room * weight(it)) / weights);
    it.size += more;
    room -= more;
    weights -= weight(it);
  }
}

/** The length that shows everything at the size it asks for. */
export function lengthOf(items: readonly Pick<Claim, 'size'>[], gap: number): number {
  return items.reduce((sum, { size }) => sum + size, 0) + Math.max(0, items.length - 1) * gap;
}

/** Breaks a run of items into lines of this length. An item that is longer has a line to itself. */
export function breakLines<Item extends Claim>(
  items: readonly Item[],
  length: number,
  gap: number,
): Item[][] {
  const lines: Item[][] = [];
  for (const item of items) {
    const line = lines.at(-1);
    if (line && lengthOf(line, gap) + gap + item.size <= length) line.push(item);
    else lines.push([item]);
  }
  return lines;
}
