import { readFile, stat } from 'node:fs/promises';
import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { reasonOf } from '../../case/toml/values.js';
import { codeOf, messageOf } from '../../common/errors.js';
import { LIMITS } from '../limits.js';
import { SetupError } from '../problems.js';

/** Reads a text file that the owner wrote. */
export async function readOwnersFile(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > LIMITS.textFileBytes) throw new Error('larger than the limit of 4 MiB');
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    const notText = codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new SetupError(`${file}: ${notText ? 'not UTF-8 text; save it as UTF-8' : messageOf(error)}`);
  }
}

export async function readToml(file: string): Promise<unknown> {
  return parseToml(await readOwnersFile(file), file);
}

/** `file` names the text in errors. */
export function parseToml(text: string, file: string): unknown {
  try {
    return withLowerCaseKeys(parse(text), file);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new SetupError(`${file}:${error.line}:${error.column}: ${reasonOf(error, text)}`);
  }
}

function withLowerCaseKeys(value: unknown, file: string): unknown {
  if (Array.isArray(value)) return value.map((item) => withLowerCaseKeys(item, file));
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const entries = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    if (entries.has(key.toLowerCase())) throw new SetupError(`${file}: ${key}: set twice`);
    entries.set(key.toLowerCase(), withLowerCaseKeys(item, file));
  }
  return Object.fromEntries(entries);
}

/** Checks what a file holds, and reports every fault as `file: key: cause`. */
export function check<S extends v.GenericSchema>(schema: S, data: unknown, file: string): v.InferOutput<S> {
  const result = v.safeParse(schema, data, { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new SetupError(result.issues.map((issue) => `${file}: ${keyOf(issue)}: ${issue.message}`).join('\n'));
}

/** Such as `areas[2].name`, counting from 1 as people do. */
function keyOf(issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`,
  );
  return steps.join('').slice(1);
}

/** A table that refuses unknown keys, so a misspelt setting is never silently ignored. */
export function table<E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'never')
      return `unknown key; the keys here are ${Object.keys(entries).join(', ')}`;
    return issue.expected === 'Object' ? 'must be a table' : 'missing';
  });
}

export const list = <S extends v.GenericSchema>(item: S): v.ArraySchema<S, string> =>
  v.array(item, 'must be a list');
export const text = v.pipe(v.string('must be text in quotes'), v.trim());
export const filledText = v.pipe(text, v.nonEmpty('must not be empty'));
export const flag = v.boolean('must be true or false');

export function whole(least: number, most: number): v.GenericSchema<number> {
  const message = (issue: v.BaseIssue<unknown>): string =>
    `must be a whole number from ${least} to ${most}, not ${issue.received}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function oneOf<const T extends readonly string[]>(choices: T): v.GenericSchema<string, T[number]> {
  return v.pipe(text, v.toLowerCase(), v.picklist(choices, `must be one of ${choices.join(', ')}`));
}
