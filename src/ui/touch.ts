import { Alarm, type Clock } from '../common/clock.js';
import type { Point } from '../common/rect.js';
import { NO_MODIFIERS, type ButtonEvent, type InputEvent } from './input.js';
import { under } from './pointer.js';
import type { Widget } from './widget.js';
import { WHEEL_STEP } from './widgets/scroll.js';

const HOLD_MS = 500;
/** A finger that strays less than this, in points, has not moved. */
const SLOP = 10;

interface Contact {
  readonly start: Point;
  last: Point;
  meaning: 'undecided' | 'scroll' | 'drag' | 'menu';
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns a finger into the mouse: a tap clicks, a drag scrolls or moves what it is on, and a hold opens the menu. */
export class Touch {
  readonly #hold: Alarm;
  #contact: Contact | undefined;
  #lastTap: Point | undefined;

  constructor(
    clock: Clock,
    private readonly widgets: () => readonly Widget[],
    private readonly emit: (event: InputEvent) => void,
  ) {
    this.#hold = new Alarm(clock, () => {
      if (!this.#contact) return;
      this.#contact.meaning = 'menu';
      this.#click('right', this.#contact.start);
    });
  }

  down(at: Point): void {
    this.#contact = { start: at, last: at, meaning: 'undecided' };
    this.#hold.setIn(HOLD_MS);
    this.emit({ type: 'move', ...at });
  }

  move(at: Point): void {
    const contact = this.#contact;
    if (!contact) return;
    const { start, last } = contact;
    if (contact.meaning === 'undecided') {
      if (distance(at, start) < SLOP) return;
      this.#hold.clear();
      contact.meaning = this.#scrollsAt(start) ? 'scroll' : 'drag';
      if (contact.meaning === 'drag') this.#button('down', 'left', start);
    }
    contact.last = at;
    const [dx, dy] = [(last.x - at.x) / WHEEL_STEP, (last.y - at.y) / WHEEL_STEP];
    if (contact.meaning === 'scroll') this.emit({ type: 'wheel', dx, dy, ...start, ...NO_MODIFIERS });
    if (contact.meaning === 'drag') this.emit({ type: 'move', ...at });
  }

  up(at: Point): void {
    const contact = this.#contact;
    this.#contact = undefined;
    this.#hold.clear();
    if (contact?.meaning === 'drag') this.#button('up', 'left', at);
    if (contact?.meaning !== 'undecided') return;
    // Two taps seldom land as close together as a double click must.
    const tap = this.#lastTap;
    const same = tap && distance(tap, contact.start) < SLOP && this.#top(tap) === this.#top(contact.start);
    this.#click('left', same ? tap : contact.start);
    this.#lastTap = same ? undefined : contact.start;
  }

  #top(at: Point): Widget | undefined {
    return under(this.widgets(), at).top;
  }

  /** Sliders and dividers follow the finger. So does a surface that takes the wheel, which it does to zoom. */
  #scrollsAt(at: Point): boolean {
    const { top, scroller } = under(this.widgets(), at);
    const follows = top?.role === 'slider' || top?.cursor?.startsWith('size') === true;
    return !follows && scroller !== undefined && scroller.role !== 'surface';
  }

  #click(button: ButtonEvent['button'], at: Point): void {
    this.#button('down', button, at);
    this.#button('up', button, at);
  }

  #button(type: ButtonEvent['type'], button: ButtonEvent['button'], at: Point): void {
    this.emit({ type, button, ...at, ...NO_MODIFIERS });
  }
}
