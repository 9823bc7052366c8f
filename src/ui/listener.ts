import type { InputEvent } from './input.js';

/** The item of a list that the arrow keys are on. */
export interface ItemCursor {
  /** The id of the list. */
  readonly list: string;
  readonly index: number;
  readonly count: number;
  readonly label: string;
  readonly selected: boolean;
  readonly disabled?: boolean;
  readonly checked?: boolean;
}

export interface Caret {
  readonly caret: number;
  readonly anchor: number;
}

/** Follows the interface for somebody who cannot see it. The kit tells it what a `Widget` does not hold. */
export interface Listener {
  beginPass(): void;
  noteItem(item: ItemCursor): void;
  noteCaret(caret: Caret): void;
  /** The interface has stopped changing, after this event or after none. */
  settled(event: InputEvent | undefined): void;
}
