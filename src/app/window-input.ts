import { systemClock } from '../common/clock.js';
import { rect, type Point } from '../common/rect.js';
import { openInputMethod } from '../platform/input-method.js';
import type { SdlKeyEvent, SdlMouseEvent, SdlWindow } from '../platform/native/sdl-types.js';
import { NO_MODIFIERS, type ButtonEvent, type InputEvent } from '../ui/input.js';
import { Touch } from '../ui/touch.js';
import { keystrokeOf } from './keystroke.js';
import type { Screen } from './screen.js';

const BUTTONS: Readonly<Record<number, ButtonEvent['button']>> = { 1: 'left', 2: 'middle', 3: 'right' };
const MODIFIER_KEYS = new Set(['ctrl', 'shift', 'alt', 'gui', 'mode']);
const RIGHT_ALT = 230;

/** Shortcuts go by position where the layout gives no Latin letter or plain digit, as on Russian or French. */
function keyName({ key, scancode }: SdlKeyEvent): string | undefined {
  if (scancode >= 30 && scancode <= 39) return String((scancode - 29) % 10);
  if (key === null) return scancode >= 4 && scancode <= 29 ? String.fromCharCode(93 + scancode) : undefined;
  return key === 'return' ? 'enter' : key.toLowerCase();
}

type View = Pick<Screen, 'ui' | 'zoom'>;
type Emit = (event: InputEvent) => void;

/** Feeds compositions to the widget kit. Call what it returns after each frame. */
export function listenForComposition(view: View, emit: Emit): () => void {
  const method = openInputMethod();
  method?.listen((preedit) => emit({ type: 'compose', ...preedit }));
  return () => {
    const { caret, preedit } = view.ui.composition;
    const { zoom } = view;
    if (caret) method?.place(rect(caret.x * zoom, caret.y * zoom, caret.w * zoom, caret.h * zoom));
    else if (preedit) {
      // With no field to show it, it would only swallow keys.
      method?.cancel();
      emit({ type: 'compose', text: '', start: 0, end: 0 });
    }
  };
}

/** Turns the window's events into the widget kit's. */
export function listenForInput(window: SdlWindow, view: View, emit: Emit): void {
  let modifiers = NO_MODIFIERS;
  let rightAltHeld = false;
  const touch = new Touch(systemClock, () => view.ui.widgets, emit);
  const place = ({ x, y }: Point): Point => ({ x: x / view.zoom, y: y / view.zoom });
  const onButton = (type: ButtonEvent['type']) => (event: SdlMouseEvent & { button: number }) => {
    const button = BUTTONS[event.button];
    if (event.touch) touch[type](place(event));
    else if (button) emit({ type, button, ...place(event), ...modifiers });
  };

  const noteModifiers = (event: SdlKeyEvent, down: boolean): void => {
    if (event.scancode === RIGHT_ALT) rightAltHeld = down;
    const { ctrl, alt, shift } = keystrokeOf('', event, rightAltHeld);
    modifiers = { ctrl, alt, shift };
  };

  window.on('keyDown', (event) => {
    noteModifiers(event, true);
    const key = keyName(event);
    if (!key || MODIFIER_KEYS.has(key)) return;
    emit({
      type: 'key',
      ...keystrokeOf(key, event, rightAltHeld),
      ...(event.repeat ? { repeat: true } : {}),
    });
  });
  window.on('keyUp', (event) => noteModifiers(event, false));
  window.on('blur', () => {
    modifiers = NO_MODIFIERS;
    rightAltHeld = false;
  });
  window.on('textInput', ({ text }) => {
    // X11 sends the key of a shortcut as text too. Option on macOS and AltGr (Ctrl+Alt) are typing.
    const shortcut = modifiers.alt !== modifiers.ctrl && process.platform !== 'darwin';
    if (!shortcut) emit({ type: 'text', text });
  });
  window.on('mouseMove', (event) =>
    event.touch ? touch.move(place(event)) : emit({ type: 'move', ...place(event) }),
  );
  window.on('mouseButtonDown', onButton('down'));
  window.on('mouseButtonUp', onButton('up'));
  window.on('mouseWheel', (event) =>
    emit({ type: 'wheel', dx: event.dx, dy: -event.dy, ...place(event), ...modifiers }),
  );
  window.on('leave', () => emit({ type: 'leave' }));
}
