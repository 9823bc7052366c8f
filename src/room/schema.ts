/**
 * Small readers that turn untrusted data into typed values, or say where and why it is wrong.
 * They are our own because this layer may use no package.
 */

export class DataError extends Error {
  constructor(path: string, problem: string) {
    super(path === '' ? problem : `${path}: ${problem}`);
    this.name = 'DataError';
  }
}

export type Reader<T> = (value: unknown, path: string) => T;
export type Read<R> = R extends Reader<infer T> ? T : never;
type Shape = Record<string, Reader<unknown>>;
type Optional<S extends Shape> = { [K in keyof S]: undefined extends Read<S[K]> ? K : never }[keyof S];
type Fields<S extends Shape> = { [K in Exclude<keyof S, Optional<S>>]: Read<S[K]> } & {
  [K in Optional<S>]?: Read<S[K]>;
};
type Variant<V extends Record<string, Shape>> = { [K in keyof V]: { type: K } & Fields<V[K]> }[keyof V];

function mismatch(path: string, wanted: string, value: unknown): DataError {
  if (value === undefined) return new DataError(path, `is missing; expected ${wanted}`);
  if (typeof value === 'object' && value !== null) {
    return new DataError(path, `expected ${wanted}, found a ${Array.isArray(value) ? 'list' : 'table'}`);
  }
  return new DataError(path, `expected ${wanted}, found ${JSON.stringify(value).slice(0, 40)}`);
}

export function integer(min: number, max: number): Reader<number> {
  return (value, path) => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
    throw mismatch(path, `a whole number from ${min} to ${max}`, value);
  };
}

export function decimal(min: number, max: number): Reader<number> {
  return (value, path) => {
    if (typeof value === 'number' && value >= min && value <= max) return value;
    throw mismatch(path, `a number from ${min} to ${max}`, value);
  };
}

export function text(maxLength: number): Reader<string> {
  return (value, path) => {
    if (typeof value === 'string' && value.length <= maxLength) return value;
    throw mismatch(path, `text of at most ${maxLength} characters`, value);
  };
}

/** Text that is not blank, without the spaces around it. */
export function word(maxLength: number): Reader<string> {
  const read = text(maxLength);
  return (value, path) => {
    const trimmed = read(value, path).trim();
    if (trimmed === '') throw new DataError(path, 'must not be blank');
    return trimmed;
  };
}

export const flag: Reader<boolean> = (value, path) => {
  if (typeof value === 'boolean') return value;
  throw mismatch(path, 'true or false', value);
};

export function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  return (value, path) => {
    const wanted = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
    const choice = choices.find((candidate) => candidate.toLowerCase() === wanted);
    if (choice === undefined) throw mismatch(path, `one of ${choices.join(', ')}`, value);
    return choice;
  };
}

export function optional<T>(read: Reader<T>): Reader<T | undefined> {
  return (value, path) => (value === undefined ? undefined : read(value, path));
}

/** `fallback` is written as it would be in the data. */
export function defaulted<T>(read: Reader<T>, fallback: unknown): Reader<T> {
  return (value, path) => read(value ?? fallback, path);
}

export function nullable<T>(read: Reader<T>): Reader<T | null> {
  return (value, path) => (value === null ? null : read(value, path));
}

/** An absent list is an empty one. */
export function list<T>(read: Reader<T>, maxLength: number): Reader<T[]> {
  return (value = [], path) => {
    if (!Array.isArray(value)) throw mismatch(path, 'a list', value);
    if (value.length > maxLength)
      throw new DataError(path, `has ${value.length} entries; the limit is ${maxLength}`);
    return value.map((entry, index) => read(entry, `${path}[${index}]`));
  };
}

function entriesOf(value: unknown, path: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw mismatch(path, 'a table', value);
  return value as Record<string, unknown>;
}

const child = (path: string, key: string): string => (path === '' ? key : `${path}.${key}`);

/** Ignores keys it does not know, so that a newer peer may add some. */
export function openTable<S extends Shape>(shape: S): Reader<Fields<S>> {
  const readers = Object.entries(shape);
  return (value, path) => {
    const entries = entriesOf(value, path);
    const fields: Record<string, unknown> = {};
    for (const [key, read] of readers) {
      const field = read(entries[key], child(path, key));
      if (field !== undefined) fields[key] = field;
    }
    return fields as Fields<S>;
  };
}

/** Refuses keys it does not know, which in a file are misspellings. */
export function table<S extends Shape>(shape: S): Reader<Fields<S>> {
  const read = openTable(shape);
  return (value, path) => {
    const stray = Object.keys(entriesOf(value, path)).find((key) => !Object.hasOwn(shape, key));
    if (stray === undefined) return read(value, path);
    const known = Object.keys(shape).join(', ');
    throw new DataError(child(path, stray.slice(0, 40)), `is not a known key; the keys here are ${known}`);
  };
}

/** A table whose `type` chooses its other keys. */
export function variant<V extends Record<string, Shape>>(shapes: V, kind = table): Reader<Variant<V>> {
  const readType = oneOf(Object.keys(shapes));
  return (value, path) => {
    const type = readType(entriesOf(value, path).type, child(path, 'type'));
    return kind({ type: readType, ...shapes[type] })(value, path) as Variant<V>;
  };
}

export function readJson<T>(read: Reader<T>, json: string): T {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new DataError('', 'a floor message must be JSON');
  }
  return read(value, '');
}
