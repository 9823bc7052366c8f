import type { Widget } from './widget.js';

/** Which widget has the keyboard. Each dialog or menu has its own focus, and the one beneath gets its back. */
export class Focus {
  /** The topmost modal layer. Nothing under it gets keys. */
  layer = 0;
  /** Focus was last moved with the keyboard. */
  byKeyboard = false;
  /** The widget that Tab has just reached, for a scroll area to bring into view. */
  reached: Widget | undefined;
  #entering: string | undefined;
  readonly #byLayer = new Map<number, string | undefined>();

  get id(): string | undefined {
    return this.#byLayer.get(this.layer);
  }

  set(id: string | undefined, layer = this.layer): void {
    this.#byLayer.set(layer, id);
  }

  /** At the end of this pass, goes to the first list of a scope, or else to its first control. */
  enter(scope: string): void {
    this.#entering = scope;
  }

  /** Ends a pass: forgets the focus of widgets that are gone. */
  settle(widgets: readonly Widget[], modalLayer: number): void {
    this.layer = modalLayer;
    this.reached = undefined;
    const ids = [...this.#byLayer.values()];
    this.#byLayer.clear();
    // A dialog moves down a layer when the menu that opened it closes, and its focus goes with it.
    for (const widget of widgets) if (ids.includes(widget.id)) this.#byLayer.set(widget.modal, widget.id);
    const scope = this.#entering;
    this.#entering = undefined;
    if (scope === undefined || this.id?.startsWith(scope)) return;
    const stops = this.#stops(widgets).filter(({ id }) => id.startsWith(scope));
    this.reached = stops.find(({ role }) => role === 'list') ?? stops[0];
    if (this.reached) this.set(this.reached.id);
    this.byKeyboard = true;
  }

  /** Tab stays inside a dialog, though a notice may float over it. */
  step(widgets: readonly Widget[], direction: 1 | -1): void {
    const stops = this.#stops(widgets);
    const current = stops.findIndex((widget) => widget.id === this.id);
    this.reached = stops.at(current < 0 ? Math.min(0, direction) : (current + direction) % stops.length);
    this.set(this.reached?.id);
    this.byKeyboard = true;
  }

  #stops(widgets: readonly Widget[]): Widget[] {
    return widgets.filter((widget) => widget.focusable && widget.modal === this.layer);
  }
}
