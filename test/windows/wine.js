// A Windows to run in: Wine, Node for Windows, and a copy of the checkout with Windows' own packages.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { userInfo } from 'node:os';
import { basename, join } from 'node:path';
import envPaths from 'env-paths';
import { startXvfb } from '#assize/platform/display';
import { GL, SDL, addonsFolder, packageIn } from '#assize/platform/native/catalogue';
import { ensurePackages } from '#assize/platform/native/debian';
import { run } from '#assize/platform/programs';
import { CHECKOUT } from '../package/support.js';
import { buildAddons, mingw, standIn } from './addons.js';

const PACKAGES = ['wine', 'wine64', 'g++-mingw-w64-x86-64-posix', 'libsdl2-dev', 'python3-pip', 'unzip'];
const COPIED = ['bench', 'bin', 'dist', 'docs', 'fonts', 'native-assets', 'packaging', 'src', 'test'];
const COPIED_FILES = ['package.json', 'package-lock.json', 'LICENSE', 'README.md'];
/** With no window manager, Wine draws the frame and drags it as Windows does. */
const REGISTRY = String.raw`REGEDIT4

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_CURRENT_USER\Software\Wine\X11 Driver]
"Managed"="N"

[HKEY_CURRENT_USER\Software\Wine\WineDbg]
"ShowCrashDialog"=dword:00000000
`;

const PREFIX = join(envPaths('assize', { suffix: '' }).cache, 'wine');
/** Takes a path on drive C. */
export const onLinux = (path) => join(PREFIX, 'drive_c', path.slice(3).replaceAll('\\', '/'));
export const NODE = 'C:\\Program Files\\nodejs\\node.exe';
export const CACHE = `C:\\users\\${userInfo().username}\\AppData\\Local\\assize\\Cache`;
export const PROJECT = 'C:\\Juegos de José\\assize';

const say = (text) => console.log(`# ${text}`);

async function installNode() {
  const folder = onLinux('C:\\Program Files\\nodejs');
  const local = process.env.ASSIZE_WINDOWS_NODE;
  if (existsSync(onLinux(NODE))) return;
  if (local) return cpSync(local, folder, { recursive: true, dereference: true });
  const name = `node-${process.version}-win-x64`;
  const url = `https://nodejs.org/dist/${process.version}/${name}.zip`;
  say(`Fetching ${url}`);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error(
      `${url} is out of reach. Set ASSIZE_WINDOWS_NODE to a folder that holds Node for Windows.`,
    );
  const zip = join(PREFIX, 'node.zip');
  writeFileSync(zip, Buffer.from(await response.arrayBuffer()));
  await run('unzip', ['-qo', zip, '-d', PREFIX]);
  renameSync(join(PREFIX, name), folder);
  rmSync(zip);
}

async function copyProject() {
  const project = onLinux(PROJECT);
  mkdirSync(project, { recursive: true });
  for (const name of [...COPIED, ...COPIED_FILES]) {
    rmSync(join(project, name), { recursive: true, force: true });
    cpSync(join(CHECKOUT, name), join(project, name), { recursive: true, preserveTimestamps: true });
  }
  const lock = readFileSync(join(project, 'package-lock.json'));
  const installed = join(project, 'node_modules/.installed-from');
  if (existsSync(installed) && lock.equals(readFileSync(installed))) return;
  say('Installing the packages for Windows');
  const flags = ['--os=win32', '--cpu=x64', '--include=dev', '--ignore-scripts', '--no-audit'];
  await run('npm', ['ci', `--prefix=${project}`, ...flags], { cwd: project });
  writeFileSync(installed, lock);
}

/** An empty folder on drive C, which goes with the test. */
export function scratchOn(t) {
  const folder = mkdtempSync(onLinux('C:\\Sesión de '));
  t.teardown(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return `C:\\${basename(folder)}`;
}

function environment(display) {
  return {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(npm_|TAP|_TAP|NODE_)/i.test(name)),
    ),
    DISPLAY: display,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: PREFIX,
    WINEDEBUG: '-all',
    // No .NET, no browser, and no entries in the developer's own menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=d;d3dcompiler_47=n',
    WINEPATH: 'C:\\Program Files\\nodejs',
    // For the GL stand-in, which lies outside the project and uses its FFI.
    NODE_PATH: `${PROJECT}\\node_modules`,
    SDL_AUDIODRIVER: 'dummy',
    ASSIZE_KEYCHAIN: 'off',
  };
}

let runs = 0;

class Wine {
  constructor(env) {
    this.env = env;
  }

  /** The same Windows, with these variables changed. */
  with(env) {
    return new Wine({ ...this.env, ...env });
  }

  /** Output goes to a file, since Node for Windows cannot use one of Linux's pipes. */
  start(words, env = {}) {
    const path = join(PREFIX, `output-${++runs}.txt`);
    const [input, file] = [openSync('/dev/null', 'r'), openSync(path, 'w')];
    const options = {
      cwd: existsSync(onLinux(PROJECT)) ? onLinux(PROJECT) : PREFIX,
      env: { ...this.env, ...env },
    };
    const child = spawn('wine', words, { ...options, stdio: [input, file, file] });
    [input, file].forEach(closeSync);
    const output = () => readFileSync(path, 'utf8');
    return { child, output, ended: once(child, 'exit').then(([code]) => ({ code, output: output() })) };
  }

  /** Gives what it printed, and rejects if it fails. */
  async run(...words) {
    const { code, output } = await this.start(words).ended;
    if (code !== 0) throw new Error(`${words.join(' ')} ended with ${code}:\n${output}`);
    return output;
  }

  /** Ends every program in this prefix, and no other. */
  stop() {
    spawnSync('wineserver', ['--kill'], { env: this.env });
  }
}

async function makePrefix(wine) {
  const last = onLinux('C:\\windows\\system32\\bcryptprimitives.dll');
  const marker = join(PREFIX, 'settings.reg');
  if (existsSync(`${marker}.done`)) return;
  say(`Setting up Wine in ${PREFIX}`);
  mkdirSync(PREFIX, { recursive: true });
  await wine.run('wineboot', '--init');
  writeFileSync(marker, REGISTRY);
  await wine.run('regedit', '/S', marker);
  if (!existsSync(last)) await mingw('gcc-posix', ['-shared', standIn('bcryptprimitives.def'), '-o', last]);
  // The display's settings are read when Wine starts.
  await run('wineserver', ['--wait'], { env: wine.env });
  renameSync(marker, `${marker}.done`);
}

/** Does whatever of the set-up is not yet done, and starts Wine on a display of its own until the test ends. */
export async function startWine(t) {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('This needs Linux on x64.');
  await ensurePackages(PACKAGES);
  const { display, stop } = await startXvfb();
  const wine = new Wine(environment(display));
  t.teardown(async () => {
    wine.stop();
    await stop();
  });
  await makePrefix(wine);
  await installNode();
  await copyProject();

  const abi = (await wine.run(NODE, '-p', 'process.versions.modules')).trim();
  const key = basename(addonsFolder()).replace(/abi.*/, `abi${abi}_win32-x64`);
  const addons = onLinux(`${CACHE}\\native\\${key}`);
  if (!existsSync(addons)) {
    say(`Building ${SDL.name} for Windows`);
    await buildAddons(addons);
  }
  cpSync(standIn('gl.cjs'), join(packageIn(addons, GL.name), 'index.js'));
  return wine;
}
