import type { Point } from './geometry.js';
import { MAX_SIDE, QUARTERS } from './model.js';
import { DataError } from './schema.js';

export const VOID = -1;

/** The bare floor: one character a tile, 0-9 and then letters for heights, and x for no tile. */
export class Heightmap {
  readonly rows: string[];
  readonly width: number;
  readonly depth: number;
  /** Quarter units, row by row. */
  readonly floor: Int16Array;

  constructor(source: string) {
    this.rows = source
      .split(/[\r\n]+/)
      .map((row) => row.trim())
      .filter((row) => row !== '');
    this.width = this.rows[0]?.length ?? 0;
    this.depth = this.rows.length;
    if (this.width > MAX_SIDE || this.depth > MAX_SIDE) {
      throw new DataError(
        'heightmap',
        `is ${this.width} by ${this.depth}; the limit is ${MAX_SIDE} by ${MAX_SIDE}`,
      );
    }
    this.floor = new Int16Array(this.width * this.depth);
    this.rows.forEach((row, y) => this.#readRow(row, y));
    if (this.floor.every((height) => height === VOID)) throw new DataError('heightmap', 'has no floor tile');
  }

  /** The tile's place in row-by-row arrays, or -1 outside the plan. */
  indexOf({ x, y }: Point): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.depth ? -1 : y * this.width + x;
  }

  pointOf(tile: number): Point {
    return { x: tile % this.width, y: Math.floor(tile / this.width) };
  }

  heightAt(point: Point): number {
    return this.floor[this.indexOf(point)] ?? VOID;
  }

  #readRow(row: string, y: number): void {
    if (row.length !== this.width) {
      throw new DataError('heightmap', `row ${y + 1} has ${row.length} tiles, but row 1 has ${this.width}`);
    }
    for (let x = 0; x < row.length; x++) {
      const symbol = row.charAt(x);
      if (!/[0-9a-z]/i.test(symbol)) {
        const found = JSON.stringify(symbol);
        throw new DataError(
          'heightmap',
          `row ${y + 1}, column ${x + 1} is ${found}; use 0-9, a letter, or x for no tile`,
        );
      }
      this.floor[y * this.width + x] = symbol.toLowerCase() === 'x' ? VOID : parseInt(symbol, 36) * QUARTERS;
    }
  }
}
