import { Heightmap } from './heightmap.js';
import { MOVE_FIELDS, type Delta } from './messages.js';
import {
  MAX_ITEMS,
  MAX_PLAYERS,
  POSTURES,
  type GameState,
  type Item,
  type RoomState,
  type Unit,
} from './model.js';
import { DataError } from './schema.js';

/** A client's copy of a room: one snapshot with every later delta folded in. Units and items are replaced, never changed. */
export class Mirror {
  readonly map: Heightmap;
  readonly units: Map<number, Unit>;
  readonly items: Map<number, Item>;
  readonly heights: number[];
  game: GameState | null;

  constructor(readonly layout: RoomState) {
    this.map = new Heightmap(layout.heightmap.join('\n'));
    this.units = new Map(layout.units.map((unit) => [unit.key, unit]));
    this.items = new Map(layout.items.map((item) => [item.id, item]));
    this.heights = [...layout.heights];
    this.game = layout.game;
  }

  apply({ gone = [], units = [], moves = [], removed = [], items = [], heights = [], game }: Delta): void {
    for (const key of gone) this.units.delete(key);
    for (const unit of units) this.units.set(unit.key, unit);
    for (let at = 0; at < moves.length; at += MOVE_FIELDS) {
      const [key = 0, x = 0, y = 0, z = 0, facing = 0, posture = 0] = moves.slice(at, at + MOVE_FIELDS);
      const unit = this.units.get(key);
      if (unit) this.units.set(key, { ...unit, x, y, z, facing, posture: POSTURES[posture] ?? 'stand' });
    }
    for (const id of removed) this.items.delete(id);
    for (const item of items) this.items.set(item.id, item);
    for (let at = 0; at < heights.length; at += 2) {
      const [tile = -1, height = 0] = heights.slice(at, at + 2);
      if (tile in this.heights) this.heights[tile] = height;
    }
    if (game !== undefined) this.game = game;
    if (this.items.size > MAX_ITEMS || this.units.size > 2 * MAX_PLAYERS) {
      throw new DataError('', 'the room holds more than a room may');
    }
  }

  /** In the form and order of the server's own snapshot. */
  state(): RoomState {
    return {
      ...this.layout,
      heights: [...this.heights],
      units: [...this.units.values()].sort((a, b) => a.key - b.key),
      items: [...this.items.values()].sort((a, b) => a.id - b.id),
      game: this.game,
    };
  }
}
