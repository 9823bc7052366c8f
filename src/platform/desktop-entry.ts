import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isOnPath, run } from './programs.js';

const DEMO_TYPE = 'application/x-attorney-online-demo';
const ICON = new URL('../../native-assets/icon.svg', import.meta.url);
const FILES = {
  entry: 'applications/assize.desktop',
  icon: 'icons/hicolor/scalable/apps/assize.svg',
  type: 'mime/packages/assize.xml',
};
const CLASSES = 'HKCU\\Software\\Classes';
const WINDOWS_TYPE = 'Assize.Demo';
const ON_MACOS = 'On macOS, move the Assize.app that "npm run package" builds into Applications.';

const TYPE_DEFINITION = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${DEMO_TYPE}">
    <comment>Attorney Online demo</comment>
    <icon name="assize"/>
    <glob pattern="*.demo"/>
  </mime-type>
</mime-info>
`;

/** Escaped twice, as the format asks: once as an argument, then as a value. */
const quoted = (word: string): string =>
  `"${word.replace(/["`$\\]/g, '\\$&')}"`
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n');

const entryFor = (command: readonly string[]): string => `[Desktop Entry]
Type=Application
Name=Assize
Comment=Courtroom role-play on Attorney Online 2 servers
Exec=${command.map(quoted).join(' ')} %f
Icon=assize
Categories=Game;RolePlaying;
MimeType=${DEMO_TYPE};
StartupWMClass=assize
`;

function inDataFolder(path: string): string {
  const chosen = process.env.XDG_DATA_HOME ?? '';
  return join(chosen === '' ? join(homedir(), '.local/share') : chosen, path);
}

async function write(path: string, contents: string | Buffer): Promise<void> {
  await mkdir(dirname(inDataFolder(path)), { recursive: true });
  await writeFile(inDataFolder(path), contents);
}

async function refreshIndexes(): Promise<void> {
  const indexers = { 'update-mime-database': 'mime', 'update-desktop-database': 'applications' };
  for (const [program, folder] of Object.entries(indexers)) {
    if (isOnPath(program)) await run(program, [inDataFolder(folder)]);
  }
}

/** For this user alone. `command` starts Assize, and a demo's path is added to it. */
export async function addToDesktop(command: readonly string[]): Promise<void> {
  if (process.platform === 'darwin') throw new Error(ON_MACOS);
  if (process.platform === 'win32') {
    const line = [...command, '%1'].map((word) => `"${word}"`).join(' ');
    await run('reg', ['add', `${CLASSES}\\${WINDOWS_TYPE}\\shell\\open\\command`, '/ve', '/d', line, '/f']);
    await run('reg', ['add', `${CLASSES}\\.demo\\OpenWithProgids`, '/v', WINDOWS_TYPE, '/f']);
    return;
  }
  await write(FILES.entry, entryFor(command));
  await write(FILES.icon, await readFile(ICON));
  await write(FILES.type, TYPE_DEFINITION);
  await refreshIndexes();
}

export async function removeFromDesktop(): Promise<void> {
  if (process.platform === 'darwin') throw new Error(ON_MACOS);
  if (process.platform === 'win32') {
    await run('reg', ['delete', `${CLASSES}\\${WINDOWS_TYPE}`, '/f']);
    await run('reg', ['delete', `${CLASSES}\\.demo\\OpenWithProgids`, '/v', WINDOWS_TYPE, '/f']);
    return;
  }
  const paths = Object.values(FILES).map(inDataFolder);
  if (!paths.some(existsSync)) return;
  for (const path of paths) await rm(path, { force: true });
  await refreshIndexes();
}
