import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { BASE_FOLDERS } from '../../assets/mounts/mount.js';
import { messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { parseIni } from '../../content/ini.js';
import { parseNameList } from '../../content/line-lists.js';
import { kindAt } from '../files/listing.js';
import type { Contact } from '../profile/phone-book.js';
import { parseFavouritesIni, parseServerListTxt } from './favourites.js';
import { qtList, qtText } from './qt-values.js';

/** What an AO2-Client folder holds that Assize can use. */
export interface Install {
  readonly base: string;
  readonly contacts: readonly Contact[];
  readonly callwords: readonly string[];
  readonly oocName: string;
  readonly showname: string;
  readonly volumes: Readonly<Record<'music' | 'effects' | 'blips', number | undefined>>;
  /** The base, then its mounts. The last wins, there as here. */
  readonly mounts: readonly string[];
  /** '' unless one of the mounts has it. */
  readonly theme: string;
  readonly subtheme: string;
  readonly problems: readonly string[];
}

const FILE_LIMIT = 4 * 1024 * 1024;
const SIGNS_OF_A_BASE = ['config.ini', 'favorite_servers.ini', 'serverlist.txt', 'characters', 'themes'];
/** What AO2-Client shows when config.ini names no theme. */
const STOCK_THEME = 'AceAttorney2x';

/** Matches in any letter case, since these folders are carried over from Windows. */
async function child(folder: string | undefined, name: string): Promise<string | undefined> {
  if (folder === undefined) return undefined;
  const names = await readdir(folder).catch((): string[] => []);
  const found = names.includes(name) ? name : names.find((it) => it.toLowerCase() === name.toLowerCase());
  return found === undefined ? undefined : join(folder, found);
}

async function findBase(picked: string): Promise<string> {
  const base = (await child(picked, 'base')) ?? picked;
  for (const sign of SIGNS_OF_A_BASE) if (await child(base, sign)) return base;
  throw new Error(
    t('{path} is not an AO2-Client folder. Choose the one that holds "base".', { path: picked }),
  );
}

/** A file that is absent reads as empty, and so does one that cannot be read, with the cause in `problems`. */
async function readText(base: string, name: string, problems: string[]): Promise<string> {
  const path = await child(base, name);
  if (path === undefined) return '';
  try {
    if ((await stat(path)).size > FILE_LIMIT) throw new Error(t('It is larger than 4 MiB.'));
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const cause = error instanceof TypeError ? t('It is not saved as UTF-8.') : messageOf(error);
    problems.push(`${name}: ${cause}`);
    return '';
  }
}

async function readContacts(base: string, problems: string[]): Promise<Contact[]> {
  const byKey = new Map<string, Contact>();
  const parsers = { 'favorite_servers.ini': parseFavouritesIni, 'serverlist.txt': parseServerListTxt };
  for (const [name, parse] of Object.entries(parsers)) {
    const found = parse(await readText(base, name, problems));
    for (const contact of found.contacts) if (!byKey.has(contact.key)) byKey.set(contact.key, contact);
    for (const problem of found.problems) problems.push(`${name}: ${problem}`);
  }
  return [...byKey.values()];
}

async function readMounts(base: string, config: string, problems: string[]): Promise<string[]> {
  const mounts = [base];
  for (const written of qtList(config, 'mount_paths')) {
    const path = resolve(dirname(base), written);
    if ((await kindAt(path)) === 'folder') mounts.push(path);
    else problems.push(t('The mounted folder {path} was not found.', { path: written }));
  }
  return [...new Set(mounts)];
}

/** Whether a mount will show this. It follows no link, so one is named with the place that it leads to. */
async function isMountable(path: string | undefined, problems: string[]): Promise<boolean> {
  if (path === undefined) return false;
  const found = await lstat(path).catch(() => undefined);
  if (found?.isSymbolicLink()) {
    const target = await realpath(path).catch(() => path);
    problems.push(
      t(
        '{path} is a link, which Assize does not follow. Mount the base that holds {target}, or copy it here.',
        { path, target },
      ),
    );
  }
  return found?.isDirectory() ?? false;
}

/** Looks through each mount's standard folders for links on the way. */
async function hasTheme(mounts: readonly string[], theme: string, problems: string[]): Promise<boolean> {
  let found = false;
  for (const mount of mounts) {
    for (const name of BASE_FOLDERS) {
      const folder = await child(mount, name);
      if (!(await isMountable(folder, problems)) || name !== 'themes') continue;
      if (await isMountable(await child(folder, theme), problems)) found = true;
    }
  }
  return found;
}

/** Reads the folder of AO2-Client, or its base, and changes nothing. Rejects if it is neither. */
export async function readInstall(picked: string): Promise<Install> {
  const base = await findBase(resolve(picked));
  const problems: string[] = [];
  const config = await readText(base, 'config.ini', problems);
  const ini = parseIni(config);
  const value = (key: string): string => qtText(ini.get('', key) ?? '').trim();
  const volume = (key: string): number | undefined =>
    /^\d+$/.test(value(key)) ? Math.min(100, Number(value(key))) : undefined;

  const mounts = await readMounts(base, config, problems);
  const theme = value('theme') || STOCK_THEME;
  const found = await hasTheme(mounts, theme, problems);
  if (!found && value('theme')) problems.push(t('The theme {theme} was not found.', { theme }));
  const olderCallwords = parseNameList(await readText(base, 'callwords.ini', problems));
  return {
    base,
    contacts: await readContacts(base, problems),
    callwords: [...new Set([...qtList(config, 'callwords'), ...olderCallwords])],
    oocName: value('default_username') || value('ooc_name'),
    showname: value('default_showname'),
    volumes: {
      music: volume('default_music'),
      effects: volume('default_sfx'),
      blips: volume('default_blip'),
    },
    mounts,
    theme: found ? theme : '',
    subtheme: value('subtheme'),
    problems,
  };
}
