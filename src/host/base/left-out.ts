import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { codeOf } from '../../common/errors.js';
import type { Settings } from '../config/settings.js';
import type { BaseFolder } from './base-folder.js';
import { foldCase } from './fold-case.js';
import { type Catalog, TRACK } from './catalog.js';
import { contentType, isServedFolder, leadsToAssets } from './servable.js';

/** What file managers and version control leave in every folder. */
const CLUTTER = /^(\.(git\w*|ds_store|_.*)|thumbs\.db|desktop\.ini)$/i;
/** A kind of file that is not served can number thousands, so only its first few are named. */
const EXAMPLES = 5;

/** A line for each reason that something in the served folders does not reach players. */
export async function leftOut(base: BaseFolder, settings: Settings, catalog: Catalog): Promise<string[]> {
  const offered = {
    characters: withParents(catalog.characters.map(({ name }) => name)),
    background: withParents(catalog.backgrounds),
    music: withParents(catalog.music),
  };
  const named = new Map<string, string[]>();
  const kinds = new Map<string, string[]>();
  const note = (groups: Map<string, string[]>, reason: string, segments: readonly string[]): void => {
    if (!groups.has(reason)) groups.set(reason, []);
    groups.get(reason)?.push(segments.join('/'));
  };

  const reasonFor = (entry: Dirent, segments: readonly string[]): string | undefined => {
    if (entry.name.startsWith('.')) return 'names that begin with a dot are private';
    if (entry.isSymbolicLink()) return 'links are not followed; copy or mount the real thing here';
    const [top, name = '', ...rest] = segments.map(foldCase);
    const isMember = entry.isDirectory() && segments.length === 2;
    if (top === 'characters' && isMember && !offered.characters.has(name))
      return settings.characters ? 'not in the characters setting' : 'no readable char.ini of at most 4 MiB';
    if (top === 'background' && isMember && !offered.background.has(name))
      return 'not in the backgrounds setting';
    if (top === 'characters' && segments.length === 2 && /\.(zip|rar|7z)$/.test(name))
      return 'archives must be unpacked';
    // A track's loop points are in a text file beside it.
    if (top !== 'sounds' || name !== 'music' || !entry.isFile() || /\.txt$/i.test(entry.name))
      return undefined;
    if (!TRACK.test(entry.name)) return 'not an Opus, Ogg, MP3, WAV, FLAC or M4A track';
    return offered.music.has(rest.join('/')) ? undefined : 'not in the music setting';
  };

  const walk = async (root: string, folder: readonly string[]): Promise<void> => {
    const entries = await readdir(join(root, ...folder), { withFileTypes: true }).catch((error: unknown) => {
      note(named, `the folder cannot be read (${codeOf(error) ?? 'unknown cause'})`, folder);
      return [];
    });
    const inside = isServedFolder(folder);
    for (const entry of entries) {
      const segments = [...folder, entry.name];
      if (CLUTTER.test(entry.name) || !(inside || leadsToAssets(segments))) continue;
      const reason = reasonFor(entry, segments);
      if (reason) note(named, reason, segments);
      else if (entry.isDirectory()) await walk(root, segments);
      else if (!contentType(segments))
        note(kinds, extname(entry.name).toLowerCase() || 'extensionless', segments);
    }
  };
  for (const root of base.layers) await walk(root, []);

  return [
    ...[...named].map(([reason, paths]) => `Left out (${reason}): ${paths.sort().join(', ')}`),
    ...[...kinds].map(([kind, paths]) => {
      const more = paths.length > EXAMPLES ? ` and ${paths.length - EXAMPLES} more` : '';
      return `Left out (${kind} files are not served): ${paths.sort().slice(0, EXAMPLES).join(', ')}${more}`;
    }),
  ];
}

/** A listed name such as `cast/Vesper` puts the folder `cast` to use too. */
function withParents(names: readonly string[]): Set<string> {
  return new Set(names.flatMap((name) => [name, name.replace(/\/.*/s, '')]).map(foldCase));
}
