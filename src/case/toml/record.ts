import { fault, type Field, placeOf, type Reading } from './fields.js';
import { type Entry, hasComments, type Node, type Table } from './tree.js';

/** A value that was read from a table, or copied from one that was. */
export interface Sourced {
  /** The table as it was read. It carries the comments and unknown keys through every edit. */
  readonly source?: Node;
}

export type Fields<T> = { readonly [K in Exclude<keyof T, 'id' | 'source'>]: Field<T[K]> };

export interface RecordSpec<T> {
  /** In the order that new keys are written. `withEmote` is `with_emote` in the file. */
  readonly fields: Fields<T>;
  /** What a missing key means. */
  readonly blank: T;
  /** Other spellings of keys, to the field that each stands for. */
  readonly aliases?: Readonly<Record<string, keyof Fields<T>>>;
  /** The text that its id is made from, if it has one. */
  readonly identity?: (value: T) => string;
  readonly style: 'inline' | 'header';
}

/** The same words get the same id at each reading, whatever has changed around them. */
function idFor(identity: string, { ids }: Reading): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < identity.length; at++) hash = Math.imul(hash ^ identity.charCodeAt(at), 0x01000193);
  const id = (hash >>> 0).toString(36);
  const count = ids.get(id) ?? 0;
  ids.set(id, count + 1);
  return count === 0 ? id : `${id}-${count}`;
}

const keyOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const isDefault = (value: unknown, blank: unknown): boolean =>
  value === blank || (Array.isArray(value) && Array.isArray(blank) && value.length === 0);

/** A table as an immutable object. Keys match in any letter case, and those it does not know are kept. */
export function record<T extends Sourced>({
  fields,
  blank,
  aliases,
  identity,
  style,
}: RecordSpec<T>): Field<T> {
  type Name = keyof Fields<T> & string;
  const names = Object.keys(fields) as Name[];
  const byKey = new Map([
    ...names.map((name) => [keyOf(name), name] as const),
    ...(Object.entries(aliases ?? {}) as [string, Name][]),
  ]);
  /** Only what an edit has replaced is written anew. */
  const written = new WeakMap<T, Table>();

  function entriesOf(value: T, old: Table | undefined): Pick<Table, 'entries' | 'closing'> {
    const entries: Entry[] = [];
    const missing = new Set(names.filter((name) => !isDefault(value[name], blank[name])));
    const closing = [...(old?.closing ?? [])];
    for (const entry of old?.entries ?? []) {
      const name = byKey.get(entry.key.toLowerCase());
      const { before, after } = entry.node;
      if (name === undefined) {
        entries.push(entry);
        continue;
      }
      // A key that an edit has put back to its default goes, unless there is a comment on it.
      const node = value[name] === null ? undefined : fields[name].write(value[name], entry.node);
      if (node && (missing.delete(name) || node === entry.node || holdsComments(node)))
        entries.push({ ...entry, node });
      else closing.push(...[...before, after].filter((line) => line !== ''));
    }
    for (const name of missing) {
      const key = keyOf(name);
      const later = entries.findIndex(
        (entry) => names.indexOf(byKey.get(entry.key) ?? name) > names.indexOf(name),
      );
      const entry = { key, written: key, node: fields[name].write(value[name], undefined) };
      entries.splice(later < 0 ? entries.length : later, 0, entry);
    }
    return { entries, closing };
  }

  return {
    read(node, key, reading) {
      if (node.kind !== 'table') return fault(node, key, 'must be a table, such as { name = "…" }');
      const read: Partial<T> = {};
      for (const entry of node.entries) {
        const name = byKey.get(entry.key.toLowerCase());
        if (name === undefined) reading.unknown.push({ line: entry.node.line, key: entry.key });
        else if (name in read) fault(entry.node, entry.key, 'set twice');
        else if (/^[\w-]+\s*\./.test(entry.written))
          fault(entry.node, entry.written, 'has a dot in its name');
        else read[name] = fields[name].read(entry.node, entry.key, reading);
      }
      const value = { ...blank, ...read, source: node };
      if (identity) Object.assign(value, { id: idFor(identity(value), reading) });
      written.set(value, node);
      return value;
    },
    write(value) {
      const known = written.get(value);
      if (known) return known;
      const { source } = value;
      const old = source?.kind === 'table' ? source : undefined;
      const table: Table = {
        kind: 'table',
        ...placeOf(source),
        ...(!source && style === 'header' && { before: [''] }),
        style: old?.style ?? style,
        ...entriesOf(value, old),
      };
      written.set(value, table);
      return table;
    },
  };
}

function holdsComments(node: Node): boolean {
  return hasComments(node) || (node.kind !== 'scalar' && node.closing.length > 0);
}
