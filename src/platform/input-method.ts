import type { Rect } from '../common/rect.js';
import { eventWatchers } from './native/event-guard.js';
import { withSdl } from './native/system-libraries.js';

/** Text that is still being composed. `start` and `end` are in UTF-16 units: the caret, or the clause in hand. */
export interface Preedit {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface InputMethod {
  /** Called during a poll, in order with the keys and the committed text. */
  listen(listener: (preedit: Preedit) => void): void;
  /** Puts the list of candidates beside this part of the window. */
  place(caret: Rect): void;
  cancel(): void;
}

const [ADD, PEEK, TAKE] = [0, 1, 2];
const TEXT_EDITING = 0x302;
const LONG_TEXT_EDITING = 0x305;
const USER_EVENT = 0x8000;
const LAST_EVENT = 0xffff;
const EVENT_BYTES = 56;

/** SDL counts in code points, and gives -1 for what the input method does not say. */
function preeditOf(text: string, start: number, length: number): Preedit {
  const offset = (points: number): number => Array.from(text).slice(0, points).join('').length;
  if (start < 0) return { text, start: text.length, end: text.length };
  return { text, start: offset(start), end: offset(start + Math.max(0, length)) };
}

/**
 * The addon drops SDL's composition events, so each is taken from the head of the queue just before the addon
 * would reach it. A blank event leads each poll, since the first real one may be such an event.
 */
export function openInputMethod(): InputMethod | undefined {
  return withSdl((sdl, ffi): InputMethod => {
    const peep = sdl.func('int SDL_PeepEvents(void *, int, int, uint32_t, uint32_t)');
    const free = sdl.func('void SDL_free(void *)');
    const setRect = sdl.func('void SDL_SetTextInputRect(void *)');
    const clear = sdl.func('void SDL_ClearComposition()');
    const event = Buffer.alloc(EVENT_BYTES);
    const blank = Buffer.alloc(EVENT_BYTES);
    blank.writeUInt32LE(USER_EVENT);

    const next = (): Preedit | undefined => {
      const type = peep(event, 1, PEEK, 0, LAST_EVENT) === 1 ? event.readUInt32LE(0) : 0;
      if (type !== TEXT_EDITING && type !== LONG_TEXT_EDITING) return undefined;
      peep(event, 1, TAKE, type, type);
      if (type === TEXT_EDITING) {
        const text = event.toString('utf8', 12, event.indexOf(0, 12));
        return preeditOf(text, event.readInt32LE(44), event.readInt32LE(48));
      }
      const text = ffi.decode(event, 16, 'const char *') as string | null;
      free(ffi.decode(event, 16, 'void *'));
      return preeditOf(text ?? '', event.readInt32LE(24), event.readInt32LE(28));
    };

    let placed = '';
    return {
      listen(listener) {
        eventWatchers.add({
          beforePoll: () => void peep(blank, 1, ADD, 0, 0),
          afterEvent() {
            for (let preedit = next(); preedit; preedit = next()) listener(preedit);
          },
        });
      },
      place({ x, y, w, h }) {
        const rect = Int32Array.of(x, y, w, h);
        if (rect.join() === placed) return;
        placed = rect.join();
        setRect(rect);
      },
      cancel: () => void clear(),
    };
  });
}
