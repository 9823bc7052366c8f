import { cp, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isSea } from 'node:sea';
import { lock } from '../../storage/lock.js';
import { moveIntoPlace } from '../../storage/replace-file.js';
import { npmCommand, run } from '../programs.js';
import {
  ADDONS,
  type Addon,
  COMPILER_PACKAGES,
  GL_DRIVER_PACKAGES,
  binaryIn,
  packageIn,
} from './catalogue.js';
import { compile } from './compile.js';
import { checkNodeVersion, requireCompiler } from './compiler.js';
import { ensurePackages } from './debian.js';
import { loadFault } from './load-fault.js';

const PREBUILT_TIMEOUT_MS = 90_000;
const LOCK_STALE_MS = 60_000;
/** The SDL addon needs this to compile, but lists it only for its own developers. */
const BUILD_DEPENDENCIES = { 'node-addon-api': '8.5.0' };

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

async function fetchPackages(work: string): Promise<void> {
  const pinned = Object.fromEntries(ADDONS.map(({ name, version }) => [name, version]));
  await writeFile(
    join(work, 'package.json'),
    JSON.stringify({ dependencies: { ...pinned, ...BUILD_DEPENDENCIES } }),
  );
  // The place is spelt out because an npm that started us passes its own settings down.
  const here = [`--prefix=${work}`, '--global=false', '--install-strategy=hoisted'];
  await run(...npmCommand('install', ...here, '--ignore-scripts', '--no-audit', '--no-fund'), {
    cwd: work,
  }).catch((cause: unknown) => {
    throw new Error(`npm could not fetch the window addons:\n${(cause as Error).message}`, { cause });
  });
}

async function tryPrebuilt(work: string, addon: Addon): Promise<boolean> {
  if (process.env[addon.fromSourceVariable]) return false;
  const cwd = join(packageIn(work, addon.name), 'scripts');
  try {
    await run(process.execPath, ['download-release.mjs'], { cwd, timeout: PREBUILT_TIMEOUT_MS });
  } catch {
    return false;
  }
  return (await loadFault(binaryIn(work, addon))) === undefined;
}

async function obtainBinaries(work: string): Promise<void> {
  const prebuilt = await Promise.all(ADDONS.map((addon) => tryPrebuilt(work, addon)));
  const toBuild = ADDONS.filter((_, index) => !prebuilt[index]);
  if (toBuild.length > 0)
    await requireCompiler('The window addons could not be downloaded. Check the connection, then try again.');
  const toolchain = toBuild.flatMap((addon) => [...COMPILER_PACKAGES, ...addon.buildPackages]);
  await ensurePackages([...toolchain, ...GL_DRIVER_PACKAGES]);
  for (const addon of toBuild) {
    console.error(
      `Building ${addon.name} from source, with no prebuilt copy to use. This can take a few minutes.`,
    );
    await compile(work, addon);
    const fault = await loadFault(binaryIn(work, addon));
    if (fault !== undefined) throw new Error(`${addon.name} was built but does not load: ${fault}`);
  }
}

async function copyRuntimeFiles(work: string, kept: string): Promise<void> {
  for (const { name, files, dependencies } of ADDONS) {
    for (const path of [...files.map((file) => join(name, file)), ...dependencies]) {
      // A prebuilt SDL comes with relative links, which must not end up pointing into the work folder.
      await cp(packageIn(work, path), packageIn(kept, path), { recursive: true, verbatimSymlinks: true });
    }
  }
}

/** Leaves working addons in `folder`, which appears whole or not at all. */
export async function installAddons(folder: string): Promise<void> {
  const parent = dirname(folder);
  const workPrefix = `${basename(folder)}.work-`;
  const release = await lock(`${folder}.lock`, {
    waitMs: Infinity,
    staleMs: LOCK_STALE_MS,
    onWait: () => console.error('Waiting for another copy of Assize to finish setting up.'),
  });
  try {
    const faults = await Promise.all(ADDONS.map((addon) => loadFault(binaryIn(folder, addon))));
    if (faults.every((fault) => fault === undefined)) return;
    if (isSea()) {
      const advice = `Install the library that is missing or, if the fault is in ${parent}, delete that folder.`;
      throw new Error([...faults.filter(Boolean), advice].join('\n'));
    }

    await checkNodeVersion();
    console.error('Setting up the window addons. This happens once.');
    const work = await mkdtemp(join(parent, workPrefix));
    await fetchPackages(work);
    await obtainBinaries(work);
    await copyRuntimeFiles(work, join(work, 'kept'));
    await remove(folder);
    await moveIntoPlace(join(work, 'kept'), folder);
    console.error(`The window addons are ready in ${folder}`);
  } finally {
    // This also sweeps up after a copy that was interrupted.
    for (const name of await readdir(parent))
      if (name.startsWith(workPrefix)) await remove(join(parent, name));
    await release();
  }
}
