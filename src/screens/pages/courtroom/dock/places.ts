import { clamp, type Point, type Rect } from '../../../../common/rect.js';
import { Cut } from '../../../../ui/layout.js';
import type { Panel } from '../../../shared/courtroom/panel.js';
import type { DockNode, Split, Zone } from './tree.js';

export const GUTTER = 8;
const LEAST = { width: 220, height: 130 };

export interface GroupPlace {
  readonly area: Rect;
  readonly panels: readonly [Panel, ...Panel[]];
}

export interface SplitPlace {
  readonly path: string;
  readonly direction: Split['direction'];
  /** Of both children together. */
  readonly area: Rect;
  readonly gutter: Rect;
}

export interface Places {
  readonly groups: GroupPlace[];
  readonly splits: SplitPlace[];
}

/** Shares `area` out among the panels that are shown. The place of any other goes to its neighbour. */
export function placePanels(root: DockNode, area: Rect, shown: readonly Panel[]): Places {
  const places: Places = { groups: [], splits: [] };
  const present = (ids: readonly string[]): Panel[] =>
    ids.flatMap((id) => shown.filter((it) => it.id === id));

  /** Zero for a node with nothing to show. */
  const least = (node: DockNode, along: Split['direction']): number => {
    if ('panels' in node) {
      const side = along === 'row' ? 'width' : 'height';
      return Math.max(0, ...present(node.panels).map((panel) => (panel.least ?? LEAST)[side]));
    }
    const [first, second] = [least(node.first, along), least(node.second, along)];
    return node.direction === along ? first + second : Math.max(first, second);
  };

  const place = (node: DockNode, room: Rect, path: string): void => {
    if ('panels' in node) {
      const [first, ...others] = present(node.panels);
      if (first) places.groups.push({ area: room, panels: [first, ...others] });
      return;
    }
    const { direction } = node;
    const [first, second] = [least(node.first, direction), least(node.second, direction)];
    const cut = new Cut(room);
    const take = (length: number): Rect => (direction === 'row' ? cut.left(length) : cut.top(length));
    if (first > 0 && second > 0) {
      const total = (direction === 'row' ? room.w : room.h) - GUTTER;
      const tight = first + second > total;
      const length = tight
        ? (total * first) / (first + second)
        : clamp(total * node.ratio, first, total - second);
      place(node.first, take(Math.round(length)), `${path}0`);
      places.splits.push({ path, direction, area: room, gutter: take(GUTTER) });
    }
    if (second > 0) place(node.second, cut.rest, `${path}1`);
    else place(node.first, room, `${path}0`);
  };

  place(root, area, '');
  return places;
}

/** Where a panel dropped at this point would go. */
export function zoneAt(area: Rect, { x, y }: Point): Zone {
  const [across, down] = [(x - area.x) / area.w, (y - area.y) / area.h];
  const edges = [
    ['left', across],
    ['right', 1 - across],
    ['top', down],
    ['bottom', 1 - down],
  ] as const;
  const [zone, distance] = edges.reduce((nearest, edge) => (edge[1] < nearest[1] ? edge : nearest));
  return distance < 0.25 && y > area.y + 40 ? zone : 'centre';
}

export function zoneArea(area: Rect, zone: Zone): Rect {
  if (zone === 'centre') return area;
  return new Cut(area)[zone]((zone === 'left' || zone === 'right' ? area.w : area.h) / 2);
}
