import type { Selection } from '../../court/compose/insert-markup.js';
import { TextEdit } from '../../ui/text-edit.js';
import type { Speech } from '../visit/speech.js';

/** The text in the IC input: the draft's, with a caret, a selection and a way back through what was sent. */
export class MessageLine {
  /** Set to have the input take the keyboard when it is next drawn. */
  wantsFocus = false;
  readonly #edit = new TextEdit();
  /** How many lines back the input is, and what it held before going back. */
  #recalled: { readonly depth: number; readonly unsent: string } | undefined;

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
    this.#recalled = undefined;
    this.speech.send();
  }

  /** Goes one line back (1) or forward (-1) through the history. Past the newest is what was being typed. */
  recall(step: 1 | -1): void {
    const { history, draft } = this.speech;
    const { depth, unsent } = this.#recalled ?? { depth: 0, unsent: draft.text };
    const next = depth + step;
    if (next < 0 || next > history.length) return;
    this.#recalled = next === 0 ? undefined : { depth: next, unsent };
    this.speech.edit({ text: history[history.length - next] ?? unsent });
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
