import type { Drafts, Fields } from '../../../client/visit/drafts.js';
import type { TextEdit } from '../../../ui/text-edit.js';
import type { Form } from '../../../ui/widgets/form.js';

/**
 * Has a form keep what is typed in `edits` until it is submitted or cancelled. After Escape, quitting or a
 * crash, the next form with this `place` opens with that text.
 */
export function keptForm(drafts: Drafts, place: string, edits: Record<string, TextEdit>, form: Form): Form {
  const named = Object.entries(edits);
  const read = (): Fields => Object.fromEntries(named.map(([name, { text }]) => [name, text]));
  const untouched = read();
  const [left] = drafts.left(place);
  for (const [name, edit] of named) edit.set(left?.fields[name] ?? edit.text);
  const kept = drafts.keep(place, left);
  return {
    ...form,
    draw(ui, rows) {
      const submitted = form.draw(ui, rows);
      kept.write(named.some(([name, { text }]) => text !== untouched[name]) ? read() : undefined);
      return submitted;
    },
    closed(dismissed) {
      if (dismissed) kept.leave();
      else kept.write(undefined);
      form.closed?.(dismissed);
    },
  };
}
