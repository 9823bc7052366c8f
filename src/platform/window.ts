import { rect, type Rect } from '../common/rect.js';
import { eventWaitFor, type EventWait } from './event-wait.js';
import { loadSdl } from './native/addons.js';
import { eventWatchers } from './native/event-guard.js';
import type { SdlModule, SdlWindow } from './native/sdl-types.js';
import { windowPointer, withSdl } from './native/system-libraries.js';
import { fitted, NO_FRAME, type Frame } from './placement.js';

export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

/** The inside of the window when it is not maximised, in the desktop's units. */
export interface Placement extends Rect {
  readonly maximised: boolean;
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
/** SDL cannot measure a frame on macOS. */
const TITLE_BAR: Frame = { ...NO_FRAME, top: 28 };

export const boundsOf = ({ x, y, width, height }: Pick<SdlWindow, 'x' | 'y' | 'width' | 'height'>): Rect =>
  rect(x, y, width, height);

/** In the middle of the screen. Without a size, the window takes most of a large one. */
function centred(screen: Rect, size: WindowSize | undefined): Rect {
  const side = (usual: number, room: number): number =>
    Math.max(usual, Math.min(Math.round(room * SHARE_OF_LARGE_SCREEN), 2 * usual));
  const [w, h] = [size?.width ?? side(USUAL.width, screen.w), size?.height ?? side(USUAL.height, screen.h)];
  return rect(screen.x + ((screen.w - w) >> 1), screen.y + ((screen.h - h) >> 1), w, h);
}

function frameOf(window: SdlWindow): Frame {
  const measured = withSdl((sdl): Frame | undefined => {
    const sides = [0, 0, 0, 0].map((side) => Int32Array.of(side));
    const measure = sdl.func('int SDL_GetWindowBordersSize(void *, void *, void *, void *, void *)');
    if (measure(windowPointer(sdl, window.id), ...sides) !== 0) return undefined;
    const inPoints = ([pixels = 0]: Int32Array): number =>
      Math.ceil((pixels * window.width) / window.pixelWidth);
    const [top = 0, left = 0, bottom = 0, right = 0] = sides.map(inPoints);
    return { top, left, bottom, right };
  });
  return measured ?? TITLE_BAR;
}

/** Opens at `size` if there is one, or else where it `was`. Either way it fits the screen, frame and all. */
export async function openWindow(title: string, size?: WindowSize, was?: Placement): Promise<DesktopWindow> {
  const { sdl, events, displays } = await loadSdl();
  const screens = (): Rect[] => displays().map(({ usable }) => boundsOf(usable));
  const kept = size ? undefined : was;
  const wanted = kept ?? centred(screens()[0] ?? rect(0, 0, USUAL.width, USUAL.height), size);
  const { x, y, w: width, h: height } = fitted(wanted, screens(), NO_FRAME);
  const window = sdl.video.createWindow({ title, x, y, width, height, resizable: true, opengl: true });
  // Left alone, the binding polls every millisecond, which is 2% of a core.
  events.stopPolling();

  const fit = (bounds: Rect): void => {
    const frame = frameOf(window);
    const { x, y, w, h } = fitted(bounds, screens(), frame);
    if (w !== window.width || h !== window.height) window.setSize(w, h);
    // X11 puts the frame of a new window where its inside was asked to be.
    if (frame.top > 0 || x !== window.x || y !== window.y) window.setPosition(x, y);
  };
  // Under X11, SDL learns of the frame from an event.
  if (process.platform === 'linux') events.poll();
  fit(wanted);
  if (kept?.maximised) window.maximize();
  eventWatchers.add({
    afterEvent(family) {
      if (family === 'display' && isFloating(window)) fit(boundsOf(window));
    },
  });
  const followDrag =
    process.platform === 'win32'
      ? (await import('./win32/frame-hook.js')).hookFrame(window.native.handle)
      : undefined;
  const poll = (): void => {
    events.poll();
    followDrag?.();
  };
  return { window, sdl, poll, waitForEvents: eventWaitFor(window.id) };
}

/** Whether the window has a size and place of its own. */
export function isFloating({ maximized, minimized, fullscreen, destroyed }: SdlWindow): boolean {
  return !(maximized || minimized || fullscreen || destroyed);
}
