import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { run } from '../programs.js';
import { type Addon, GL, SDL, binaryIn, packageIn } from './catalogue.js';

const COMPAT_HEADER = new URL('../../../native-assets/sdl-compat.h', import.meta.url);

/** Counts compiled files: in place on a terminal, and now and then in a log. */
function progress(name: string): (line: string) => void {
  let files = 0;
  return (line) => {
    if (!/^\s+(CC|CXX)\(target\)/.test(line)) return;
    const text = `  ${name}: compiling file ${String(++files)}`;
    if (process.stderr.isTTY) process.stderr.write(`${text}\r`);
    else if (files % 10 === 1) console.error(text);
  };
}

async function sdlEnvironment(source: string): Promise<NodeJS.ProcessEnv> {
  const variable = (name: string): Promise<string> =>
    run('pkg-config', [`--variable=${name}`, 'sdl2']).catch((cause: unknown) => {
      throw new Error(`Building ${SDL.name} needs pkg-config and the development files of SDL2.`, { cause });
    });
  await copyFile(COMPAT_HEADER, join(source, 'sdl-compat.h'));
  return {
    SDL_INC: process.env.SDL_INC ?? join(await variable('includedir'), 'SDL2'),
    SDL_LIB: process.env.SDL_LIB ?? (await variable('libdir')),
    // Relative to the build folder, so that spaces in the cache's path cannot split it.
    CXXFLAGS: `${process.env.CXXFLAGS ?? ''} -include ../sdl-compat.h -Wno-error`,
  };
}

async function edit(path: string, pattern: RegExp, replacement: string): Promise<void> {
  await writeFile(path, (await readFile(path, 'utf8')).replace(pattern, replacement));
}

async function mendGlProject(source: string): Promise<void> {
  // It names folders by unquoted full paths, which break under a home folder with a space.
  await edit(join(source, 'binding.gyp'), /<\(module_root_dir\)\/(?!deps\/windows)/g, '');
  // It calls `python`, which only Windows still has by that name.
  if (process.platform !== 'win32') await edit(join(source, 'angle/src/angle.gyp'), /\bpython\b/g, 'python3');
}

/** Builds an addon from the source in its npm package, which has been unpacked in `work`. */
export async function compile(work: string, addon: Addon): Promise<void> {
  const source = packageIn(work, addon.name);
  const args = [join(packageIn(work, 'node-gyp'), 'bin/node-gyp.js'), 'rebuild', '--jobs=max'];
  // Without this, node-gyp downloads headers that are usually already here.
  const prefix = dirname(dirname(process.execPath));
  if (existsSync(join(prefix, 'include/node/node_api.h'))) args.push(`--nodedir=${prefix}`);
  if (addon === GL) await mendGlProject(source);
  const env = { ...process.env, ...(addon === SDL && (await sdlEnvironment(source))) };
  await run(process.execPath, args, { cwd: source, env, onLine: progress(addon.name) });

  const binary = binaryIn(work, addon);
  await rm(dirname(binary), { recursive: true, force: true });
  await mkdir(dirname(binary));
  await copyFile(join(source, 'build/Release', addon.binary), binary);
  // On Windows, ANGLE is not compiled in. It comes as libraries, which must lie beside the addon.
  if (addon === GL && process.platform === 'win32')
    await cp(join(source, 'deps/windows/dll/x64'), dirname(binary), { recursive: true });
}
