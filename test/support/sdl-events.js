// Puts events into SDL's own queue, where a driver would. Offsets are those of SDL_Event on 64-bit systems.
import { withSdl } from '#assize/platform/native/system-libraries';

const TOUCH_MOUSE = -1;

/** Every type that SDL 2.32 defines but the one that asks to quit, and three that it does not. */
export const EVENT_TYPES = [
  [0x101, 0x107],
  [0x150, 0x150],
  [0x200, 0x201],
  [0x300, 0x305],
  [0x400, 0x403],
  [0x600, 0x607],
  [0x650, 0x65b],
  [0x700, 0x702],
  [0x800, 0x802],
  [0x900, 0x900],
  [0x1000, 0x1003],
  [0x1100, 0x1101],
  [0x1200, 0x1200],
  [0x2000, 0x2001],
  [0x4321, 0x4321],
  [0x8000, 0x8001],
].flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));

export function eventPusher(windowId) {
  const [add, copy] = withSdl((sdl) => [
    sdl.func('int SDL_PushEvent(void *)'),
    sdl.func('uint64_t SDL_strdup(const char *)'),
  ]);
  /** `fields` maps offsets to 32-bit numbers, to text in place, or to `{ pointer: text }`. */
  const push = (type, fields = {}) => {
    const event = Buffer.alloc(56);
    for (const [at, value] of Object.entries({ 0: type, 8: windowId, ...fields })) {
      if (typeof value === 'number') event.writeInt32LE(value, Number(at));
      else if (typeof value === 'string') event.write(value, Number(at));
      else event.writeBigUInt64LE(BigInt(copy(value.pointer)), Number(at));
    }
    add(event);
  };
  const finger = (fingerType, mouseType) => (at) => {
    push(fingerType, { 44: windowId });
    push(mouseType, { 12: TOUCH_MOUSE, 16: 1, 20: Math.round(at.x), 24: Math.round(at.y) });
  };
  return {
    push,
    text: (text) => push(0x303, { 12: text }),
    enter: () => push(0x300, { 12: 1, 16: 40, 20: 13 }),
    compose: (text, start, length) =>
      Buffer.byteLength(text) < 32
        ? push(0x302, { 12: text, 44: start, 48: length })
        : push(0x305, { 16: { pointer: text }, 24: start, 28: length }),
    fingerDown: finger(0x700, 0x401),
    fingerUp: finger(0x701, 0x402),
  };
}
