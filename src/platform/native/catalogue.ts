import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSea } from 'node:sea';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** A native addon. They are fetched on first need, because as dependencies they would fail installs that need neither. */
export interface Addon {
  readonly name: string;
  readonly version: string;
  readonly binary: string;
  /** Upstream's own variable for skipping the prebuilt download. */
  readonly fromSourceVariable: string;
  /** Debian packages needed to compile it, besides a compiler. */
  readonly buildPackages: readonly string[];
  /** What it needs at run time, inside its package and beside it. */
  readonly files: readonly string[];
  readonly dependencies: readonly string[];
}

export const SDL: Addon = {
  name: '@kmamal/sdl',
  version: '0.11.13',
  binary: 'sdl.node',
  fromSourceVariable: 'NODE_SDL_FROM_SOURCE',
  buildPackages: ['libsdl2-dev'],
  files: ['package.json', 'LICENSE', 'src/javascript', 'dist'],
  dependencies: [],
};

export const GL: Addon = {
  name: '@kmamal/gl',
  version: '9.1.0',
  binary: 'webgl.node',
  fromSourceVariable: 'GL_FROM_SOURCE',
  buildPackages: ['libxi-dev', 'libxext-dev', 'libglu1-mesa-dev', 'libglew-dev'],
  files: ['package.json', 'LICENSES', 'index.js', 'src/javascript', 'dist'],
  dependencies: ['bit-twiddle', 'glsl-tokenizer'],
};

export const ADDONS = [SDL, GL];

export const COMPILER_PACKAGES = ['g++', 'make', 'python3', 'pkg-config'];
export const GL_DRIVER_PACKAGES = ['libgl1', 'libgl1-mesa-dri', 'libglx-mesa0'];

/** The single executable carries the addons. Everything else shares one copy in the user's cache. */
export function addonsFolder(): string {
  if (isSea()) return fileURLToPath(new URL('../../../addons', import.meta.url));
  const { platform, arch, versions } = process;
  const key = `sdl-${SDL.version}_gl-${GL.version}_abi${versions.modules}_${platform}-${arch}`;
  return join(envPaths('assize', { suffix: '' }).cache, 'native', key);
}

export const packageIn = (folder: string, name: string): string => join(folder, 'node_modules', name);

export const binaryIn = (folder: string, addon: Addon): string =>
  join(packageIn(folder, addon.name), 'dist', addon.binary);

export const hasAddons = (folder: string): boolean =>
  ADDONS.every((addon) => existsSync(binaryIn(folder, addon)));
