import { t } from '../../ui/i18n.js';
import { Cut } from '../../ui/layout.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import { dialog, dialogButtons } from '../../ui/widgets/dialog.js';
import { textField, type FieldOptions } from '../../ui/widgets/text-field.js';
import { caption, paragraph } from '../../ui/widgets/text.js';
import type { Modal } from '../shell/dialogs.js';
import { tryAddress, type Contact, type PhoneBook } from './phone-book.js';

/** Adds a server to the phone book, or edits one that is there. */
export function contactDialog(book: PhoneBook, typed: string, contact?: Contact): Modal {
  const address = new TextEdit(typed);
  const name = new TextEdit(contact?.name);
  const description = new TextEdit(contact?.description);
  description.moveTo(0);
  let problem = '';
  let done = false;

  const save = (): void => {
    const parsed = address.text === contact?.key ? { url: contact.key } : tryAddress(address.text);
    if (typeof parsed === 'string') problem = parsed;
    else if (parsed.url !== contact?.key && book.has(parsed.url))
      problem = t('That address is already in your phone book.');
    else {
      const moved = parsed.url !== contact?.key;
      if (contact && moved) book.remove(contact.key);
      const reach = moved ? 'any' : contact.reach;
      book.save({ key: parsed.url, name: name.text.trim(), description: description.text.trim(), reach });
      done = true;
    }
  };

  return (ui) =>
    dialog(ui, contact ? t('Edit server') : t('Add a server'), { width: 440, height: 330 }, (area) => {
      const cut = new Cut(area, space.m);
      const footer = cut.bottom(size.control, space.xs);
      const note = cut.bottom(36, space.xs);
      const field = (label: string, edit: TextEdit, height: number, options: FieldOptions): void => {
        caption(ui, cut.top(18, space.xs), label);
        const { changed, submitted } = textField(ui, cut.top(height), label, edit, options);
        if (changed) problem = '';
        if (submitted) save();
      };
      const first = typed === '';
      field(t('Address'), address, size.control, {
        placeholder: 'host:port',
        autoFocus: first,
        invalid: !!problem,
      });
      field(t('Name'), name, size.control, { placeholder: t('Optional'), autoFocus: !first });
      field(t('Description'), description, cut.rest.h, { placeholder: t('Optional'), multiline: true });
      if (problem) paragraph(ui, note, problem, { font: ui.theme.font.small, color: ui.theme.color.danger });
      dialogButtons(ui, new Cut(footer), [
        { label: t('Cancel'), run: () => (done = true) },
        { label: t('Save'), kind: 'primary', run: save },
      ]);
    }) || done;
}
