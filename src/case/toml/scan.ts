/** Finds the layout of a TOML file. The library has judged it and read its values, but keeps no comments or lines. */
import type { Entry, List, Node, Table } from './tree.js';
import { parseValues } from './values.js';

const STRING = /"""(?:[^\\"]|\\[^]|"(?!""))*"{3,5}|'''[^]*?'{3,5}|"(?:[^\\"]|\\.)*"|'[^']*'/y;
const OTHER_VALUE = /[^,\]}#\n]*[^\s,\]}#]/y;
const KEY = /[\w-]+|"(?:[^\\"]|\\.)*"|'[^']*'/y;
const DOT = /[ \t]*\.[ \t]*/y;
const EQUALS = /[ \t]*=[ \t]*/y;
const SPACES = /[ \t]*/y;
const COMMA = /[ \t]*,/y;
const COMMENT = /#[^\n]*/y;
const HEADER_START = /\[\[?[ \t]*/y;
const HEADER_END = /[ \t]*\]\]?/y;

type Values = Record<string, unknown>;
type Key = Omit<Entry, 'node'>;

/** A table that later headers may still add to. */
interface OpenTable {
  readonly table: { -readonly [K in keyof Table]: Table[K] } & { entries: Entry[] };
  readonly values: Values;
  readonly inner: Map<string, OpenTable>;
  readonly lists: Map<string, Node[]>;
}

const BARE = { before: [], after: '', closing: [] };

function openTable(values: unknown, line: number): OpenTable {
  const table = { ...BARE, kind: 'table' as const, style: 'implied' as const, line, entries: [] };
  return { table, values: values as Values, inner: new Map(), lists: new Map() };
}

function enter(parent: OpenTable, name: Key, line: number): OpenTable {
  let open = parent.inner.get(name.key);
  if (!open) {
    open = openTable(parent.values[name.key], line);
    parent.inner.set(name.key, open);
    parent.table.entries.push({ ...name, node: open.table });
  }
  return open;
}

function append(parent: OpenTable, name: Key, line: number): OpenTable {
  let items = parent.lists.get(name.key);
  if (!items) {
    items = [];
    parent.lists.set(name.key, items);
    parent.table.entries.push({ ...name, node: { ...BARE, kind: 'list', style: 'headers', line, items } });
  }
  const open = openTable((parent.values[name.key] as unknown[])[items.length], line);
  items.push(open.table);
  parent.inner.set(name.key, open);
  return open;
}

class Scanner {
  #at = 0;
  #line = 1;

  constructor(private readonly text: string) {}

  document(values: Values): Table {
    const root = openTable(values, 1);
    let current = root;
    let before = this.#remarks();
    // What a blank line parts from the first key is about the whole file, and stays on top.
    root.table.before = before.splice(0, before.lastIndexOf('') + 1);
    for (; this.#at < this.text.length; before = this.#remarks()) {
      if (this.text[this.#at] === '[') current = this.#header(root, before);
      else current.table.entries.push(this.#entry(current.values, before));
    }
    root.table.closing = before;
    return root.table;
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const taken = pattern.exec(this.text)?.[0] ?? '';
    this.#at += taken.length;
    return taken;
  }

  #newline(): boolean {
    if (this.text[this.#at] !== '\n') return false;
    this.#at++;
    this.#line++;
    return true;
  }

  /** Passes comments, blank lines and commas, up to whatever comes next. */
  #remarks(): string[] {
    const lines: string[] = [];
    for (let blank = this.#at === 0 || this.text[this.#at - 1] === '\n'; ; blank = true) {
      if (this.#take(COMMA)) blank = false;
      this.#take(SPACES);
      const comment = this.#take(COMMENT).trimEnd();
      const ended = this.#newline();
      if (comment || (ended && blank)) lines.push(comment);
      if (!ended) return lines;
    }
  }

  #after(): string {
    this.#take(COMMA);
    this.#take(SPACES);
    return this.#take(COMMENT).trimEnd();
  }

  #key(): Key {
    const written = this.#take(KEY);
    return { written, key: /^["']/.test(written) ? String(parseValues(`key=${written}`).key) : written };
  }

  #header(root: OpenTable, before: string[]): OpenTable {
    const line = this.#line;
    const inList = this.#take(HEADER_START).startsWith('[[');
    let parent = root;
    let name = this.#key();
    for (; this.#take(DOT); name = this.#key()) parent = enter(parent, name, line);
    this.#take(HEADER_END);
    const open = (inList ? append : enter)(parent, name, line);
    Object.assign(open.table, { style: 'header', line, before, after: this.#after() });
    return open;
  }

  #entry(values: Values, before: string[]): Entry {
    const start = this.#at;
    const { key } = this.#key();
    let value = values[key];
    while (this.#take(DOT)) value = (value as Values)[this.#key().key];
    const written = this.text.slice(start, this.#at);
    this.#take(EQUALS);
    return { key, written, node: this.#value(value, before) };
  }

  #value(value: unknown, before: string[]): Node {
    const line = this.#line;
    const opener = this.text[this.#at];
    if (opener === '[') {
      const { parts: items, closing } = this.#bracketed(']', (above, index) =>
        this.#value((value as unknown[])[index], above),
      );
      const style: List['style'] = this.#line === line ? 'row' : 'column';
      return { kind: 'list', style, items, closing, line, before, after: this.#after() };
    }
    if (opener === '{') {
      const { parts: entries, closing } = this.#bracketed('}', (above) =>
        this.#entry(value as Values, above),
      );
      return { kind: 'table', style: 'inline', entries, closing, line, before, after: this.#after() };
    }
    const written = this.#take(STRING) || this.#take(OTHER_VALUE);
    if (written.includes('\n')) this.#line += written.split('\n').length - 1;
    return { kind: 'scalar', value, written, line, before, after: this.#after() };
  }

  #bracketed<T>(
    closer: string,
    read: (before: string[], index: number) => T,
  ): { parts: T[]; closing: string[] } {
    this.#at++;
    const parts: T[] = [];
    let before = this.#remarks();
    for (; this.text[this.#at] !== closer; before = this.#remarks()) parts.push(read(before, parts.length));
    this.#at++;
    return { parts, closing: before };
  }
}

/** Throws a `FileFault` for text that is not TOML. */
export function scanToml(text: string): Table {
  const plain = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return new Scanner(plain).document(parseValues(plain));
}
