import type { Point } from '../../../common/rect.js';
import type { Ui } from '../../../ui/ui.js';
import type { Response } from '../../../ui/widget.js';
import type { Camera } from './camera.js';

const DRAG_THRESHOLD = 5;
const KEY_PAN = 48;
/** Arrows follow the tiles, whose north is up and to the right; the keys around them take the diagonals. */
const FACINGS = { up: 0, pageup: 1, right: 2, pagedown: 3, down: 4, end: 5, left: 6, home: 7 };
const PANS = {
  'shift+left': [1, 0],
  'shift+right': [-1, 0],
  'shift+up': [0, 1],
  'shift+down': [0, -1],
} as const;

/** Turns drags, the wheel and keys into camera moves, and tells a click from the end of a drag. */
export class Steering {
  dragging = false;
  #grip: Point = { x: 0, y: 0 };
  #wheel = 0;

  /** Returns whether the floor was clicked. */
  steer(ui: Ui, response: Response, camera: Camera): boolean {
    const { at } = ui.pointer;
    if (response.pressed) this.#grip = at;
    const [dx, dy] = [at.x - this.#grip.x, at.y - this.#grip.y];
    this.dragging = response.held && (this.dragging || Math.hypot(dx, dy) > DRAG_THRESHOLD);
    if (this.dragging) {
      camera.pan(dx, dy);
      this.#grip = at;
    }

    // A touchpad sends fractions of a notch.
    this.#wheel -= ui.wheel(response)?.dy ?? 0;
    const notches = Math.trunc(this.#wheel);
    this.#wheel -= notches;
    if (notches !== 0) camera.zoomBy(2 * notches, at);

    const pan = response.focused ? ui.keyAmong(PANS) : undefined;
    if (pan) camera.pan(pan[0] * KEY_PAN, pan[1] * KEY_PAN);
    return response.clicked && !this.dragging;
  }
}

/** Consumes a walking key, and gives its facing. */
export function facingKey(ui: Ui): number | undefined {
  return ui.keyAmong(FACINGS);
}
