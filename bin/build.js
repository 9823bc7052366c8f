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
const filesIn = (folder, ending) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending)) : [];

async function compile(name) {
  const source = join(root, 'src', name);
  const output = join(root, 'dist', name.replace(/\.ts$/, '.js'));
  if (modified(output) > modified(source)) return;
  const { transform } = await import('esbuild');
  try {
    const { code } = await transform(readFileSync(source), {
      loader: 'ts',
      target: 'node20',
      sourcefile: source,
    });
    mkdirSync(dirname(output), { recursive: true });
    // Another launch may be loading this very file.
    writeFileSync(`${output}.${process.pid}`, code);
    renameSync(`${output}.${process.pid}`, output);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}

const sources = filesIn(join(root, 'src'), '.ts').filter((name) => !name.endsWith('.d.ts'));
await Promise.all(sources.map(compile));

for (const name of filesIn(join(root, 'dist'), '.js')) {
  if (!existsSync(join(root, 'src', name.replace(/\.js$/, '.ts')))) {
    rmSync(join(root, 'dist', name), { force: true });
  }
}

for (const { file, from } of JSON.parse(readFileSync(join(root, 'fonts/faces.json'), 'utf8'))) {
  const face = join(root, 'fonts', file);
  if (!existsSync(face)) copyFileSync(join(root, 'node_modules', from), face);
}
