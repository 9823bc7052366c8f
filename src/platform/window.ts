import { eventWaitFor, type EventWait } from './event-wait.js';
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
  /** Absent where the window can only be polled. */
  readonly waitForEvents: EventWait | undefined;
}

const USUAL: WindowSize = { width: 1280, height: 800 };
const SHARE_OF_LARGE_SCREEN = 0.8;

/** Without a size, the window takes most of a large screen. It never opens larger than the screen. */
export async function openWindow(title: string, size?: WindowSize): Promise<DesktopWindow> {
  const { sdl, events } = await loadSdl();
  const screen = sdl.video.displays[0]?.usable ?? USUAL;
  const side = (name: keyof WindowSize): number => {
    const roomy = Math.min(Math.round(screen[name] * SHARE_OF_LARGE_SCREEN), 2 * USUAL[name]);
    return Math.min(size?.[name] ?? Math.max(USUAL[name], roomy), screen[name]);
  };
  const window = sdl.video.createWindow({
    title,
    width: side('width'),
    height: side('height'),
    resizable: true,
    opengl: true,
  });
  // Left alone, the binding polls every millisecond, which is 2% of a core.
  events.stopPolling();
  return { window, sdl, poll: () => events.poll(), waitForEvents: eventWaitFor(window.id) };
}
