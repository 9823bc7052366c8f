/** The valibot schemas that room files and floor messages are made of, with wording that says what to mend. */
import * as v from 'valibot';

export class DataError extends Error {
  constructor(path: string, problem: string) {
    super(path === '' ? problem : `${path}: ${problem}`);
    this.name = 'DataError';
  }
}

type Schema<T> = v.GenericSchema<unknown, T>;
type Table<E extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<E, undefined>>;
export type Variant<V extends Record<string, v.ObjectEntries>> = {
  [K in keyof V]: { type: K } & Table<V[K]>;
}[keyof V];

const expected =
  (wanted: string) =>
  ({ input }: { input: unknown }): string => {
    if (input === undefined) return `is missing; expected ${wanted}`;
    if (typeof input !== 'object' || input === null)
      return `expected ${wanted}, found ${JSON.stringify(input).slice(0, 40)}`;
    return `expected ${wanted}, found a ${Array.isArray(input) ? 'list' : 'table'}`;
  };

export function integer(min: number, max: number): Schema<number> {
  const fits = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  // One step rather than a pipe of four, since a busy room sends thousands of numbers a tick.
  return v.custom<number>(fits, expected(`a whole number from ${min} to ${max}`));
}

export function decimal(min: number, max: number): Schema<number> {
  const message = expected(`a number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function text(maxLength: number): Schema<string> {
  const message = expected(`text of at most ${maxLength} characters`);
  return v.pipe(v.string(message), v.maxLength(maxLength, message));
}

/** Text that is not blank, without the spaces around it. */
export const word = (maxLength: number): Schema<string> =>
  v.pipe(text(maxLength), v.trim(), v.nonEmpty('must not be blank'));

export const flag = v.boolean(expected('true or false'));

/** Forgives letter case and stray spaces. */
export function oneOf<const T extends string>(choices: readonly T[]): Schema<T> {
  const message = expected(`one of ${choices.join(', ')}`);
  const spellings = new Map(choices.map((choice) => [choice.toLowerCase(), choice]));
  return v.pipe(
    v.string(message),
    v.transform((given) => spellings.get(given.trim().toLowerCase()) ?? given),
    v.picklist(choices, message),
  );
}

/** An absent list is an empty one. One that is too long is refused before any entry is read. */
export function list<T>(entry: Schema<T>, maxLength: number): Schema<T[]> {
  const entries = v.pipe(
    v.custom<unknown[]>(Array.isArray, expected('a list')),
    v.maxLength(maxLength, ({ received }) => `has ${received} entries; the limit is ${maxLength}`),
    v.array(entry),
  );
  return v.optional(entries, []);
}

/** valibot would take a list for an object. */
const anyTable = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  expected('a table'),
);

/** A missing key is described by its own schema, which knows what belongs there. */
function fields<E extends v.ObjectEntries>(entries: E): v.GenericSchema<Record<string, unknown>, Table<E>> {
  return v.object(entries, ({ path }) => {
    const entry = entries[String(path?.[0].key)] ?? anyTable;
    return v.safeParse(entry, undefined).issues?.[0].message ?? 'is missing';
  });
}

/** Ignores keys it does not know, so that a newer peer may add some. */
export const openTable = <E extends v.ObjectEntries>(entries: E): Schema<Table<E>> =>
  v.pipe(anyTable, fields(entries));

/** Refuses keys it does not know. In a file they are misspellings, so they are named before what is missing. */
export function table<E extends v.ObjectEntries>(entries: E): Schema<Table<E>> {
  const knownKeys = v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const stray = Object.keys(dataset.value).find((key) => !Object.hasOwn(entries, key));
    if (stray === undefined) return;
    addIssue({
      message: `is not a known key; the keys here are ${Object.keys(entries).join(', ')}`,
      path: [{ type: 'unknown', origin: 'key', input: dataset.value, key: stray.slice(0, 40), value: stray }],
    });
  });
  return v.pipe(anyTable, knownKeys, fields(entries));
}

/** A table whose `type` chooses its other keys. Unlike `v.variant`, it reads `type` as `oneOf` does. */
export function variant<V extends Record<string, v.ObjectEntries>>(
  shapes: V,
  kind = table,
): Schema<Variant<V>> {
  const type = oneOf(Object.keys(shapes));
  const tagged = openTable({ type });
  const options = new Map(Object.entries(shapes).map(([name, shape]) => [name, kind({ type, ...shape })]));
  return v.lazy((input) => {
    const tag = v.safeParse(tagged, input);
    return (tag.success ? options.get(tag.output.type) : undefined) ?? tagged;
  }) as Schema<Variant<V>>;
}

/** Throws the first fault as a `DataError`. */
export function read<T>(schema: Schema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  throw new DataError(steps.join('').slice(1), message);
}

export function readJson<T>(schema: Schema<T>, json: string): T {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new DataError('', 'a floor message must be JSON');
  }
  return read(schema, data);
}
