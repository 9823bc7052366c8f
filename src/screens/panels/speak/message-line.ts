import type { Speech } from '../../../client/visit/speech.js';
import type { Selection } from '../../../court/compose/insert-markup.js';
import { TextEdit } from '../../../ui/text-edit.js';

/** The text in the IC input: the draft's, with a caret, a selection and a way back through what was sent. */
export class MessageLine {
  /** Set to have the input take the keyboard when it is next drawn. */
  wantsFocus = false;
  readonly #edit = new TextEdit();

  constructor(private readonly speech: Speech) {}

  /** After changing it, call `commit`. */
  get edit(): TextEdit {
    this.#edit.set(this.speech.draft.text);
    return this.#edit;
  }

  commit(): void {
    this.speech.edit({ text: this.#edit.text });
  }

  send(): void {
    this.speech.history.rewind();
    this.speech.send();
  }

  recall(direction: 'older' | 'newer'): void {
    const text = this.speech.history.step(direction, this.speech.draft.text);
    if (text !== undefined) this.speech.edit({ text });
  }

  /** Changes the text around the selection, as one step that can be undone. */
  rewrite(change: (selection: Selection) => Selection): void {
    const { edit } = this;
    const { text, start, end } = change(edit);
    edit.set(text);
    edit.moveTo(start);
    edit.moveTo(end, true);
    this.commit();
    this.wantsFocus = true;
  }
}
