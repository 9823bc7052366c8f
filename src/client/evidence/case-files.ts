/** The files behind `/save_case` and `/load_case`, and putting one before the court. */
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sizeLimit } from '../../assets/asset-types.js';
import type { Library } from '../../assets/library.js';
import { codeOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { firstOf, local } from '../../content/base-path.js';
import { type CaseIni, parseCaseIni, writeCaseIni } from '../../content/case-ini.js';
import { WINDOWS_DEVICE } from '../../content/file-name.js';
import { replaceFile } from '../../storage/replace-file.js';
import { useTool } from '../visit/commands/tools.js';
import type { Visit } from '../visit/visit.js';
import { CourtShelf } from './shelves.js';

const FOLDER = 'cases';
const EXTENSION = /\.ini$/i;
/** One that is a file's name on every system, and cannot leave the folder. */
const SAFE_NAME = /^(?!\.)[^\\/:*?"<>|\p{Cc}]{1,100}$/u;

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Cases are saved in the profile. Those in the `cases` folder of a mounted base can be loaded too. */
export class CaseFiles {
  readonly #folder: string;

  constructor(
    dataFolder: string,
    private readonly library: Library,
  ) {
    this.#folder = join(dataFolder, FOLDER);
  }

  async names(): Promise<string[]> {
    const files = [...(await this.#saved()), ...(await this.library.list(FOLDER)).files];
    const names = files.filter((file) => EXTENSION.test(file)).map((file) => file.replace(EXTENSION, ''));
    return [...new Set(names)].sort();
  }

  /** Undefined if there is no such case. */
  async read(name: string): Promise<CaseIni | undefined> {
    const text = (await this.#readSaved(name)) ?? (await this.#readMounted(name));
    if (text?.includes('\0')) throw new Error(t('It is not UTF-8 text.'));
    return text === undefined ? undefined : parseCaseIni(text);
  }

  /** Returns the file's path. */
  async write(name: string, file: CaseIni): Promise<string> {
    const path = await this.#pathOf(name);
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await replaceFile(path, writeCaseIni(file));
    return path;
  }

  #saved(): Promise<string[]> {
    return readdir(this.#folder)
      .catch(unlessAbsent)
      .then((files) => files ?? []);
  }

  async #pathOf(name: string): Promise<string> {
    const file = fileOf(name);
    return join(this.#folder, (await this.#saved()).find((saved) => sameName(saved, file)) ?? file);
  }

  async #readSaved(name: string): Promise<string | undefined> {
    const path = await this.#pathOf(name);
    const found = await stat(path).catch(unlessAbsent);
    if (found && found.size > sizeLimit('text')) throw new Error(t('It is larger than 4 MiB.'));
    return found && readFile(path, 'utf8');
  }

  async #readMounted(name: string): Promise<string | undefined> {
    return (await this.library.loadText(firstOf('text', [local(`${FOLDER}/${fileOf(name)}`)])))?.text;
  }
}

function fileOf(name: string): string {
  if (!SAFE_NAME.test(name) || WINDOWS_DEVICE.test(name))
    throw new Error(t('That cannot be the name of a file.'));
  return `${name.replace(EXTENSION, '')}.ini`;
}

function unlessAbsent(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}

/**
 * Adds a case's evidence and sets its document and status. The old evidence goes only once all the new is in.
 * Resolves to how many items the server took.
 */
export async function stageCase(visit: Visit, file: CaseIni, replaces: boolean): Promise<number> {
  const shelf = new CourtShelf(visit);
  const { area, items: old } = shelf;
  for (const [count, item] of file.evidence.entries()) {
    if (shelf.area !== area || !(await shelf.add(item))) return count;
  }
  for (const item of replaces ? old.toReversed() : []) if (shelf.area === area) await shelf.discard(item);
  if (shelf.area === area && file.doc !== '') await useTool(visit, 'setDocument', { text: file.doc });
  if (shelf.area === area && file.status !== '') await useTool(visit, 'status', { choice: file.status });
  return file.evidence.length;
}
