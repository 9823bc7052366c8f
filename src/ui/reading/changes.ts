import type { InputEvent } from '../input.js';
import { describeWidget, phrase, stateOf } from './describe.js';
import { echoKey, echoTyping, type FieldState } from './echo.js';
import { itemWords, proseOf, regionOf, type View } from './view.js';

function fieldOf({ focused, caret }: View): FieldState | undefined {
  return focused && caret && { ...caret, text: String(focused.value) };
}

function echo(before: View, after: View, event: InputEvent): string {
  const [was, is] = [fieldOf(before), fieldOf(after)];
  if (!was || !is) return '';
  if (event.type === 'text') return echoTyping(was, is);
  return event.type === 'key' ? echoKey(was, is, event.key) : '';
}

/** The tabs and items that a key has chosen from afar. */
function newlyChosen(before: View, { widgets, focused, item }: View): string[] {
  const unchosen = new Set(before.widgets.filter(({ value }) => value === false).map(({ id }) => id));
  return widgets
    .filter(
      ({ id, role, value }) => (role === 'tab' || role === 'item') && value === true && unchosen.has(id),
    )
    .filter(({ id }) => id !== focused?.id && !(item && id.startsWith(`${item.list}/`)))
    .map(describeWidget);
}

function newProse(before: View, after: View): string[] {
  const old = new Set(before.ink.map(({ text }) => text));
  return proseOf(after).filter((text) => !old.has(text));
}

/** Where the keyboard is, in full. */
export function focusWords(view: View): string {
  const { focused, item } = view;
  const steers = focused === undefined || focused.role === 'field' || focused.id === item?.list;
  return phrase([focused && describeWidget(focused), steers && itemWords(view)]);
}

/** What to say of the step from one view to the next. Without a key or a click, only a move is worth saying. */
export function changesBetween(before: View, after: View, event: InputEvent | undefined): string[] {
  const { focused, dialog } = after;
  const moved = focused?.id !== before.focused?.id;
  if (dialog && dialog.id !== before.dialog?.id)
    return [dialog.label, ...newProse(before, after), focusWords(after)];
  if (event?.type !== 'key' && event?.type !== 'text' && event?.type !== 'up')
    return moved ? [focusWords(after)] : [];

  const chosen = newlyChosen(before, after);
  const stayed = regionOf(after) === regionOf(before);
  if (moved) return [...chosen, ...(stayed ? newProse(before, after) : []), focusWords(after)];
  const item = itemWords(after) === itemWords(before) ? '' : (itemWords(after) ?? '');
  if (focused?.role === 'field') return [echo(before, after, event), item, ...chosen];
  const renamed = focused && focused.label !== before.focused?.label ? focused.label : '';
  const state = focused && focused.value !== before.focused?.value ? stateOf(focused) : '';
  return [renamed, state, item, ...chosen, ...newProse(before, after)];
}
