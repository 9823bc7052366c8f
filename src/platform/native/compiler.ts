import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, run } from '../programs.js';
import { hasApt } from './debian.js';

/** The major versions of Node for which the GL addon's makers publish binaries. */
const PREBUILT_FOR = [20, 22, 24];
const NAMED = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(PREBUILT_FOR.map(String));

const COMPILERS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'Visual Studio with its C++ tools, and Python',
  darwin: "Xcode's command line tools",
};

/** Debian's packages can be installed on the way, so they count. */
async function canCompile(): Promise<boolean> {
  if (process.platform === 'win32')
    return existsSync(
      join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio/Installer/vswhere.exe'),
    );
  if (process.platform === 'darwin') return run('xcode-select', ['--print-path']).then(Boolean, () => false);
  return hasApt() || isOnPath('c++');
}

/** Fails, with `why` and the remedy, unless the addons can be compiled here. */
export async function requireCompiler(why: string): Promise<void> {
  if (await canCompile()) return;
  const compiler = COMPILERS[process.platform] ?? 'a C++ compiler, make and Python';
  throw new Error(`${why}\nTo compile them instead, install ${compiler}.`);
}

/** Says at once, before anything is fetched, that this Node has no prebuilt addons. */
export async function checkNodeVersion(): Promise<void> {
  if (PREBUILT_FOR.includes(parseInt(process.versions.node, 10))) return;
  const why = `The window addons come ready to use for Node ${NAMED}, and this is Node ${process.versions.node}.`;
  await requireCompiler(`${why} Run Assize with one of those.`);
  console.error(`${why} They will be compiled.`);
}
