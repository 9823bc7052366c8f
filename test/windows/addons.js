// Builds the two window addons for Windows, in the layout that Assize keeps them in.
import { copyFileSync, cpSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADDONS, GL, SDL, packageIn } from '#assize/platform/native/catalogue';
import { run } from '#assize/platform/programs';

const BUILD_PACKAGES = ['node-addon-api@8.5.0', 'node-api-headers@1.9.0'];
/** SDL's own Windows build, as the makers of its Python bindings publish it. */
const SDL_WHEEL = 'pysdl2-dll==2.32.10';

export const standIn = (name) => fileURLToPath(new URL(`stand-ins/${name}`, import.meta.url));
export const mingw = (tool, args, cwd) => run(`x86_64-w64-mingw32-${tool}`, args, { cwd });

async function buildSdl(work) {
  const source = packageIn(work, SDL.name);
  const dist = join(source, 'dist');
  const wheel = ['download', '--no-deps', '--platform=win_amd64', '--only-binary=:all:', SDL_WHEEL];
  await run('/usr/bin/python3', ['-m', 'pip', ...wheel], { cwd: work });
  const archive = readdirSync(work).find((name) => name.endsWith('.whl'));
  await run('unzip', ['-j', join(work, archive), '*/SDL2.dll', '-d', dist]);

  cpSync('/usr/include/SDL2', join(work, 'SDL2'), { recursive: true, dereference: true });
  copyFileSync(standIn('SDL_config.h'), join(work, 'SDL2/SDL_config.h'));
  const headers = packageIn(work, 'node-api-headers');
  await mingw('dlltool', ['-d', join(headers, 'def/node_api.def'), '-y', 'libnode.a'], work);
  const native = join(source, 'src/native');
  const files = readdirSync(native).filter((name) => name.endsWith('.cpp'));
  const includes = ['SDL2', join(headers, 'include'), packageIn(work, 'node-addon-api')];
  await mingw(
    'g++-posix',
    [
      ...['-shared', '-static', '-s', '-std=c++17', '-DNAPI_CPP_EXCEPTIONS', '-DNAPI_EXTERN='],
      ...includes.map((folder) => `-I${folder}`),
      ...['-include', fileURLToPath(new URL('../../native-assets/sdl-compat.h', import.meta.url))],
      ...files.map((name) => join(native, name)),
      ...[standIn('find-node.cpp'), 'libnode.a', join(dist, 'SDL2.dll'), '-o', join(dist, SDL.binary)],
    ],
    work,
  );
}

async function buildGl(work) {
  const source = packageIn(work, GL.name);
  const dist = join(source, 'dist');
  cpSync(join(source, 'deps/windows/dll/x64'), dist, { recursive: true });
  copyFileSync(join(source, 'angle/include/GLES2/gl2.h'), join(dist, 'gl2.txt'));
  await mingw('gcc-posix', ['-shared', standIn('empty-addon.c'), '-o', join(dist, GL.binary)]);
}

/** `folder` appears whole or not at all. */
export async function buildAddons(folder) {
  const work = `${folder}.work`;
  rmSync(work, { recursive: true, force: true });
  mkdirSync(work, { recursive: true });
  const packages = [...ADDONS.map(({ name, version }) => `${name}@${version}`), ...BUILD_PACKAGES];
  await run('npm', ['install', `--prefix=${work}`, '--ignore-scripts', '--no-audit', ...packages], {
    cwd: work,
  });
  await buildSdl(work);
  await buildGl(work);
  const kept = join(work, 'kept');
  for (const { name, files } of ADDONS)
    for (const path of files.map((file) => join(name, file)))
      cpSync(packageIn(work, path), packageIn(kept, path), { recursive: true });
  renameSync(kept, folder);
  rmSync(work, { recursive: true });
}
