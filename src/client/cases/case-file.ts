import { constants, type FSWatcher, watch } from 'node:fs';
import { copyFile, cp, mkdir, mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, parse } from 'node:path';
import { BASE_FOLDERS, fold } from '../../assets/mounts/mount.js';
import type { Case } from '../../case/case.js';
import { writeCase } from '../../case/file.js';
import { codeOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { plainFileName } from '../../content/file-name.js';
import { replaceFile } from '../../storage/replace-file.js';
import { createUnusedFile } from '../../storage/unused-file.js';
import { CASE_FILE, isZip, openCase, type OpenedCase, readSource } from './open-case.js';

/** A save was refused, since it would have lost what another program wrote. */
export class OutsideEdit extends Error {}

const lf = (text: string): string => text.replaceAll('\r\n', '\n');

/** A case that is open for editing. Its reads and writes take turns. */
export class CaseFile {
  #stored: OpenedCase;
  /** The file's size and time when it was last seen to hold `#stored`. */
  #stamp = '';
  #newest: Case | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #watcher: FSWatcher | undefined;

  private constructor(
    stored: OpenedCase,
    /** A zip's art is mounted from a copy, since Windows will not replace a file that is open. */
    private readonly copy: string | undefined,
  ) {
    this.#stored = stored;
  }

  static async open(path: string): Promise<CaseFile> {
    const stored = await openCase(path);
    if (stored.art === undefined || !isZip(stored.art)) return new CaseFile(stored, undefined);
    const copy = join(await mkdtemp(join(tmpdir(), 'assize-case-')), basename(stored.art));
    await copyFile(stored.art, copy, constants.COPYFILE_FICLONE);
    return new CaseFile(stored, copy);
  }

  /** Makes a new folder in `parent`, named after the title, with the case in it. */
  static async create(parent: string, value: Case): Promise<CaseFile> {
    const path = join(await createUnusedFolder(parent, value.title), CASE_FILE);
    await replaceFile(path, writeCase(value));
    return CaseFile.open(path);
  }

  /** The TOML file, or the zip. */
  get path(): string {
    return this.#stored.path;
  }

  /** What to mount. */
  get art(): string | undefined {
    return this.copy ?? this.#stored.art;
  }

  /** As it was last read or saved. */
  get value(): Case {
    return this.#stored.value;
  }

  /** Safe to call at each key: of the saves that wait, only the newest is written. Rejects with `OutsideEdit`. */
  save(value: Case, { overwrite = false } = {}): Promise<void> {
    this.#newest = value;
    return this.#inTurn(async () => {
      const newest = this.#newest ?? value;
      if (newest === this.value && !overwrite) return;
      if (!overwrite && (await this.#differs()))
        throw new OutsideEdit(t('{path} was changed by another program.', { path: this.path }));
      const { path, location, text: old } = this.#stored;
      const text = old.includes('\r\n') ? writeCase(newest).replaceAll('\n', '\r\n') : writeCase(newest);
      if (isZip(path))
        await (await import('./zipped-case.js')).rewriteZip(path, location.slice(path.length + 1), text);
      else await replaceFile(path, text);
      this.#stored = { ...this.#stored, text, value: newest };
    });
  }

  /** Takes in an outside edit. If that left the file wrong it rejects, and saves go on being refused. */
  reload(): Promise<Case> {
    return this.#inTurn(async () => {
      const read = await openCase(this.path);
      // One edit is often reported twice.
      if (read.text === this.#stored.text) return this.value;
      this.#stored = read;
      this.#newest = this.value;
      return this.value;
    });
  }

  /** Calls back when another program has changed the case. */
  watch(changed: () => void): void {
    this.#watcher?.close();
    // Editors save by renaming, which ends a watch on the file itself.
    this.#watcher = watch(dirname(this.path), { persistent: false }, (_, name) => {
      if (name !== basename(this.path)) return;
      void this.#inTurn(() => this.#differs()).then((differs) => {
        if (differs && this.#watcher) changed();
      });
    }).on('error', () => undefined);
  }

  /** Copies it with its art into `parent`, under a new title. */
  async duplicate(parent: string, title: string): Promise<CaseFile> {
    await this.#turn;
    const { path, art } = this.#stored;
    let target: string;
    if (isZip(path)) {
      target = await createUnusedFile(join(parent, fileNameFor(title) + extname(path)));
    } else {
      const folder = await createUnusedFolder(parent, title);
      target = join(folder, CASE_FILE);
      if (art !== undefined) await copyArt(art, folder);
    }
    await copyFile(path, target);
    const file = await CaseFile.open(target);
    await file.save({ ...file.value, title });
    return file;
  }

  /** Copies a picture into the case's `evidence/`, and gives its name there. */
  addPicture(source: string): Promise<string> {
    return this.#inTurn(async () => {
      if (isZip(this.path)) throw new Error(t('Unzip the case to add pictures to it.'));
      const art = dirname(this.path);
      const folder = join(art, (await readdir(art)).find((one) => fold(one) === 'evidence') ?? 'evidence');
      if (dirname(source) === folder) return basename(source);
      const picture = await readFile(source);
      const { name, ext } = parse(source);
      const target = await createUnusedFile(join(folder, (plainFileName(name) || 'picture') + ext));
      await replaceFile(target, picture);
      this.#stored = { ...this.#stored, art };
      return basename(target);
    });
  }

  /** Resolves once every save has ended. */
  async close(): Promise<void> {
    this.#watcher?.close();
    this.#watcher = undefined;
    await this.#turn;
    if (this.copy !== undefined)
      await rm(dirname(this.copy), { recursive: true, force: true, maxRetries: 3 });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  /** A file that has gone does not differ: saving puts it back. */
  async #differs(): Promise<boolean> {
    try {
      const { size, mtimeMs, ino } = await stat(this.path);
      const stamp = [size, mtimeMs, ino].join();
      if (stamp !== this.#stamp && lf((await readSource(this.path)).text) !== lf(this.#stored.text))
        return true;
      this.#stamp = stamp;
      return false;
    } catch (error) {
      return codeOf(error) !== 'ENOENT';
    }
  }
}

async function copyArt(from: string, to: string): Promise<void> {
  for (const name of await readdir(from)) {
    if (BASE_FOLDERS.includes(fold(name))) await cp(join(from, name), join(to, name), { recursive: true });
  }
}

const fileNameFor = (title: string): string => plainFileName(title) || t('Untitled case');

async function createUnusedFolder(parent: string, title: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  for (let count = 1; ; count++) {
    const folder = join(parent, fileNameFor(title) + (count === 1 ? '' : ` (${count})`));
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
