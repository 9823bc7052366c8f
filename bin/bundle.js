// Joins the modules of dist/ into one file, which Node loads several times faster. The build deletes it when stale.
import { hash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const dist = fileURLToPath(new URL('../dist', import.meta.url));
const output = join(dist, 'bundle.cjs');

/** An import of a package or of Node's own, as the build writes it. */
const OUTSIDE_IMPORT = /^import ([^;"]+) from "([^."][^"]*)";$/gm;
const OUTSIDE_IMPORT_CALL = /(?<![\w#.])import\((?!\s*"\.)/g;

/** `a, { b as c }` is `{ default: a, b: c }`, and `* as a` is `a`. */
function patternFor(clause) {
  if (clause.startsWith('* as ')) return clause.slice('* as '.length);
  const names = clause.replace(/^\w+/, 'default: $&').replace(/[{}]/g, '');
  return `{ ${names.replaceAll(' as ', ': ')} }`;
}

/**
 * Each module runs when it is first imported, as it would alone, and still finds files from its own place.
 * Its packages must wait with it, whereas an import statement would be lifted to the top of the bundle.
 */
function asIfAlone({ path }) {
  const place = JSON.stringify(`./${relative(dist, path).replaceAll(sep, '/')}`);
  const contents = readFileSync(path, 'utf8')
    .replaceAll('import.meta.url', `new URL(${place}, bundleUrl).href`)
    .replace(OUTSIDE_IMPORT_CALL, 'importOutside(')
    .replace(OUTSIDE_IMPORT, (_, clause, name) => {
      // Requiring is much the quicker, and gives the same names, but for a default.
      const load = /^[{*]/.test(clause) ? 'requireOutside' : 'await importOutside';
      return `const ${patternFor(clause)} = ${load}("${name}");`;
    });
  return { contents };
}

const { outputFiles } = await build({
  absWorkingDir: dist,
  entryPoints: ['cli/main.js'],
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  packages: 'external',
  // A plain script, since Node 20 can keep no module's parse. bin/launch.js calls it.
  banner: { js: '(async function (bundleUrl, requireOutside, importOutside) { "use strict";' },
  footer: { js: '})' },
  plugins: [{ name: 'as-if-alone', setup: ({ onLoad }) => onLoad({ filter: /\.js$/ }, asIfAlone) }],
  write: false,
});
// One character past Latin-1, as in a pattern, would make V8 keep all of the source at two bytes each.
const text = outputFiles[0].text.replace(
  /[\u0100-\uffff]/g,
  (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
// Another launch may be loading this very file.
writeFileSync(`${output}.${process.pid}`, `// ${hash('sha1', text)}\n${text}`);
renameSync(`${output}.${process.pid}`, output);
