import type { SdlKeyEvent, SdlWindow } from '../platform/native/sdl-types.js';
import type { ButtonEvent, InputEvent, Modifiers } from '../ui/input.js';
import { keystrokeOf } from './keystroke.js';

const BUTTONS: Readonly<Record<number, ButtonEvent['button']>> = { 1: 'left', 2: 'middle', 3: 'right' };
const NO_MODIFIERS: Modifiers = { ctrl: false, alt: false, shift: false };
const MODIFIER_KEYS = new Set(['ctrl', 'shift', 'alt', 'gui', 'mode']);
const RIGHT_ALT = 230;

/** Shortcuts go by position where the layout gives no Latin letter or plain digit, as on Russian or French. */
function keyName({ key, scancode }: SdlKeyEvent): string | undefined {
  if (scancode >= 30 && scancode <= 39) return String((scancode - 29) % 10);
  if (key === null) return scancode >= 4 && scancode <= 29 ? String.fromCharCode(93 + scancode) : undefined;
  return key === 'return' ? 'enter' : key.toLowerCase();
}

/** Turns the window's events into the widget kit's. `zoom` is window units to the point. */
export function listenForInput(
  window: SdlWindow,
  zoom: () => number,
  emit: (event: InputEvent) => void,
): void {
  let modifiers = NO_MODIFIERS;
  let rightAltHeld = false;
  const place = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: x / zoom(),
    y: y / zoom(),
  });
  const onButton = (type: ButtonEvent['type']) => (event: { x: number; y: number; button: number }) => {
    const button = BUTTONS[event.button];
    if (button) emit({ type, button, ...place(event), ...modifiers });
  };

  const noteModifiers = (event: SdlKeyEvent, down: boolean): void => {
    if (event.scancode === RIGHT_ALT) rightAltHeld = down;
    const { ctrl, alt, shift } = keystrokeOf('', event, rightAltHeld);
    modifiers = { ctrl, alt, shift };
  };

  window.on('keyDown', (event) => {
    noteModifiers(event, true);
    const key = keyName(event);
    if (key && !MODIFIER_KEYS.has(key)) emit({ type: 'key', ...keystrokeOf(key, event, rightAltHeld) });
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
  window.on('mouseMove', (event) => emit({ type: 'move', ...place(event) }));
  window.on('mouseButtonDown', onButton('down'));
  window.on('mouseButtonUp', onButton('up'));
  window.on('mouseWheel', (event) =>
    emit({ type: 'wheel', dx: event.dx, dy: -event.dy, ...place(event), ...modifiers }),
  );
  window.on('leave', () => emit({ type: 'leave' }));
}
