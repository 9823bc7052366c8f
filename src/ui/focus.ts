import type { Widget } from './widget.js';

/** Which widget has the keyboard. Each dialog or menu has its own focus, and the one beneath gets its back. */
export class Focus {
  /** The topmost modal layer. Nothing under it gets keys. */
  layer = 0;
  /** Focus was last moved with the keyboard. */
  byKeyboard = false;
  /** The widget that Tab has just reached, for a scroll area to bring into view. */
  reached: Widget | undefined;
  readonly #byLayer = new Map<number, string | undefined>();

  get id(): string | undefined {
    return this.#byLayer.get(this.layer);
  }

  set(id: string | undefined, layer = this.layer): void {
    this.#byLayer.set(layer, id);
  }

  /** Ends a pass: forgets the focus of widgets that are gone. */
  settle(widgets: readonly Widget[], modalLayer: number): void {
    this.layer = modalLayer;
    this.reached = undefined;
    const ids = [...this.#byLayer.values()];
    this.#byLayer.clear();
    // A dialog moves down a layer when the menu that opened it closes, and its focus goes with it.
    for (const widget of widgets) if (ids.includes(widget.id)) this.#byLayer.set(widget.modal, widget.id);
  }

  /** Tab stays inside a dialog, though a notice may float over it. */
  step(widgets: readonly Widget[], direction: 1 | -1): void {
    const stops = widgets.filter((widget) => widget.focusable && widget.modal === this.layer);
    const current = stops.findIndex((widget) => widget.id === this.id);
    this.reached = stops.at(current < 0 ? Math.min(0, direction) : (current + direction) % stops.length);
    this.set(this.reached?.id);
    this.byKeyboard = true;
  }
}
