/** Reading a case from a lone file, a folder or a zip. */
import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { BASE_FOLDERS, type Listing, type MountedFile, readMounted } from '../../assets/mounts/mount.js';
import { openMount } from '../../assets/mounts/mount-stack.js';
import type { Case } from '../../case/case.js';
import { FileFault, readCase } from '../../case/file.js';
import { codeOf, messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';

export const CASE_FILE = 'case.toml';
const BYTE_LIMIT = 16 * 1024 * 1024;
/** The host's settings, which may lie beside a trial file. */
const NOT_A_CASE = 'assize-host.toml';

export interface CaseSource {
  /** The file that holds it: the TOML file, or the zip. */
  readonly path: string;
  /** Its TOML file, as a message names it. In a zip, this goes on from the zip's path. */
  readonly location: string;
  /** The folder or zip to mount, if it has art of its own. */
  readonly art: string | undefined;
  readonly text: string;
}

export interface OpenedCase extends CaseSource {
  readonly value: Case;
}

export const isZip = (path: string): boolean => extname(path).toLowerCase() === '.zip';

const hasArt = ({ folders }: Listing): boolean => BASE_FOLDERS.some((name) => folders.has(name));

async function tomlIn({ files, folders }: Listing, wrapped: boolean): Promise<MountedFile> {
  const all = [...files]
    .filter(([name]) => name.endsWith('.toml') && name !== NOT_A_CASE)
    .map(([, file]) => file);
  const chosen = files.get(CASE_FILE) ?? (all.length === 1 ? all[0] : undefined);
  if (chosen) return chosen;
  if (all.length > 1) throw new Error(t('it holds several TOML files, and none is named case.toml'));
  const [only, ...others] = folders.values();
  if (wrapped && only && others.length === 0) return tomlIn(await only.list(), false);
  throw new Error(t('it holds no case.toml'));
}

/** Reads a text file that someone wrote. */
export async function readWritten(path: string): Promise<string> {
  if ((await stat(path)).size > BYTE_LIMIT) throw new Error(t('it is larger than the limit of 16 MiB'));
  return decoded(await readFile(path));
}

const decoded = (bytes: Uint8Array): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);

export async function readSource(given: string): Promise<CaseSource> {
  const path = await realpath(given);
  const lone = !isZip(path) && !(await stat(path)).isDirectory();
  const home = lone ? dirname(path) : path;
  const mount = await openMount(home);
  try {
    const art = hasArt(mount.root) ? home : undefined;
    if (lone) return { path, location: path, art, text: await readWritten(path) };
    const file = await tomlIn(mount.root, isZip(path));
    const text = decoded(await readMounted(file, BYTE_LIMIT));
    return { path: isZip(path) ? path : file.location, location: file.location, art, text };
  } finally {
    mount.close();
  }
}

/** An error fit to show, whose `cause` is the first. */
export function cannotOpen(path: string, cause: unknown): Error {
  const reasons: Record<string, string> = {
    ENOENT: t('there is no such file'),
    ERR_ENCODING_INVALID_ENCODED_DATA: t('it is not UTF-8 text; save it as UTF-8'),
  };
  if (cause instanceof FileFault) return new Error(`${path}:${cause.line}: ${cause.reason}`, { cause });
  const reason = reasons[codeOf(cause) ?? ''] ?? messageOf(cause);
  return new Error(t('{path} cannot be opened: {cause}', { path, cause: reason }), { cause });
}

/** Rejects with a message fit to show. For a wrong file that is `file:line: cause`. */
export async function openCase(given: string): Promise<OpenedCase> {
  let location = given;
  try {
    const source = await readSource(given);
    ({ location } = source);
    return { ...source, value: readCase(source.text) };
  } catch (error) {
    throw cannotOpen(location, error);
  }
}

/** Whether a path is meant as a case, and not as a demo, a bundle or a base. */
export async function looksLikeCase(path: string): Promise<boolean> {
  if (extname(path).toLowerCase() === '.toml') return true;
  const mount = await openMount(path).catch(() => undefined);
  if (!mount) return false;
  try {
    const file = await tomlIn(mount.root, isZip(path)).catch(() => undefined);
    if (file === undefined || file.name.toLowerCase() === CASE_FILE) return file !== undefined;
    // A base may hold a room's file, or a host's settings and its trial.
    return (
      !mount.root.files.has(NOT_A_CASE) &&
      /\b(scenes|rounds)\b/i.test(String(Buffer.from(await readMounted(file, BYTE_LIMIT))))
    );
  } finally {
    mount.close();
  }
}
