import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../../common/errors.js';
import { splitLines } from '../../content/ini.js';
import { check, readOwnersFile } from '../config/toml.js';
import { SetupError } from '../problems.js';

/** One table of another server's settings, which remembers the keys that were carried over. */
export class Table {
  readonly #left: Map<string, unknown>;

  constructor(entries: Iterable<readonly [string, unknown]>) {
    this.#left = new Map([...entries].map(([key, value]) => [key.toLowerCase(), value]));
  }

  /** The keys that have a value and were not taken. */
  get rest(): string[] {
    return [...this.#left].flatMap(([key, value]) => (value === '' || value === null ? [] : key));
  }

  /** A key stays untaken if its value is not of the kind asked for. */
  take<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const result = v.safeParse(schema, this.#left.get(key));
    if (!result.success) return undefined;
    this.#left.delete(key);
    return result.output;
  }

  text(key: string): string | undefined {
    return this.take(key, v.pipe(v.string(), v.trim(), v.nonEmpty()));
  }

  /** Within the range that Assize takes. */
  number(key: string, most: number): number | undefined {
    const digits = v.pipe(v.string(), v.trim(), v.digits());
    return this.take(key, v.pipe(digits, v.transform(Number), v.minValue(1), v.maxValue(most)));
  }

  flag(key: string): boolean | undefined {
    const word = this.take(key, v.pipe(v.string(), v.trim(), v.regex(/^(true|yes|on|1|false|no|off|0)$/i)));
    return word === undefined ? undefined : /^(true|yes|on|1)$/i.test(word);
  }
}

/** Another server's configuration folder, and the list of what could not be carried from it. */
export class Source {
  readonly #losses: string[] = [];
  readonly #read = new Set<string>();

  constructor(readonly folder: string) {}

  /** Undefined if there is no such file. */
  async text(name: string): Promise<string | undefined> {
    const file = join(this.folder, name);
    this.#read.add(file);
    return existsSync(file) ? readOwnersFile(file) : undefined;
  }

  async lines(name: string): Promise<string[] | undefined> {
    const text = await this.text(name);
    return text === undefined ? undefined : splitLines(text).flatMap((line) => line.trim() || []);
  }

  async data<S extends v.GenericSchema>(
    name: string,
    parse: (text: string) => unknown,
    schema: S,
  ): Promise<v.InferOutput<S> | undefined> {
    const [text, file] = [await this.text(name), join(this.folder, name)];
    if (!text?.trim()) return undefined;
    let data: unknown;
    try {
      data = parse(text);
    } catch (error) {
      // What follows the first line quotes the file, which may hold a password.
      throw new SetupError(`${file}: ${messageOf(error).replace(/:?\n.*/s, '')}`);
    }
    return check(schema, data, file);
  }

  lose(file: string, what: string): void {
    this.#losses.push(`${file}: ${what}`);
  }

  /** Only keys are named, since values may be secret. */
  loseKeys(file: string, tables: readonly Table[]): void {
    const keys = new Set(tables.flatMap(({ rest }) => rest));
    if (keys.size > 0) this.lose(file, [...keys].join(', '));
  }

  async losses(): Promise<string[]> {
    const entries = await readdir(this.folder, { recursive: true, withFileTypes: true });
    const unread = entries
      .filter((entry) => !entry.isDirectory())
      .map(({ parentPath, name }) => join(parentPath, name))
      .filter((file) => !this.#read.has(file))
      .map((file) => relative(this.folder, file));
    return [...this.#losses, ...(unread.length > 0 ? [`Whole files: ${unread.sort().join(', ')}`] : [])];
  }
}
