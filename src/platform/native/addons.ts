import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { GL, SDL, addonsFolder, hasAddons, packageIn } from './catalogue.js';
import { guardEvents, type EventBindings } from './event-guard.js';
import type { CreateGl, SdlDisplay, SdlEvents, SdlModule } from './sdl-types.js';

/** SDL reads its hints from the environment, and ignores those meant for other systems. */
const SDL_HINTS = {
  // The desktop matches a window to its entry and icon by this name, which would otherwise be Node's.
  SDL_VIDEO_X11_WMCLASS: 'assize',
  // Sizes in points and a full-resolution surface. Without it Windows stretches the picture.
  SDL_WINDOWS_DPI_SCALING: '1',
  SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK: '1',
  // SDL is made for full-screen games: it keeps the display awake, and drops the click that focuses a window.
  SDL_VIDEO_ALLOW_SCREENSAVER: '1',
  SDL_MOUSE_FOCUS_CLICKTHROUGH: '1',
  // Let the system draw an input method's candidates, and do not cut a composition at 32 bytes.
  SDL_IME_SHOW_UI: '1',
  SDL_IME_SUPPORT_EXTENDED_TEXT: '1',
  // On macOS, ANGLE sizes its buffer in points, so a picture in a Retina screen's pixels would not fit it.
  ...(process.platform === 'darwin' && { SDL_VIDEO_HIGHDPI_DISABLED: '1' }),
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

interface SdlBindings extends EventBindings {
  video_getDisplays: () => SdlDisplay[];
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

interface Sdl {
  readonly sdl: SdlModule;
  readonly events: SdlEvents;
  /** As they are now. The package's own list is the one from when it was loaded. */
  readonly displays: () => SdlDisplay[];
}

let loadingSdl: Promise<Sdl> | undefined;

export const loadSdl = (): Promise<Sdl> => (loadingSdl ??= startSdl());

async function startSdl(): Promise<Sdl> {
  // The GL addon reads the window's handle as an X11 one, so Wayland desktops are reached through XWayland.
  if (process.platform === 'linux') process.env.SDL_VIDEODRIVER = process.env.DISPLAY ? 'x11' : 'dummy';
  Object.assign(process.env, SDL_HINTS);
  const bindings = (await loadFromCache(SDL.name, `dist/${SDL.binary}`)) as SdlBindings;
  tolerateNoSound(bindings);
  guardEvents(bindings);
  const sdl = (await loadFromCache(SDL.name)) as SdlModule;
  const { events } = (await loadFromCache(SDL.name, 'src/javascript/globals.js')) as { events: SdlEvents };
  return { sdl, events, displays: bindings.video_getDisplays };
}

export async function loadGl(): Promise<CreateGl> {
  return (await loadFromCache(GL.name)) as CreateGl;
}

/** Ends every context. A lost one cannot be ended alone, and until it is, its window can have no other. */
export async function releaseGl(): Promise<void> {
  const native = await loadFromCache(GL.name, 'src/javascript/native-gl.js');
  (native as { NativeWebGL: { cleanup(): void } }).NativeWebGL.cleanup();
}
