import { musicCategories } from '../../../court/session/music-list.js';
import { matcher } from '../../../ui/search.js';

export interface CategoryRow {
  readonly kind: 'category';
  readonly name: string;
  readonly count: number;
}

export interface TrackRow {
  readonly kind: 'track';
  readonly name: string;
  readonly category: string;
}

export type MusicRow = CategoryRow | TrackRow;

/** A category's name without the marks that servers frame it with. */
export function categoryTitle(name: string): string {
  return name.replace(/^[\s=-]+|[\s=-]+$/g, '') || name;
}

export function allRows(music: readonly string[]): MusicRow[] {
  return musicCategories(music).flatMap(({ name: category, tracks }) => {
    const rows = tracks.map((name): MusicRow => ({ kind: 'track', name, category }));
    return category === '' ? rows : [{ kind: 'category', name: category, count: tracks.length }, ...rows];
  });
}

export function unfoldedRows(rows: readonly MusicRow[], folded: ReadonlySet<string>): MusicRow[] {
  return rows.filter((row) => row.kind === 'category' || !folded.has(row.category));
}

/** The tracks whose path or category matches, as a flat list. */
export function matchingTracks(rows: readonly MusicRow[], query: string): TrackRow[] {
  const matches = matcher(query);
  return rows.filter(
    (row): row is TrackRow => row.kind === 'track' && matches(`${row.name} ${row.category}`),
  );
}
