import type { SdlKeyEvent } from '../platform/native/sdl-types.js';
import type { Modifiers } from '../ui/input.js';

export interface Keystroke extends Modifiers {
  readonly key: string;
}

const LINE_ENDS: Readonly<Record<string, string>> = { left: 'home', right: 'end' };

/**
 * Command plays Ctrl. Option types accents, so with a letter or digit it is Control that plays Alt.
 * With other keys Control is Ctrl as well, since the system keeps Command+Tab.
 */
function onMac(key: string, event: SdlKeyEvent): Keystroke {
  const shift = Boolean(event.shift);
  if (key.length === 1) return { key, ctrl: Boolean(event.super), alt: Boolean(event.ctrl), shift };
  const lineEnd = event.super ? LINE_ENDS[key] : undefined;
  if (lineEnd) return { key: lineEnd, ctrl: false, alt: false, shift };
  return { key, ctrl: Boolean(event.super) || Boolean(event.ctrl), alt: Boolean(event.alt), shift };
}

/** What a key means to the widget kit. SDL may report AltGr as the right Alt, so that one is left for typing. */
export function keystrokeOf(
  key: string,
  event: SdlKeyEvent,
  rightAltHeld: boolean,
  platform = process.platform,
): Keystroke {
  if (platform === 'darwin') return onMac(key, event);
  const held = (modifier: SdlKeyEvent['ctrl']): boolean => Boolean(modifier) && !rightAltHeld;
  return { key, ctrl: held(event.ctrl), alt: held(event.alt), shift: Boolean(event.shift) };
}
