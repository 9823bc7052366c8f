import { createRequire } from 'node:module';
import { isSea } from 'node:sea';
import { hasDisplay } from '../display.js';
import { isOnPath } from '../programs.js';
import { ADDONS, GL_DRIVER_PACKAGES, addonsFolder, binaryIn, hasAddons } from './catalogue.js';
import { ensurePackages, hasApt, installCommand, missingPackages } from './debian.js';
import { installAddons } from './install.js';
import { loadFault } from './load-fault.js';

export interface Finding {
  readonly subject: string;
  /** Only `missing` keeps the client from running; `absent` turns one feature off. */
  readonly state: 'ok' | 'absent' | 'missing';
  readonly detail: string;
  readonly mend?: string;
}

interface Tool {
  readonly program: string;
  readonly debianPackage: string;
  readonly use: string;
  readonly linuxOnly?: boolean;
  readonly testsOnly?: boolean;
}

const TOOLS: readonly Tool[] = [
  { program: 'Xvfb', debianPackage: 'xvfb', use: 'export and bench with no display', linuxOnly: true },
  { program: 'ffmpeg', debianPackage: 'ffmpeg', use: 'video export' },
  {
    program: 'xdotool',
    debianPackage: 'xdotool',
    use: 'tests of the window',
    linuxOnly: true,
    testsOnly: true,
  },
  {
    program: 'openbox',
    debianPackage: 'openbox',
    use: "tests of the window's frame",
    linuxOnly: true,
    testsOnly: true,
  },
  { program: 'img2webp', debianPackage: 'webp', use: 'tests of animation', testsOnly: true },
  { program: 'openssl', debianPackage: 'openssl', use: 'tests of TLS', testsOnly: true },
  { program: 'git', debianPackage: 'git', use: 'tests of the package', testsOnly: true },
];

const FIX = 'assize doctor --fix';

const toolsFor = (tests: boolean): Tool[] =>
  TOOLS.filter((tool) => (tests || !tool.testsOnly) && (process.platform === 'linux' || !tool.linuxOnly));

function node(): Finding {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const detail = `${process.version} on ${process.platform} ${process.arch}`;
  return major > 20 || (major === 20 && minor >= 19)
    ? { subject: 'Node', state: 'ok', detail }
    : { subject: 'Node', state: 'missing', detail, mend: 'install Node 20.19 or later' };
}

async function loads(subject: string, path: string, detail: string, mend: string): Promise<Finding> {
  const fault = await loadFault(path);
  return fault === undefined
    ? { subject, state: 'ok', detail }
    : { subject, state: 'missing', detail: fault, mend };
}

function addons(): Promise<Finding>[] {
  const folder = addonsFolder();
  return ADDONS.map(async (addon): Promise<Finding> =>
    hasAddons(folder)
      ? loads(addon.name, binaryIn(folder, addon), `${addon.version} in ${folder}`, FIX)
      : {
          subject: addon.name,
          state: 'missing',
          detail: 'not set up yet; the first launch does it',
          mend: FIX,
        },
  );
}

function libraries(): Promise<Finding>[] {
  const { resolve } = createRequire(import.meta.url);
  return Object.entries({ sharp: 'decodes pictures', '@napi-rs/canvas': 'draws text' }).map(([name, use]) =>
    loads(name, resolve(name), use, 'install Assize again, with optional dependencies'),
  );
}

async function glDriver(): Promise<Finding> {
  const missing = await missingPackages(GL_DRIVER_PACKAGES);
  return missing.length === 0
    ? { subject: 'OpenGL', state: 'ok', detail: GL_DRIVER_PACKAGES.join(', ') }
    : { subject: 'OpenGL', state: 'missing', detail: missing.join(', '), mend: installCommand(missing) };
}

function display(): Finding {
  if (hasDisplay()) return { subject: 'Display', state: 'ok', detail: process.env.DISPLAY ?? 'the desktop' };
  const finding = { subject: 'Display', state: 'absent', detail: 'none, so no window can open' } as const;
  return process.env.WAYLAND_DISPLAY ? { ...finding, mend: 'turn on XWayland in your desktop' } : finding;
}

async function sound(): Promise<Finding> {
  const { loadAudioDevices } = await import('../audio-device.js');
  const names = (await loadAudioDevices()).names();
  return names.length > 0
    ? { subject: 'Sound', state: 'ok', detail: names.join(', ') }
    : { subject: 'Sound', state: 'absent', detail: 'no output device, so the game is silent' };
}

function tool({ program, debianPackage, use }: Tool, needed: boolean): Finding {
  if (isOnPath(program)) return { subject: program, state: 'ok', detail: `for ${use}` };
  const mend = hasApt() ? installCommand([debianPackage]) : `install ${debianPackage} and put it on the PATH`;
  return { subject: program, state: needed ? 'missing' : 'absent', detail: `needed for ${use}`, mend };
}

/** Looks at the machine and changes nothing. With `tests`, every tool the test suite uses is required. */
export async function examine(tests: boolean): Promise<Finding[]> {
  const native = await Promise.all([...addons(), ...libraries(), ...(hasApt() ? [glDriver()] : [])]);
  const canLoadSdl = native.every(({ state }) => state === 'ok');
  const tools = toolsFor(tests).map((each) => tool(each, tests));
  return [node(), ...native, display(), ...(canLoadSdl ? [await sound()] : []), ...tools];
}

/** Installs what the client needs and, with `tests`, what the test suite needs. */
export async function mend(tests: boolean): Promise<void> {
  const tools = tests ? toolsFor(true).filter(({ program }) => !isOnPath(program)) : [];
  // The executable carries SDL, but this package brings the display and sound libraries that SDL needs.
  const libraries = isSea() ? ['libsdl2-2.0-0'] : [];
  await ensurePackages([
    ...GL_DRIVER_PACKAGES,
    ...libraries,
    ...tools.map(({ debianPackage }) => debianPackage),
  ]);
  await installAddons(addonsFolder());
}
