// `npm run package [folder]`: builds one executable for this system, by default into release/.
import { mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { addonsFolder } from '#assize/platform/native/catalogue';
import { installAddons } from '#assize/platform/native/install';
import '../bin/bundle.js';
import { addonFiles, dependencyFiles, ownFiles, root, systemLibraries } from './contents.js';
import { writeExecutable } from './executable.js';
import { writeMacApp } from './mac-app.js';
import { noticesFor } from './notices.js';

await installAddons(addonsFolder());
const libraries = systemLibraries();
const files = new Map([...ownFiles(), ...dependencyFiles(), ...addonFiles(libraries)]);
files.set('THIRD-PARTY.txt', noticesFor(files, libraries));

const { version } = JSON.parse(files.get('package.json'));
const folder = resolve(process.argv[2] ?? join(root, 'release'));
const executable = join(folder, process.platform === 'win32' ? 'assize.exe' : 'assize');
mkdirSync(folder, { recursive: true });
await writeExecutable(executable, files, version);
if (process.platform === 'darwin') await writeMacApp(join(folder, 'Assize.app'), executable, version);
console.log(
  `Wrote ${executable} (${Math.round(statSync(executable).size / 2 ** 20)} MiB, ${files.size} files)`,
);
