// What the executable carries. Each function gives [path inside it, bytes] pairs.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SDL, addonsFolder, binaryIn } from '#assize/platform/native/catalogue';
import { npmCommand } from '#assize/platform/programs';
import { withInheritedSearchPath } from './elf.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

const NOT_RUN = /\.(map|[cm]?ts|h|cc)$/;
/** SDL, and those of its libraries that a desktop may lack. Display and sound libraries must be the desktop's own. */
const CARRIED_LIBRARY = /^lib(SDL2|samplerate|decor|Xss)\b/;

function filesIn(folder, inside) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => !NOT_RUN.test(name) && statSync(join(folder, name)).isFile())
    .map((name) => [`${inside}/${name.replaceAll(sep, '/')}`, readFileSync(join(folder, name))]);
}

/** The same files as the npm package, less the source. */
export function ownFiles() {
  const pack = npmCommand('pack', '--dry-run', '--json', '--ignore-scripts');
  const listing = execFileSync(...pack, { cwd: root, maxBuffer: Infinity });
  const [{ files }] = JSON.parse(listing);
  return [
    ...files
      .filter(({ path }) => !path.startsWith('src/'))
      .map(({ path }) => [path, readFileSync(join(root, path))]),
    ...['start.cjs', 'windows-console.cjs'].map((name) => [
      name,
      readFileSync(join(root, 'packaging', name)),
    ]),
  ];
}

/** Packages for other systems are in the lock file but not on disk. */
export function dependencyFiles() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(
      ([path, { dev, devOptional }]) => path !== '' && !dev && !devOptional && existsSync(join(root, path)),
    )
    .flatMap(([path]) => filesIn(join(root, path), path));
}

/** Paths of the system's libraries to carry. There are none when the SDL addon came prebuilt, with its own SDL. */
export function systemLibraries() {
  if (process.platform !== 'linux') return [];
  const listing = execFileSync('ldd', [binaryIn(addonsFolder(), SDL)], { encoding: 'utf8' });
  return [...listing.matchAll(/=> (\/.*) \(0x/g)]
    .map(([, path]) => path)
    .filter((path) => CARRIED_LIBRARY.test(basename(path)) && !path.startsWith(addonsFolder()));
}

export function addonFiles(libraries) {
  const files = filesIn(addonsFolder(), 'addons');
  if (libraries.length === 0) return files;
  const beside = (name) => `addons/node_modules/${SDL.name}/dist/${name}`;
  return [
    ...files.map(([path, bytes]) => [
      path,
      path === beside(SDL.binary) ? withInheritedSearchPath(bytes) : bytes,
    ]),
    ...libraries.map((path) => [beside(basename(path)), readFileSync(path)]),
  ];
}
