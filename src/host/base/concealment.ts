/** What lies in the served folders, but would give a case away. */
import { realpath } from 'node:fs/promises';
import { extname } from 'node:path';
import { foldCase } from './fold-case.js';

const SEAL = /^sealed-[\da-f]{32}\//;

/** A picture in `evidence/` that no list names. */
export interface TellingPicture {
  readonly name: string;
  /** With one, it is served under its `sealedName` alone. */
  readonly key: string | undefined;
}

export const sealedName = ({ name, key }: TellingPicture): string => (key ? `sealed-${key}/${name}` : name);

export const unsealed = (name: string): string => name.replace(SEAL, '');

/** The same for a picture in any format and letter case. */
export const stemOf = (path: string): string =>
  foldCase(path)
    .replace(/[/\\]+/g, '/')
    .replace(/^\/|\.\w+$/g, '');

/** One name for a file, however it was reached: through a link, in another letter case or by a Windows short name. */
const trueName = async (path: string): Promise<string> => foldCase(await realpath(path).catch(() => path));

export class Concealment {
  readonly #files = new Set<string>();
  #unlisted = new Set<string>();
  #closed: readonly string[] = [];
  #seals = new Set<string>();

  /** Adds files, such as a case with its answers, that are never served wherever they lie. */
  async withhold(files: readonly string[]): Promise<void> {
    for (const file of files) this.#files.add(await trueName(file));
  }

  /** Replaces the pictures. Those `inSight` are left as they are, since some other case shows them to everyone. */
  cover(pictures: readonly TellingPicture[], inSight: readonly string[]): void {
    const open = new Set(inSight.map(stemOf));
    const covered = pictures.filter(({ name }) => !open.has(stemOf(name)));
    this.#unlisted = new Set(covered.map(({ name }) => stemOf(`evidence/${name}`)));
    this.#closed = covered.flatMap(({ name, key }) => (key ? `/evidence/${stemOf(name)}` : []));
    this.#seals = new Set(pictures.flatMap((picture) => (picture.key ? stemOf(sealedName(picture)) : [])));
  }

  /** `path` is from the base on. */
  lists(path: string): boolean {
    return !this.#unlisted.has(stemOf(path));
  }

  /** The file that a sealed name stands for, if its key is right. */
  unseal(segments: readonly string[]): string[] | undefined {
    const [folder = '', ...name] = segments;
    const isRight = foldCase(folder) === 'evidence' && this.#seals.has(stemOf(name.join('/')));
    return isRight ? [folder, ...name.slice(1)] : undefined;
  }

  /** Whether a file on disk may not be had by its own name. */
  async withholds(path: string): Promise<boolean> {
    const kind = foldCase(extname(path));
    if (this.#closed.length === 0 && ![...this.#files].some((file) => file.endsWith(kind))) return false;
    const name = await trueName(path);
    const stem = `/${stemOf(name)}`;
    return this.#files.has(name) || this.#closed.some((picture) => stem.endsWith(picture));
  }
}
