// Fails if sibling folders of src/ import each other in a circle, at any depth. Type imports count.
import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

const root = join(import.meta.dirname, '../src');

/** For each folder, the siblings that it imports, each with one import as evidence. */
const edges = new Map();

function note(file, imported) {
  const [from, to] = [file, imported].map((path) => path.split('/').slice(0, -1));
  const fork = from.findIndex((name, depth) => name !== to[depth]);
  if (fork < 0 || fork >= to.length) return;
  const [folder, sibling] = [from, to].map((names) => names.slice(0, fork + 1).join('/'));
  edges.set(folder, (edges.get(folder) ?? new Map()).set(sibling, `${file} imports ${imported}`));
}

for (const name of readdirSync(root, { recursive: true }).filter((it) => it.endsWith('.ts'))) {
  const file = name.replaceAll('\\', '/');
  for (const { fileName } of ts.preProcessFile(readFileSync(join(root, name), 'utf8')).importedFiles) {
    if (fileName.startsWith('.')) note(file, posix.join(posix.dirname(file), fileName));
  }
}

const cleared = new Set();

function walk(path) {
  const folder = path.at(-1);
  if (cleared.has(folder)) return;
  for (const sibling of edges.get(folder)?.keys() ?? []) {
    if (!path.includes(sibling)) {
      walk([...path, sibling]);
      continue;
    }
    const circle = [...path.slice(path.indexOf(sibling)), sibling];
    console.error(`Folders import each other in a circle: ${circle.join(' -> ')}`);
    circle.slice(1).forEach((to, at) => console.error(`  ${edges.get(circle[at]).get(to)}`));
    process.exitCode = 1;
  }
  cleared.add(folder);
}

for (const folder of edges.keys()) walk([folder]);
