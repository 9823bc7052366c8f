import { tryAddress, type Contact, type PhoneBook } from '../../../client/profile/phone-book.js';
import type { Drafts } from '../../../client/visit/drafts.js';
import { t } from '../../../common/i18n.js';
import type { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formNote, type Form } from '../../../ui/widgets/form.js';
import { caption } from '../../../ui/widgets/text.js';
import { textField, type FieldOptions } from '../../../ui/widgets/text-field.js';
import { keptForm } from '../../shared/window/kept-form.js';

const DESCRIPTION_HEIGHT = 90;

/** Adds a server to the phone book, or edits one that is there. */
export function contactForm(book: PhoneBook, drafts: Drafts, typed: string, contact?: Contact): Form {
  const address = new TextEdit(typed);
  const name = new TextEdit(contact?.name);
  const description = new TextEdit(contact?.description);
  description.moveTo(0);
  let problem = '';

  const submit = (): boolean => {
    const parsed = address.text === contact?.key ? { url: contact.key } : tryAddress(address.text);
    if (typeof parsed === 'string') {
      problem = parsed;
      return false;
    }
    const moved = parsed.url !== contact?.key;
    if (moved && book.has(parsed.url)) {
      problem = t('Another saved server has this address.');
      return false;
    }
    if (contact && moved) book.remove(contact.key);
    const reach = moved ? 'any' : contact.reach;
    book.save({ key: parsed.url, name: name.text.trim(), description: description.text.trim(), reach });
    return true;
  };

  const draw = (ui: Ui, rows: Cut): boolean => {
    const field = (label: string, edit: TextEdit, height: number, options: FieldOptions): boolean => {
      caption(ui, rows.top(18, space.xs), label);
      const { changed, submitted } = textField(ui, rows.top(height, space.m), label, edit, options);
      if (changed) problem = '';
      return submitted;
    };
    const [blank, placeholder] = [typed === '', t('Optional')];
    const submits = [
      field(t('Address'), address, size.control, {
        placeholder: 'host:port',
        autoFocus: blank,
        invalid: problem !== '',
      }),
      field(t('Name'), name, size.control, { placeholder, autoFocus: !blank }),
      field(t('Description'), description, DESCRIPTION_HEIGHT, { placeholder, multiline: true }),
    ];
    if (problem) formNote(ui, rows, problem, ui.theme.color.danger);
    return submits.includes(true);
  };

  return keptForm(
    drafts,
    `contact ${typed}`,
    { address, name, description },
    {
      title: contact ? t('Edit server') : t('Add a server'),
      button: t('Save'),
      draw,
      submit,
    },
  );
}
