import { loadSdl } from './native/addons.js';
import type { SdlModule, SdlWindow } from './native/sdl-types.js';

export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

export interface DesktopWindow {
  readonly window: SdlWindow;
  readonly sdl: SdlModule;
  /** Delivers waiting events to the window's listeners. Nothing else does. */
  readonly poll: () => void;
}

/** The window is made smaller if it would not fit the screen. */
export async function openWindow(title: string, size: WindowSize): Promise<DesktopWindow> {
  const { sdl, events } = await loadSdl();
  const screen = sdl.video.displays[0]?.usable ?? size;
  const window = sdl.video.createWindow({
    title,
    width: Math.min(size.width, screen.width),
    height: Math.min(size.height, screen.height),
    resizable: true,
    opengl: true,
  });
  // Left alone, the binding polls every millisecond, which is 2% of a core.
  events.stopPolling();
  return { window, sdl, poll: () => events.poll() };
}
