import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';

const SOURCES = join(import.meta.dirname, '../../src');
const MARKERS = new Set(['t', 'msg']);

/** The literals an argument can come to: itself, or either side of a condition. */
function literalsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  return [];
}

/** Every literal that a piece of TypeScript passes to `t` or `msg`. */
export function stringsIn(source) {
  const found = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && MARKERS.has(node.expression.text)) {
      found.push(...literalsOf(node.arguments[0]));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest));
  return found;
}

/** The interface's English, each string with the first file it stands in. */
export async function interfaceStrings() {
  const strings = new Map();
  const files = await readdir(SOURCES, { recursive: true });
  for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
    const source = await readFile(join(SOURCES, file), 'utf8');
    if (!source.includes('/i18n.js')) continue;
    for (const text of stringsIn(source)) if (!strings.has(text)) strings.set(text, file);
  }
  return strings;
}
