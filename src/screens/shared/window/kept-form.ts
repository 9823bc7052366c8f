import type { Drafts } from '../../../client/visit/drafts.js';
import type { TextEdit } from '../../../ui/text-edit.js';
import type { Form } from '../../../ui/widgets/form.js';
import { KeptEdits } from '../fields/kept-edits.js';

/**
 * Has a form keep what is typed in `edits` until it is submitted or cancelled. After Escape, quitting or a
 * crash, the next form with this `place` opens with that text.
 */
export function keptForm(drafts: Drafts, place: string, edits: Record<string, TextEdit>, form: Form): Form {
  const kept = new KeptEdits(drafts, place, edits);
  return {
    ...form,
    draw(ui, rows) {
      const submitted = form.draw(ui, rows);
      kept.write();
      return submitted;
    },
    closed(dismissed) {
      if (dismissed) kept.leave();
      else kept.discard();
      form.closed?.(dismissed);
    },
  };
}
