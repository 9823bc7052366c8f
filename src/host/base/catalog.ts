import type { Dirent } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseCharIni } from '../../content/char-ini.js';
import type { Settings } from '../config/settings.js';
import { LIMITS } from '../limits.js';
import type { BaseFolder } from './base-folder.js';
import { foldCase } from './fold-case.js';
import { FormatCensus } from './formats.js';
import { splittable, withHeadings } from './music-list.js';

export interface Character {
  readonly name: string;
  /** Where its char.ini has it stand. */
  readonly side: string;
}

/** What the host offers its players. */
export interface Catalog {
  readonly characters: readonly Character[];
  readonly backgrounds: readonly string[];
  /** Headings and tracks, in the order clients list them. */
  readonly music: readonly string[];
  /** The JSON list files that web clients ask for, by file name. */
  readonly lists: ReadonlyMap<string, unknown>;
}

export const TRACK = /\.(opus|ogg|mp3|wav|flac|m4a)$/i;
const PICTURE = /\.(png|apng|gif|webp|jpe?g)$/i;
const FOLDERS_AT_ONCE = 32;

const byName = new Intl.Collator('en', { numeric: true }).compare;
const foldersIn = (entries: Dirent[]): string[] =>
  entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort(byName);
const filesIn = (entries: Dirent[]): string[] =>
  entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort(byName);

/** The id of the character with this name, in any letter case, or -1. */
export function charIdIn({ characters }: Catalog, name: string): number {
  const wanted = foldCase(name);
  return characters.findIndex((character) => foldCase(character.name) === wanted);
}

export async function scanBase(base: BaseFolder, settings: Settings): Promise<Catalog> {
  const census = new FormatCensus();
  const characters = await scanCharacters(base, settings.characters, census);
  const backgrounds = settings.backgrounds ?? foldersIn(await base.list(['background']));
  for (const name of backgrounds) {
    for (const file of filesIn(await base.list(['background', name]))) census.count('background', file);
  }
  const music = settings.music ?? withHeadings(await filesUnder(base, ['sounds', 'music'], TRACK));
  const lists = new Map<string, unknown>([
    ['extensions.json', census.manifest()],
    ['characters.json', characters.map(({ name }) => name)],
    ['backgrounds.json', backgrounds],
    ['evidence.json', await filesUnder(base, ['evidence'], PICTURE)],
  ]);
  return { characters, backgrounds, music: splittable(music), lists };
}

async function scanCharacters(
  base: BaseFolder,
  listed: readonly string[] | undefined,
  census: FormatCensus,
): Promise<Character[]> {
  const names = listed ?? foldersIn(await base.list(['characters']));
  const characters: Character[] = [];
  for (let first = 0; first < names.length; first += FOLDERS_AT_ONCE) {
    const batch = names.slice(first, first + FOLDERS_AT_ONCE).map(async (name) => {
      const ini = await readCharacterFolder(base, name, census);
      // A listed character may live on a CDN only; a found folder without a char.ini is not a character.
      return ini === undefined && !listed ? [] : [{ name, side: parseCharIni(ini ?? '', name).side }];
    });
    characters.push(...(await Promise.all(batch)).flat());
  }
  return characters;
}

/** Counts the folder's formats and gives its char.ini. */
async function readCharacterFolder(
  base: BaseFolder,
  name: string,
  census: FormatCensus,
): Promise<string | undefined> {
  const folder = ['characters', ...name.split('/')];
  const entries = await base.list(folder);
  for (const file of filesIn(entries)) census.countCharacterFile(file);
  for (const inner of foldersIn(entries)) {
    if (foldCase(inner) === 'custom_objections') continue;
    for (const file of await filesUnder(base, [...folder, inner], PICTURE)) {
      census.count(foldCase(inner) === 'emotions' ? 'emotions' : 'emote', file);
    }
  }
  return readCharIni(base, name);
}

export async function readCharIni(base: BaseFolder, name: string): Promise<string | undefined> {
  const ini = await base.find(['characters', ...name.split('/'), 'char.ini']);
  if (!ini?.stats.isFile() || ini.stats.size > LIMITS.textFileBytes) return undefined;
  return readFile(ini.path, 'utf8').catch(() => undefined);
}

/** Paths relative to `folder`, a folder's own files before those of its subfolders. */
async function filesUnder(base: BaseFolder, folder: readonly string[], wanted: RegExp): Promise<string[]> {
  const entries = await base.list(folder);
  const groups = [filesIn(entries).filter((name) => wanted.test(name))];
  for (const inner of foldersIn(entries)) {
    groups.push((await filesUnder(base, [...folder, inner], wanted)).map((path) => `${inner}/${path}`));
  }
  return groups.flat();
}
