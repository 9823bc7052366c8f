import type { Rect } from '../common/rect.js';

export type Role =
  | 'button'
  | 'checkbox'
  | 'field'
  | 'slider'
  | 'tab'
  | 'item'
  | 'list'
  | 'scroll'
  | 'link'
  | 'text'
  | 'surface';

export type Cursor = 'arrow' | 'ibeam' | 'hand' | 'sizewe' | 'sizens' | 'sizeall' | 'sizenwse' | 'sizenesw';

export interface WidgetSpec {
  readonly role: Role;
  /** What a player would call it. Tests find widgets by this. */
  readonly label: string;
  /** Tells apart widgets of one scope that share a label, or keeps an identity while the label changes. */
  readonly key?: string | number;
  /** Its text, position or on/off state. */
  readonly value?: string | number | boolean;
  readonly disabled?: boolean;
  /** Whether Tab stops here. By default, controls do. */
  readonly focusable?: boolean;
  /** Takes the wheel while the pointer is over it or over anything drawn on it. */
  readonly scrolls?: boolean;
  readonly cursor?: Cursor;
  readonly tooltip?: string;
}

/** A widget as one pass registered it. The next pass routes input by these. */
export interface Widget extends Omit<WidgetSpec, 'key'> {
  readonly id: string;
  readonly area: Rect;
  /** What clipping leaves of `area`. */
  readonly visible: Rect;
  readonly layer: number;
  /** The layer of the dialog or menu that holds it. */
  readonly modal: number;
  readonly focusable: boolean;
}

/** What the input of this pass means for one widget. */
export interface Response {
  readonly id: string;
  readonly hovered: boolean;
  /** The left button went down on it in this pass. */
  readonly pressed: boolean;
  /** From that press to its release, wherever the pointer goes. */
  readonly held: boolean;
  readonly released: boolean;
  /** Released over it, or Enter or Space while it has the focus. */
  readonly clicked: boolean;
  /** While pressed or clicked: 2 for a double click, 3 for a triple one. */
  readonly clicks: number;
  /** A right click, or the menu key while it has the focus. */
  readonly menu: boolean;
  readonly focused: boolean;
  /** Focused from the keyboard, so it should show a ring. */
  readonly ringed: boolean;
}
