// Gathers the licence notices of everything that the executable carries.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { basename, dirname, join, posix } from 'node:path';

const PACKAGE_MANIFEST = /node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** Where Node's installers put it, from the folder of the program. */
const NODE_LICENCES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];

const section = (title, text) => `${'='.repeat(100)}\n${title}\n\n${String(text).trimEnd()}\n`;

function nodeNotice() {
  const path = NODE_LICENCES.map((name) => join(dirname(realpathSync(process.execPath)), name)).find(
    existsSync,
  );
  if (!path)
    throw new Error(`The LICENSE of ${process.execPath} is not beside it. Use an official build of Node.`);
  return section(`Node.js ${process.version}`, readFileSync(path));
}

function packageNotice(folder, files) {
  const { name, version, license, author, repository } = JSON.parse(files.get(`${folder}/package.json`));
  // sharp's binary packages list the libraries inside them in their README.
  const isNotice = (file) =>
    LICENCE_FILE.test(file) || (name.startsWith('@img/sharp-') && file === 'README.md');
  const texts = [...files.keys()]
    .filter((path) => posix.dirname(path) === folder && isNotice(posix.basename(path)))
    .map((path) => files.get(path));
  if (texts.length === 0 && name.startsWith('@kmamal/')) {
    throw new Error(`${name} has lost its licence. Delete the addons' folder that "assize doctor" names.`);
  }
  const credit = [author?.name ?? author, repository?.url ?? repository].filter(Boolean).join('\n');
  return section(`${name} ${version} (${license})`, texts.join('\n') || credit);
}

function libraryNotice(path) {
  const name = basename(path);
  const { stdout } = spawnSync('dpkg-query', ['--search', `*/${name}`], { encoding: 'utf8' });
  const copyright = `/usr/share/doc/${stdout?.split(':')[0]}/copyright`;
  if (existsSync(copyright)) return [section(name, readFileSync(copyright))];
  if (name.startsWith('libSDL2')) return [];
  throw new Error(
    `No licence notice was found for ${path}. Build on Debian or Ubuntu, or with the prebuilt addons.`,
  );
}

/** `files` maps paths inside the executable to their bytes; `libraries` are the system's, by their own paths. */
export function noticesFor(files, libraries) {
  const packages = [...files.keys()].filter((path) => PACKAGE_MANIFEST.test(path)).map(posix.dirname);
  return [
    nodeNotice(),
    section('Native libraries', readFileSync(new URL('native-libraries.txt', import.meta.url))),
    ...libraries.flatMap(libraryNotice),
    ...packages.map((folder) => packageNotice(folder, files)),
  ].join('\n');
}
