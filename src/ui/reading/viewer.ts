import type { TextLayout } from '../../gfx/text/layout.js';
import type { InputEvent } from '../input.js';
import type { Caret, ItemCursor, Listener } from '../listener.js';
import type { Ui } from '../ui.js';
import type { Ink, View } from './view.js';

/** Takes a `View` each time the interface settles, from what the kit registers and draws. */
export class Viewer implements Listener {
  view: View = { widgets: [], ink: [] };
  #ink: Ink[] = [];
  #item: ItemCursor | undefined;
  #caret: Caret | undefined;

  constructor(
    private readonly ui: Ui,
    /** Hides what must not be said, in any field, and keeps the length of the text. */
    private readonly conceal: (text: string) => string,
    private readonly onView: (before: View, after: View, event: InputEvent | undefined) => void,
  ) {
    ui.listener = this;
    ui.painter.onText = ({ text, whole = text }: TextLayout) => {
      if (whole.trim() !== '') this.#ink.push({ text: conceal(whole), scope: ui.idOf('') });
    };
    // The pass under way has been seen only in part.
    ui.unsettled = true;
  }

  stop(): void {
    this.ui.listener = this.ui.painter.onText = undefined;
  }

  beginPass(): void {
    this.#ink = [];
    this.#item = this.#caret = undefined;
  }

  noteItem(item: ItemCursor): void {
    if (this.#item?.list !== this.ui.focus.id || !this.#item) this.#item = item;
  }

  noteCaret({ caret, anchor }: Caret): void {
    this.#caret = { caret, anchor };
  }

  settled(event: InputEvent | undefined): void {
    const { focus } = this.ui;
    const widgets = this.ui.widgets.map((it) =>
      it.role === 'field' ? { ...it, value: this.conceal(String(it.value)) } : it,
    );
    const before = this.view;
    this.view = {
      widgets,
      ink: this.#ink,
      focused: widgets.find(({ id }) => id === focus.id),
      dialog: widgets.find(({ id, modal }) => modal > 0 && modal === focus.layer && id.endsWith('/panel')),
      item: this.#item,
      caret: this.#caret,
    };
    this.onView(before, this.view, event);
  }
}
