import type { Point } from '../common/rect.js';

export interface Modifiers {
  /** Command on macOS. */
  readonly ctrl: boolean;
  readonly alt: boolean;
  readonly shift: boolean;
}

export const NO_MODIFIERS: Modifiers = { ctrl: false, alt: false, shift: false };

export interface KeyEvent extends Modifiers {
  readonly type: 'key';
  /** Lower case: `a`, `1`, `enter`, `space`, `pageup`, `f11`. */
  readonly key: string;
  /** The key is being held down. */
  readonly repeat?: true;
}

export interface ButtonEvent extends Point, Modifiers {
  readonly type: 'down' | 'up';
  readonly button: 'left' | 'middle' | 'right';
}

/** In notches. Positive values move the view right and down. */
export interface WheelEvent extends Point, Modifiers {
  readonly type: 'wheel';
  readonly dx: number;
  readonly dy: number;
}

/** The text that an input method has under way, or '' when it has none. Its result arrives as `text`. */
export interface ComposeEvent {
  readonly type: 'compose';
  readonly text: string;
  /** The clause being converted, or the caret where the two are equal. */
  readonly start: number;
  readonly end: number;
}

/** Positions are in points. */
export type InputEvent =
  | ({ readonly type: 'move' } & Point)
  | { readonly type: 'leave' }
  | ButtonEvent
  | WheelEvent
  | KeyEvent
  | ComposeEvent
  | { readonly type: 'text'; readonly text: string };

/** The one spelling of a key with its modifiers, such as `ctrl+shift+z`. */
export function chordOf({ ctrl, alt, shift, key }: KeyEvent): string {
  return `${ctrl ? 'ctrl+' : ''}${alt ? 'alt+' : ''}${shift ? 'shift+' : ''}${key}`;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};

/** The keys that play Ctrl and Alt on a Mac, where they depend on the rest of the chord. */
const withMacNames = (chord: string): string =>
  chord.replace(/ctrl(?!.*tab$)/, 'cmd').replace('alt', /\+.$/.test(chord) ? 'ctrl' : 'option');

const described = new Map<string, string>();

/** A chord as a menu shows it. Tooltips ask every frame, so the answers are kept. */
export function describeChord(chord: string): string {
  const words =
    described.get(chord) ??
    (process.platform === 'darwin' ? withMacNames(chord) : chord).replace(
      /[a-z]\w*/g,
      (name) => KEY_NAMES[name] ?? name.charAt(0).toUpperCase() + name.slice(1),
    );
  described.set(chord, words);
  return words;
}

/** Adds an event to those waiting, merging it into the last where nothing is lost by that. */
export function enqueue(queue: InputEvent[], event: InputEvent): void {
  const last = queue.at(-1);
  if (last?.type === 'move' && event.type === 'move') {
    queue[queue.length - 1] = event;
  } else if (last?.type === 'wheel' && event.type === 'wheel') {
    queue[queue.length - 1] = { ...event, dx: last.dx + event.dx, dy: last.dy + event.dy };
  } else {
    queue.push(event);
  }
}
