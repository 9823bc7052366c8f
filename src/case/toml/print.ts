import { type Entry, hasComments, type List, type Node, type Table } from './tree.js';

const INDENT = '  ';

/** Edits leave most nodes as they were, so each table is printed once for as long as it stays where it is. */
const printed = new WeakMap<Table, { readonly place: string; readonly text: string }>();

function remembered(table: Table, place: string, print: () => string): string {
  const known = printed.get(table);
  if (known?.place === place) return known.text;
  const text = print();
  printed.set(table, { place, text });
  return text;
}

function escaped(line: string): string {
  return JSON.stringify(line.toWellFormed()).slice(1, -1).replaceAll('\x7f', '\\u007f');
}

export function quoted(text: string): string {
  return text.includes('\n') ? `"""\n${text.split('\n').map(escaped).join('\n')}"""` : `"${escaped(text)}"`;
}

function remarkLines(lines: readonly string[], indent: string): string {
  return lines.map((line) => (line === '' ? '\n' : `${indent}${line}\n`)).join('');
}

/** An inline table fills one line, so the comments inside it go above it. */
function commentsInside(node: Node): string[] {
  if (node.kind !== 'table') return [];
  const inner = node.entries.flatMap(({ node }) => [...node.before, ...commentsInside(node), node.after]);
  return [...inner, ...node.closing].filter((line) => line !== '');
}

function row(node: Node, indent: string, content: string): string {
  const above = remarkLines([...node.before, ...commentsInside(node)], indent);
  return `${above}${indent}${content}${node.after && ` ${node.after}`}\n`;
}

function inlineList({ style, items, closing }: List, indent: string): string {
  const plain = closing.length === 0 && items.every((item) => item.kind !== 'table' && !hasComments(item));
  if (plain && (style === 'row' || items.length === 0))
    return `[${items.map((item) => inline(item, indent)).join(', ')}]`;
  const deeper = indent + INDENT;
  const rows = items.map((item) => {
    const print = (): string => row(item, deeper, `${inline(item, deeper)},`);
    return item.kind === 'table' ? remembered(item, deeper, print) : print();
  });
  return `[\n${rows.join('')}${remarkLines(closing, deeper)}${indent}]`;
}

function inline(node: Node, indent: string): string {
  if (node.kind === 'scalar') return node.written;
  if (node.kind === 'list') return inlineList(node, indent);
  const pairs = node.entries.map(({ written, node }) => `${written} = ${inline(node, indent)}`);
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

/** The tables of an entry that are printed under headers of their own. */
function sectionsOf({ node }: Entry): readonly Table[] {
  if (node.kind === 'table') return node.style === 'inline' ? [] : [node];
  if (node.kind !== 'list' || node.style !== 'headers') return [];
  return node.items.every((item) => item.kind === 'table') ? node.items : [];
}

function section(table: Table, path: string, header: string): string {
  return remembered(table, header, () => {
    if (table.style === 'implied') return body(table, `${path}.`);
    const above = remarkLines(table.style === 'inline' ? ['', ...table.before] : table.before, '');
    return `${above}${header}${table.after && ` ${table.after}`}\n${body(table, `${path}.`)}`;
  });
}

function body({ entries, closing }: Table, prefix: string): string {
  let keys = '';
  let sections = '';
  for (const entry of entries) {
    const { written, node } = entry;
    const path = prefix + written;
    const tables = sectionsOf(entry);
    if (tables.length === 0) keys += row(node, '', `${written} = ${inline(node, '')}`);
    for (const table of tables)
      sections += section(table, path, node === table ? `[${path}]` : `[[${path}]]`);
  }
  return keys + sections + remarkLines(closing, '');
}

export function printToml(root: Table): string {
  return (remarkLines(root.before, '') + body(root, '')).replace(/^\n+/, '');
}
