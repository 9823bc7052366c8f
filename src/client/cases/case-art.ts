/** Where a case's art comes from: itself, the player's mounts, then a server by way of the cache. */
import type { AssetEngine } from '../../assets/engine.js';
import type { Library } from '../../assets/library.js';
import type { Case } from '../../case/case.js';
import { allLines } from '../../case/edit.js';
import { charactersIn, folderOf, sameName } from '../../case/names.js';
import type { Staging } from '../../case/showing.js';
import { charIniRef } from '../../content/asset-names.js';
import { type CharIni, parseCharIni } from '../../content/char-ini.js';
import type { Reach } from '../../net/address-rule.js';
import { PRACTICE_PACK } from '../files/shipped.js';

export interface ArtSources {
  /** The case's own folder or zip. */
  readonly art?: string | undefined;
  /** The asset URL of a chosen server. */
  readonly origin?: { readonly url: string; readonly reach: Reach } | undefined;
}

/** With no server chosen the practice pack is there too, so that a new author has a cast. */
export function useCaseArt(library: Library, { art, origin }: ArtSources): void {
  library.setOwnMounts(art === undefined ? [] : [art], origin ? [] : [PRACTICE_PACK]);
  library.setOrigin(origin?.url, origin?.reach ?? 'public');
}

/** Its owner closes it. */
export function caseLibrary(engine: AssetEngine, sources: ArtSources): Library {
  const library = engine.library();
  useCaseArt(library, sources);
  return library;
}

/** The folders of the cast, and of any speaker outside it. */
export function foldersOf(value: Case): string[] {
  const speakers = charactersIn(
    value,
    allLines(value).map(({ line }) => line),
  );
  return [...new Set([...value.cast.map(folderOf), ...speakers])].filter((folder) => folder !== '');
}

/** The char.ini of each character in the case that has one, by folder. */
export async function loadCast(
  library: Library,
  value: Case,
  folders = foldersOf(value),
): Promise<Map<string, CharIni>> {
  const inis = await Promise.all(
    folders.map(async (folder) => {
      const file = await library.loadText(charIniRef(folder));
      return file ? [[folder, parseCharIni(file.text, folder)] as const] : [];
    }),
  );
  return new Map(inis.flat());
}

/** A case that names no background gets `default`, or else the first that there is. */
export async function loadStaging(library: Library, value: Case, cast?: string[]): Promise<Staging> {
  const [inis, { folders }] = await Promise.all([loadCast(library, value, cast), library.list('background')]);
  const hasDefault = library.origin !== undefined || folders.some((name) => sameName(name, 'default'));
  return { inis, background: (hasDefault ? undefined : folders[0]) ?? 'default' };
}
