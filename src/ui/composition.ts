import type { Rect } from '../common/rect.js';
import type { ComposeEvent, InputEvent } from './input.js';

/** What an input method has under way. It belongs to no field: whichever has the focus shows it. */
export class Composition {
  preedit: ComposeEvent | undefined;
  /** The caret of the focused field in this pass, where the list of candidates belongs. */
  caret: Rect | undefined;
  #endedAt = NaN;

  /**
   * Returns the event, unless it is a key that the input method has used. Some systems pass those on, and
   * send the Enter that ends a composition just after its text, in the same frame.
   */
  route(event: InputEvent | undefined, now: number): InputEvent | undefined {
    const showing = this.preedit !== undefined && this.caret !== undefined;
    this.caret = undefined;
    if (event?.type === 'key')
      return showing || (event.key === 'enter' && now === this.#endedAt) ? undefined : event;
    if (event?.type === 'compose' || event?.type === 'text') {
      if (this.preedit) this.#endedAt = now;
      this.preedit = event.type === 'compose' && event.text !== '' ? event : undefined;
    }
    return event;
  }
}
