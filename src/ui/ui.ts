import { untranslated } from '../common/i18n.js';
import { Memo } from '../common/memo.js';
import { intersection, NO_RECT, type Rect } from '../common/rect.js';
import type { Painter } from '../gfx/painter.js';
import { Composition } from './composition.js';
import { Focus } from './focus.js';
import { chordOf, type InputEvent, type KeyEvent, type WheelEvent } from './input.js';
import type { Listener } from './listener.js';
import { type Animation, Motion } from './motion.js';
import { Pointer } from './pointer.js';
import type { Theme } from './theme.js';
import type { Cursor, Response, Role, Widget, WidgetSpec } from './widget.js';

export interface Clipboard {
  read(): string;
  write(text: string): void;
}

/** `float` lies just over what opens it, `modal` takes the keyboard too, and `top` is over every dialog. */
export type Overlay = 'float' | 'modal' | 'top';

const FIRST_MODAL_LAYER = 8;
const LAYERS_PER_MODAL = 4;
const TOP_LAYER = 64;
const TAB_STOPS = new Set<Role>(['button', 'checkbox', 'field', 'slider', 'tab', 'list', 'link']);
const ACTIVATED_BY_KEY = new Set<Role>(['button', 'checkbox', 'tab', 'link']);

/** Where in the interface the code that is running is drawing. */
interface Place {
  readonly scope: string;
  readonly layer: number;
  /** The layer of the dialog or menu that holds it. */
  readonly modal: number;
  readonly tabStops: boolean;
}

const ROOT: Place = { scope: '', layer: 0, modal: 0, tabStops: true };

/**
 * The immediate-mode context. A pass runs the whole interface with at most one input event, which is routed
 * by the rectangles of the pass before, so a widget need not know what will be drawn over it.
 */
export class Ui {
  readonly pointer = new Pointer();
  readonly focus = new Focus();
  readonly composition = new Composition();
  readonly motion = new Motion();
  listener: Listener | undefined;
  now = 0;
  bounds = NO_RECT;
  /** The event of this pass, until a widget consumes it. */
  event: InputEvent | undefined;
  /** What the last pass registered. */
  widgets: readonly Widget[] = [];
  /** The last pass changed something that it had already drawn. */
  unsettled = false;
  #registered: Widget[] = [];
  #place = ROOT;
  #modals = 0;
  #kept = new Map<string, unknown>();
  #keeping = new Map<string, unknown>();

  constructor(
    readonly painter: Painter,
    public theme: Theme,
    readonly clipboard: Clipboard,
  ) {}

  /** The earliest time that anything has asked to be drawn again. */
  get nextFrame(): number {
    return this.motion.nextFrame;
  }

  get cursor(): Cursor {
    const { held, owner } = this.pointer;
    const widget = held ? this.widgets.find(({ id }) => id === held) : owner;
    return (widget?.disabled ? undefined : widget?.cursor) ?? 'arrow';
  }

  /** Whether keys reach the code that is running: they do not under a dialog or a menu. */
  get hasKeyboard(): boolean {
    return this.#place.layer >= this.focus.layer;
  }

  /** Whether a text field has the focus, so that plain keys are typing rather than shortcuts. */
  get typing(): boolean {
    return this.widgets.some(({ id, role }) => role === 'field' && id === this.focus.id);
  }

  /** The painter must have been reset. */
  pass(event: InputEvent | undefined, now: number, draw: () => void): void {
    this.#begin(event, now);
    draw();
    const step = this.key('tab', true) ? 1 : this.key('shift+tab', true) ? -1 : 0;
    const modalLayer = this.#modals > 0 ? FIRST_MODAL_LAYER + this.#modals * LAYERS_PER_MODAL : 0;
    if (modalLayer !== this.focus.layer) this.unsettled = true;
    this.widgets = this.#registered;
    this.focus.settle(this.widgets, modalLayer);
    if (step !== 0) this.focus.step(this.widgets, step);
  }

  /** Whatever moves calls this from where it is drawn, with the time of its next change. */
  requestFrame(at = this.now): void {
    this.motion.requestLayout(at);
  }

  /** Paints now, and again as it asks, with no pass around it. So it may use the painter and `now`, but no widgets. */
  animate(paint: Animation): void {
    this.motion.add(this.painter.repaintable(paint));
  }

  idOf(key: string | number): string {
    return `${this.#place.scope}/${typeof key === 'string' ? untranslated(key) : key}`;
  }

  widget(area: Rect, spec: WidgetSpec): Response {
    if (this.painter.repainting) throw new Error('An animation cannot hold a widget.');
    const { layer, modal, tabStops } = this.#place;
    const id = this.idOf(spec.key ?? spec.label);
    const focusable = !spec.disabled && tabStops && (spec.focusable ?? TAB_STOPS.has(spec.role));
    const visible = intersection(area, this.painter.clipRect);
    // Field by field, so that every widget has one shape: spreading specs of many shapes is several times slower.
    const { role, label, value, disabled, scrolls, cursor, tooltip } = spec;
    this.#registered.push({
      id,
      role,
      label,
      value,
      disabled,
      scrolls,
      cursor,
      tooltip,
      area,
      visible,
      layer,
      modal,
      focusable,
    });

    const { event, pointer } = this;
    const enabled = !disabled;
    const hovered = enabled && pointer.owner?.id === id;
    const held = enabled && pointer.held === id;
    const pressed = held && event?.type === 'down' && event.button === 'left';
    const released = held && event?.type === 'up' && event.button === 'left';
    // Buttons leave the focus where it is, so a player can click one and go on typing.
    if (pressed && focusable && !ACTIVATED_BY_KEY.has(spec.role)) this.#focusOn(id, false);
    const focused = enabled && this.hasKeyboard && this.focus.id === id;
    const keyed = focused && ACTIVATED_BY_KEY.has(spec.role) && (this.key('enter') || this.key('space'));
    const menu =
      (hovered && event?.type === 'down' && event.button === 'right') ||
      (focused && (this.key('shift+f10') || this.key('application')));
    const clicked = keyed || (released && hovered);
    const clicks = keyed ? 1 : pressed || clicked ? pointer.clicks : 0;
    const ringed = focused && this.focus.byKeyboard;
    return { id, hovered, pressed, held, released, clicked, clicks, menu, focused, ringed };
  }

  /** Gives the keyboard to the widget of this scope with that key or label. */
  focusOn(key: string | number): void {
    this.#focusOn(this.idOf(key), this.focus.byKeyboard);
  }

  hasFocus(key: string | number): boolean {
    return this.hasKeyboard && this.focus.id === this.idOf(key);
  }

  /** The key of this pass, if it reaches here and nothing has consumed it. */
  get keyEvent(): KeyEvent | undefined {
    return this.event?.type === 'key' && this.hasKeyboard ? this.event : undefined;
  }

  /** Consumes the key if it is this chord. `anywhere` takes it even from under a dialog. */
  key(chord: string, anywhere = false): boolean {
    const { event } = this;
    if (event?.type !== 'key' || !(anywhere || this.hasKeyboard) || chordOf(event) !== chord) return false;
    this.consume();
    return true;
  }

  /** Consumes the key if it is one of these chords, and gives that chord's value. */
  keyAmong<Value>(values: Readonly<Record<string, Value>>): Value | undefined {
    const chord = this.keyEvent && chordOf(this.keyEvent);
    if (chord === undefined || !Object.hasOwn(values, chord)) return undefined;
    this.consume();
    return values[chord];
  }

  /** Consumes the wheel if it is turning over this widget, which must be one that `scrolls`. */
  wheel({ id }: Response): WheelEvent | undefined {
    const { event } = this;
    if (event?.type !== 'wheel' || this.pointer.scroller?.id !== id) return undefined;
    this.consume();
    return event;
  }

  /** Consumes the press that makes a click a double one. Whatever is under the pointer by now does not get it. */
  secondClick(): boolean {
    const { event, pointer } = this;
    if (event?.type !== 'down' || event.button !== 'left' || pointer.clicks !== 2) return false;
    pointer.held = undefined;
    this.consume();
    return true;
  }

  consume(): void {
    this.event = undefined;
    this.unsettled = true;
  }

  /** State that lasts for as long as each pass asks for it. */
  state<State>(key: string, create: () => State): State {
    const id = this.idOf(key);
    const state = this.#keeping.get(id) ?? this.#kept.get(id) ?? create();
    this.#keeping.set(id, state);
    return state as State;
  }

  /** What `compute` gave, for as long as each pass asks with the same inputs. */
  memo<Value>(key: string, inputs: readonly unknown[], compute: () => Value): Value {
    return this.state(key, () => new Memo<Value>()).get(inputs, compute);
  }

  /** True in the first of each unbroken run of passes that ask. */
  appeared(key: string): boolean {
    const id = `appeared ${untranslated(key)}`;
    const fresh = !this.#kept.has(this.idOf(id));
    this.state(id, () => true);
    return fresh;
  }

  /** True once each pass has asked for this long. Until then, it asks for the frame in which it will be. */
  lasted(key: string, ms: number): boolean {
    const due = this.state(key, () => this.now + ms);
    if (this.now < due) this.requestFrame(due);
    return this.now >= due;
  }

  /** Labels and state keys need only be unique within their scope. */
  scope<Result>(name: string | number, draw: () => Result, tabStops = true): Result {
    const place = this.#place;
    return this.#within(
      {
        scope: this.idOf(name),
        layer: place.layer,
        modal: place.modal,
        tabStops: place.tabStops && tabStops,
      },
      draw,
    );
  }

  overlay<Result>(kind: Overlay, draw: () => Result): Result {
    const place = this.#place;
    const modal = kind === 'modal' ? FIRST_MODAL_LAYER + ++this.#modals * LAYERS_PER_MODAL : place.modal;
    const layer = kind === 'modal' ? modal : kind === 'top' ? TOP_LAYER : place.layer + 1;
    return this.painter.onLayer(layer, () => this.#within({ ...place, layer, modal, tabStops: true }, draw));
  }

  themed<Result>(theme: Theme, draw: () => Result): Result {
    const outer = this.theme;
    this.theme = theme;
    try {
      return draw();
    } finally {
      this.theme = outer;
    }
  }

  #begin(event: InputEvent | undefined, now: number): void {
    this.event = this.composition.route(event, now);
    this.now = now;
    this.bounds = this.painter.clipRect;
    this.motion.beginPass();
    this.pointer.route(event, this.widgets, now);
    this.unsettled = event?.type === 'down' || (event !== undefined && this.pointer.held !== undefined);
    if (event?.type === 'down') this.focus.byKeyboard = false;
    this.#registered = [];
    this.#place = ROOT;
    this.#modals = 0;
    [this.#kept, this.#keeping] = [this.#keeping, new Map<string, unknown>()];
  }

  #focusOn(id: string, byKeyboard: boolean): void {
    this.focus.set(id, this.#place.modal);
    this.focus.byKeyboard = byKeyboard;
  }

  #within<Result>(place: Place, draw: () => Result): Result {
    const outer = this.#place;
    this.#place = place;
    try {
      return draw();
    } finally {
      this.#place = outer;
    }
  }
}
