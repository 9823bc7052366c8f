// Brings dist/ and the font faces up to date. Only what changed is redone, so it runs before every launch.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Node's own recursive listing takes several times as long. */
function filesIn(folder, within = '') {
  return readdirSync(folder + within, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(folder, `${within}/${entry.name}`) : `${within}/${entry.name}`,
  );
}

const [src, dist] = [join(root, 'src'), join(root, 'dist')];
const bundle = join(dist, 'bundle.cjs');
const dropBundle = () => rmSync(bundle, { force: true });

async function compile(name) {
  const [source, output] = [`${src}${name}.ts`, `${dist}${name}.js`];
  const { transform } = await import('esbuild');
  try {
    const { code } = await transform(readFileSync(source), {
      loader: 'ts',
      target: 'node20',
      sourcefile: source,
    });
    dropBundle();
    mkdirSync(dirname(output), { recursive: true });
    // Another launch may be loading this very file.
    writeFileSync(`${output}.${process.pid}`, code);
    renameSync(`${output}.${process.pid}`, output);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}

const namesIn = (folder, ending) =>
  filesIn(folder).flatMap((name) => (name.endsWith(ending) ? name.slice(0, -ending.length) : []));

mkdirSync(dist, { recursive: true });
const sources = namesIn(src, '.ts').filter((name) => !name.endsWith('.d'));
await Promise.all(
  sources.filter((name) => modified(`${dist}${name}.js`) <= modified(`${src}${name}.ts`)).map(compile),
);

const wanted = new Set(sources);
for (const name of namesIn(dist, '.js').filter((name) => !wanted.has(name))) {
  dropBundle();
  rmSync(`${dist}${name}.js`, { force: true });
}
if (modified(join(root, 'bin/bundle.js')) > modified(bundle)) dropBundle();

for (const { file, from } of JSON.parse(readFileSync(join(root, 'fonts/faces.json'), 'utf8'))) {
  const face = join(root, 'fonts', file);
  if (!existsSync(face)) copyFileSync(join(root, 'node_modules', from), face);
}
