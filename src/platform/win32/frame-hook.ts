// Windows moves and sizes a window in a loop of its own, which returns only when the button is let go. Node
// would stand still for that long, with its sound and sockets. So the press never reaches Windows.
import { rect, type Point, type Rect } from '../../common/rect.js';
import { withSystemLibraries, type Library } from '../native/system-libraries.js';
import { Drag, type Draggable, type Grip } from './drag.js';

const WH_GETMESSAGE = 3;
const PM_REMOVE = 1;
const WM = { null: 0, frameDown: 0xa1, keyDown: 0x100, move: 0x200, up: 0x202 };
const VK_ESCAPE = 0x1b;
const SW = { maximise: 3, restore: 9 };
const SWP_NOZORDER = 4;
const MONITOR_DEFAULTTONEAREST = 2;

/** By the part of the frame that was hit: HTCAPTION, then HTLEFT to HTBOTTOMRIGHT. */
const GRIPS: Readonly<Record<number, Grip>> = {
  2: { x: 0, y: 0 },
  10: { x: -1, y: 0 },
  11: { x: 1, y: 0 },
  12: { x: 0, y: -1 },
  13: { x: -1, y: -1 },
  14: { x: 1, y: -1 },
  15: { x: 0, y: 1 },
  16: { x: -1, y: 1 },
  17: { x: 1, y: 1 },
};

interface Message {
  readonly window: number | bigint;
  readonly type: number;
  readonly wParam: number;
  readonly at: Point;
}

const fromSides = ([left = 0, top = 0, right = 0, bottom = 0]: Int32Array): Rect =>
  rect(left, top, right - left, bottom - top);

function draggable(user32: Library, window: bigint): Draggable {
  const getRect = user32.func('int GetWindowRect(uint64_t, void *)');
  const setRect = user32.func('int SetWindowPos(uint64_t, uint64_t, int, int, int, int, uint32_t)');
  const isZoomed = user32.func('int IsZoomed(uint64_t)');
  const show = user32.func('int ShowWindow(uint64_t, int)');
  const monitorAt = user32.func('uint64_t MonitorFromRect(void *, uint32_t)');
  const describeMonitor = user32.func('int GetMonitorInfoW(uint64_t, void *)');
  return {
    bounds() {
      const sides = new Int32Array(4);
      getRect(window, sides);
      return fromSides(sides);
    },
    setBounds: ({ x, y, w, h }) => void setRect(window, 0, x, y, w, h, SWP_NOZORDER),
    isMaximised: () => isZoomed(window) !== 0,
    setMaximised: (maximised) => void show(window, maximised ? SW.maximise : SW.restore),
    workArea({ x, y }) {
      // A MONITORINFO: its own size, the whole screen, the work area and flags.
      const info = new Int32Array(10).fill(40, 0, 1);
      describeMonitor(monitorAt(Int32Array.of(x, y, x + 1, y + 1), MONITOR_DEFAULTTONEAREST), info);
      return fromSides(info.subarray(5));
    },
  };
}

/**
 * Takes over dragging by the frame. Call what it returns after each poll: the hook itself only takes notes,
 * since moving the window during a poll would have the addon call JavaScript from the FFI's stack.
 */
export function hookFrame(handle: Buffer): (() => void) | undefined {
  return withSystemLibraries((ffi) => {
    const user32 = ffi.load('user32.dll');
    const window = handle.readBigUInt64LE();
    const capture = user32.func('uint64_t SetCapture(uint64_t)');
    const captor = user32.func('uint64_t GetCapture()');
    const release = user32.func('int ReleaseCapture()');
    const activate = user32.func('int SetForegroundWindow(uint64_t)');
    const passOn = user32.func('intptr_t CallNextHookEx(void *, int, uintptr_t, void *)');
    const drag = new Drag(draggable(user32, window));
    const steps: (() => void)[] = [];
    let last: Point | undefined;

    const letGo = (step: () => void): void => {
      last = undefined;
      steps.push(step);
      release();
    };
    /** Returns whether the message was ours. */
    const take = ({ window: target, type, wParam, at }: Message): boolean => {
      const grip = type === WM.frameDown && BigInt(target) === window ? GRIPS[wParam] : undefined;
      if (grip) {
        last = at;
        capture(window);
        steps.push(
          () => void activate(window),
          () => drag.begin(grip, at),
        );
      } else if (!last) return false;
      else if (type === WM.move) last = at;
      else if (type === WM.up) letGo(() => drag.end(at));
      else if (type === WM.keyDown && wParam === VK_ESCAPE) letGo(() => drag.cancel());
      else return false;
      return true;
    };

    const message = ffi.struct({
      window: 'uint64_t',
      type: 'uint32_t',
      wParam: 'uintptr_t',
      lParam: 'intptr_t',
      time: 'uint32_t',
      at: ffi.struct({ x: 'int32_t', y: 'int32_t' }),
    });
    const hook = ffi.register(
      (code: number, removed: number, pointer: unknown): unknown => {
        if (code === 0 && removed & PM_REMOVE && take(ffi.decode(pointer, message) as Message))
          ffi.encode(pointer, ffi.offsetof(message, 'type'), 'uint32_t', WM.null);
        return passOn(null, code, removed, pointer) as unknown;
      },
      ffi.pointer(ffi.proto('intptr_t MessageHook(int, uintptr_t, void *)')),
    );
    const thread: unknown = ffi.load('kernel32.dll').func('uint32_t GetCurrentThreadId()')();
    user32.func('void *SetWindowsHookExW(int, MessageHook *, void *, uint32_t)')(
      WH_GETMESSAGE,
      hook,
      null,
      thread,
    );

    return () => {
      for (const step of steps.splice(0)) step();
      if (!last) return;
      if (BigInt(captor() as number) === window) drag.follow(last);
      else {
        // Another program, or Alt+Tab, has taken the pointer away.
        drag.end(last);
        last = undefined;
      }
    };
  });
}
