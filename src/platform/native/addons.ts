import { createRequire } from 'node:module';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { CreateGl, SdlEvents, SdlModule } from './sdl-types.js';

const folder = join(
  envPaths('assize', { suffix: '' }).cache,
  'native',
  `sdl-0.11.13_gl-9.1.0_abi${process.versions.modules}_${process.platform}-${process.arch}`,
);
const load = createRequire(join(folder, 'index.js'));

export function loadSdl(): Promise<{ sdl: SdlModule; events: SdlEvents }> {
  const sdl = load('@kmamal/sdl') as SdlModule;
  const globals = load('./node_modules/@kmamal/sdl/src/javascript/globals.js') as { events: SdlEvents };
  return Promise.resolve({ sdl, events: globals.events });
}

export function loadGl(): Promise<CreateGl> {
  return Promise.resolve(load('@kmamal/gl') as CreateGl);
}
