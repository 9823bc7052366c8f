import type { Caret, ItemCursor } from '../listener.js';
import type { Widget } from '../widget.js';
import { describeItem } from './describe.js';

/** Words that were drawn, whether or not a widget stands for them. */
export interface Ink {
  readonly text: string;
  /** How the ids of the widgets drawn with it begin. */
  readonly scope: string;
}

/** The interface at one moment, as far as it can be put in words. */
export interface View {
  readonly widgets: readonly Widget[];
  readonly ink: readonly Ink[];
  readonly focused?: Widget;
  /** The card of the topmost dialog or menu. */
  readonly dialog?: Widget;
  readonly item?: ItemCursor;
  readonly caret?: Caret;
}

/** The scope of the widget: all of its id but its own key. */
export function scopeOf({ id }: Widget): string {
  return id.slice(0, id.lastIndexOf('/') + 1);
}

export function inkIn({ ink }: View, scope: string): string[] {
  return ink.filter((it) => it.scope.startsWith(scope)).map(({ text }) => text);
}

/** The open dialog, or else the panel that has the focus: a page's scope and the one within it. */
export function regionOf({ dialog, focused }: View): string {
  if (dialog) return scopeOf(dialog);
  return /^(\/[^/]*){0,2}\//.exec(focused?.id ?? '')?.[0] ?? '/';
}

/** The words of the region that no control will say when it is reached. */
export function proseOf(view: View): string[] {
  const controls = view.widgets.filter(({ role }) => role !== 'text');
  const said = new Set(controls.flatMap(({ label, value, tooltip }) => [label, value, tooltip]));
  const rows = controls.filter(({ role }) => role === 'list' || role === 'field').map(({ id }) => `${id}/`);
  const ink = view.ink.filter(
    ({ text, scope }) => !said.has(text) && !rows.some((id) => scope.startsWith(id)),
  );
  return inkIn({ ...view, ink }, regionOf(view));
}

export function itemWords(view: View): string | undefined {
  const { item } = view;
  return item && describeItem(item, inkIn(view, `${item.list}/${item.index}/`));
}
