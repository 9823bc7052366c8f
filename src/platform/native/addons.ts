import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { GL, SDL, addonsFolder, hasAddons, packageIn } from './catalogue.js';
import type { CreateGl, SdlEvents, SdlModule } from './sdl-types.js';

/** SDL reads its hints from the environment, and ignores those meant for other systems. */
const SDL_HINTS = {
  // The desktop matches a window to its entry and icon by this name, which would otherwise be Node's.
  SDL_VIDEO_X11_WMCLASS: 'assize',
  // Sizes in points and a full-resolution surface, as on macOS. Without it Windows stretches the picture.
  SDL_WINDOWS_DPI_SCALING: '1',
  SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK: '1',
};

let installing: Promise<void> | undefined;

async function loadFromCache(name: string, file = ''): Promise<unknown> {
  const folder = addonsFolder();
  if (!hasAddons(folder)) {
    await (installing ??= import('./install.js').then(({ installAddons }) => installAddons(folder)));
  }
  try {
    return createRequire(join(folder, 'index.js'))(join(packageIn(folder, name), file));
  } catch (cause) {
    const reason = messageOf(cause);
    throw new Error(`${name} does not load: ${reason}\nTo mend it, run: assize doctor --fix`, { cause });
  }
}

interface SdlBindings {
  audio_getDevices: (recording: boolean) => unknown[];
}

/** Where sound cannot start, listing its devices throws, and the package lists them as it loads. */
function tolerateNoSound(bindings: SdlBindings): void {
  const list = bindings.audio_getDevices;
  bindings.audio_getDevices = (recording) => {
    try {
      return list(recording);
    } catch {
      return [];
    }
  };
}

export async function loadSdl(): Promise<{ sdl: SdlModule; events: SdlEvents }> {
  // The GL addon reads the window's handle as an X11 one, so Wayland desktops are reached through XWayland.
  if (process.platform === 'linux') process.env.SDL_VIDEODRIVER = process.env.DISPLAY ? 'x11' : 'dummy';
  Object.assign(process.env, SDL_HINTS);
  tolerateNoSound((await loadFromCache(SDL.name, `dist/${SDL.binary}`)) as SdlBindings);
  const sdl = (await loadFromCache(SDL.name)) as SdlModule;
  const { events } = (await loadFromCache(SDL.name, 'src/javascript/globals.js')) as { events: SdlEvents };
  return { sdl, events };
}

export async function loadGl(): Promise<CreateGl> {
  return (await loadFromCache(GL.name)) as CreateGl;
}
