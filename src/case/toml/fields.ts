/** Kinds of value, each able to read itself from a node and to write itself back. */
import { quoted } from './print.js';
import { FileFault, type List, NO_REMARKS, type Node, type Scalar } from './tree.js';

export interface UnknownKey {
  readonly line: number;
  readonly key: string;
}

/** What one reading of a file gathers. */
export interface Reading {
  readonly unknown: UnknownKey[];
  /** How often each id has been given. */
  readonly ids: Map<string, number>;
}

export interface Field<T> {
  /** `key` is for the words of a fault. */
  read(node: Node, key: string, reading: Reading): T;
  /** `old` is the node that the value replaces. */
  write(value: T, old: Node | undefined): Node;
}

export function fault(node: Node, key: string, cause: string): never {
  throw new FileFault(node.line, `${key}: ${cause}`);
}

/** The place and comments of the node that is being replaced. */
export function placeOf(old: Node | undefined): Pick<Node, 'line' | 'before' | 'after'> {
  return old ? { line: old.line, before: old.before, after: old.after } : { ...NO_REMARKS, line: 0 };
}

export function scalarNode(value: string | number | boolean, old?: Node): Scalar {
  const written = typeof value === 'string' ? quoted(value) : String(value);
  return { ...placeOf(old), kind: 'scalar', value, written };
}

/** `decode` gives undefined for a value that it does not take. An unchanged value keeps its spelling. */
export function scalar<T>(
  wanted: string,
  decode: (value: unknown) => T | undefined,
  encode: (value: NonNullable<T>) => string | number | boolean,
): Field<T> {
  return {
    read: (node, key) =>
      (node.kind === 'scalar' ? decode(node.value) : undefined) ?? fault(node, key, `must be ${wanted}`),
    write: (value, old) =>
      old?.kind === 'scalar' && decode(old.value) === value
        ? old
        : scalarNode(encode(value as NonNullable<T>), old),
  };
}

export const text = scalar(
  'text in quotes',
  (value) => (typeof value === 'string' ? value.trim() : undefined),
  String,
);

export const flag = scalar(
  'true or false',
  (value) => (typeof value === 'boolean' ? value : undefined),
  Boolean,
);

export function whole(least: number, most: number): Field<number> {
  return scalar(
    `a whole number from ${least} to ${most}`,
    (value) =>
      typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
        ? value
        : undefined,
    (value) => Math.min(most, Math.max(least, Math.round(value))),
  );
}

const letters = (word: string): string => word.toLowerCase().replace(/[\s_!-]/g, '');

/** So that `Hold it!` is `holdit`. */
export function choiceAmong<T extends string>(choices: readonly T[], value: unknown): T | undefined {
  return typeof value === 'string' ? choices.find((choice) => letters(choice) === letters(value)) : undefined;
}

/** '' is none of them. */
export function oneOf<const T extends string>(choices: readonly T[]): Field<T | ''> {
  return scalar(
    `one of ${choices.join(', ')}`,
    (value) => choiceAmong<T | ''>(['', ...choices], value),
    String,
  );
}

export function list<T>(item: Field<T>, style: List['style']): Field<readonly T[]> {
  return {
    read: (node, key, reading) =>
      node.kind === 'list'
        ? node.items.map((inner) => item.read(inner, key, reading))
        : fault(node, key, 'must be a list'),
    write(values, old) {
      const before = old?.kind === 'list' ? old : undefined;
      const spare = before?.items.filter((node) => node.kind === 'scalar') ?? [];
      const items = values.map((value) => {
        const same = spare.findIndex((node) => node.value === value);
        return item.write(value, same < 0 ? undefined : spare.splice(same, 1)[0]);
      });
      return { kind: 'list', style, closing: [], ...placeOf(old), ...before, items };
    },
  };
}

const texts = list(text, 'row');

/** A list of names, or one name by itself. */
export const names: Field<readonly string[]> = {
  read: (node, key, reading) =>
    node.kind === 'list' ? texts.read(node, key, reading) : [text.read(node, key, reading)].filter(Boolean),
  write: (values, old) =>
    old?.kind === 'scalar' && values.length === 1
      ? text.write(values[0] ?? '', old)
      : texts.write(values, old),
};

function plain(node: Node): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map(plain);
  return Object.fromEntries(node.entries.map((entry) => [entry.key, plain(entry.node)]));
}

/** Read as plain data for someone else to check, and written back as it stood. */
export const untouched: Field<unknown> = {
  read: plain,
  write: (_, old) => old ?? texts.write([], undefined),
};
