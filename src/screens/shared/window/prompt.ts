import type { Drafts } from '../../../client/visit/drafts.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { type Form, formNote } from '../../../ui/widgets/form.js';
import { type FieldOptions, textField } from '../../../ui/widgets/text-field.js';
import { keptForm } from './kept-form.js';

export interface Prompt
  extends Pick<Form, 'title' | 'button' | 'closed'>, Pick<FieldOptions, 'maxLength' | 'placeholder'> {
  /** What its draft is kept under. */
  readonly place: string;
  readonly field: string;
  /** It is selected, so that typing replaces it. */
  readonly suggested?: string;
  readonly note?: string;
  /** By default, it takes any answer but a blank one. */
  readonly accepts?: (answer: string) => boolean;
  /** False keeps the dialog open. */
  readonly answer: (answer: string) => unknown;
}

/** A form that asks for one line. The answer comes trimmed, and until then it is kept as a draft. */
export function promptForm(drafts: Drafts, prompt: Prompt): Form {
  const {
    place,
    field,
    suggested,
    note,
    maxLength,
    placeholder,
    accepts = Boolean,
    answer,
    ...frame
  } = prompt;
  const text = new TextEdit(suggested);
  text.selectAll();
  const form: Form = {
    ...frame,
    draw(ui, rows) {
      const options = { autoFocus: true, maxLength, placeholder };
      const { submitted } = textField(ui, rows.top(size.control), field, text, options);
      if (note) formNote(ui, rows, note);
      return submitted;
    },
    ready: () => accepts(text.text.trim()),
    submit: () => answer(text.text.trim()) !== false,
  };
  return keptForm(drafts, place, { text }, form);
}
