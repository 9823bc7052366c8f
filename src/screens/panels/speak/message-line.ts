import type { Speech } from '../../../client/visit/speaking/speech.js';
import type { Selection } from '../../../court/compose/insert-markup.js';
import { TextEdit } from '../../../ui/text-edit.js';

type Drafting = Pick<Speech, 'draft' | 'edit'>;

/** A draft's text, with a caret and a selection. */
export class DraftText<Owner extends Drafting = Drafting> {
  /** Set to have the input take the keyboard when it is next drawn. */
  wantsFocus = false;
  readonly #edit = new TextEdit();

  constructor(protected readonly speech: Owner) {}

  /** After changing it, call `commit`. */
  get edit(): TextEdit {
    this.#edit.set(this.speech.draft.text);
    return this.#edit;
  }

  commit(): void {
    this.speech.edit({ text: this.#edit.text });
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

/** The text in the IC input, with a way back through what was sent. */
export class MessageLine extends DraftText<Speech> {
  send(): void {
    this.speech.history.rewind();
    this.speech.send();
  }

  recall(direction: 'older' | 'newer'): void {
    const text = this.speech.history.step(direction, this.speech.draft.text);
    if (text !== undefined) this.speech.edit({ text });
  }
}
