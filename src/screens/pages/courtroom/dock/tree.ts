/** Panels that share one place, behind tabs. */
export interface Group {
  readonly panels: readonly string[];
}

export interface Split {
  readonly direction: 'row' | 'column';
  /** The share of the first child. */
  readonly ratio: number;
  readonly first: DockNode;
  readonly second: DockNode;
}

export type DockNode = Group | Split;

export interface Arrangement {
  readonly root: DockNode;
  /** These keep their place in the tree, so that showing one puts it back where it was. */
  readonly hidden: readonly string[];
}

export type Zone = 'centre' | 'left' | 'right' | 'top' | 'bottom';

export function panelsIn(node: DockNode): string[] {
  return 'panels' in node ? [...node.panels] : [...panelsIn(node.first), ...panelsIn(node.second)];
}

/** Rebuilds the tree with each group replaced. A split that loses a child gives way to the other. */
function mapGroups(node: DockNode, replace: (group: Group) => DockNode): DockNode {
  if ('panels' in node) return replace(node);
  const [first, second] = [mapGroups(node.first, replace), mapGroups(node.second, replace)];
  if (panelsIn(first).length === 0) return second;
  return panelsIn(second).length === 0 ? first : { ...node, first, second };
}

/** Moves a panel into the group that holds `target`, or to one side of it. */
export function movePanel(root: DockNode, panel: string, target: string, zone: Zone): DockNode {
  return mapGroups(root, ({ panels }) => {
    const rest: Group = { panels: panels.filter((other) => other !== panel) };
    if (!panels.includes(target)) return rest;
    if (zone === 'centre' || rest.panels.length === 0) return { panels: [...rest.panels, panel] };
    const moved: Group = { panels: [panel] };
    const [first, second] = zone === 'left' || zone === 'top' ? [moved, rest] : [rest, moved];
    return { direction: zone === 'left' || zone === 'right' ? 'row' : 'column', ratio: 0.5, first, second };
  });
}

export function swapPanels(root: DockNode, a: string, b: string): DockNode {
  return mapGroups(root, ({ panels }) => ({
    panels: panels.map((id) => (id === a ? b : id === b ? a : id)),
  }));
}

/** `path` spells the way down to a split, with 0 for each first child and 1 for each second. */
export function resize(node: DockNode, path: string, ratio: number): DockNode {
  if ('panels' in node) return node;
  if (path === '') return { ...node, ratio };
  const child = path.startsWith('0') ? 'first' : 'second';
  return { ...node, [child]: resize(node[child], path.slice(1), ratio) };
}

/** A stored arrangement, if it is one. Panels that it does not know of join its last group. */
export function parseArrangement(stored: unknown, known: readonly string[]): Arrangement | undefined {
  const { root, hidden } = (stored ?? {}) as Partial<Record<keyof Arrangement, unknown>>;
  if (!isNode(root, known.length) || !Array.isArray(hidden)) return undefined;
  const unplaced = new Set(known);
  const kept = mapGroups(root, ({ panels }) => ({ panels: panels.filter((id) => unplaced.delete(id)) }));
  const last = panelsIn(kept).at(-1);
  if (last === undefined) return undefined;
  return {
    root: mapGroups(kept, ({ panels }) => ({
      panels: panels.includes(last) ? [...panels, ...unplaced] : panels,
    })),
    hidden: known.filter((id) => hidden.includes(id)),
  };
}

function isNode(value: unknown, depth: number): value is DockNode {
  if (typeof value !== 'object' || value === null || depth < 0) return false;
  if ('panels' in value) return Array.isArray(value.panels);
  const { direction, ratio, first, second } = value as Partial<Record<keyof Split, unknown>>;
  const sound =
    (direction === 'row' || direction === 'column') && typeof ratio === 'number' && ratio > 0 && ratio < 1;
  return sound && isNode(first, depth - 1) && isNode(second, depth - 1);
}
