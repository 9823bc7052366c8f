import { fullNameOf, type Person } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { formNote } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../courtroom/parts.js';
import { keptForm } from '../window/kept-form.js';

type Context = ServerParts<'visit' | 'dialogs' | 'redraw' | 'toasts'>;

/** tsuserver3 cuts a longer reason short. */
const LONGEST_REASON = 100;

export function openModCall({ services, visit }: Context, about?: Person): void {
  const reason = new TextEdit();
  // Not every server reads the packet's player id, so the name goes in the reason too.
  const subject = about ? `${fullNameOf({ ...about, oocName: '' })}: ` : '';
  services.dialogs.form(
    keptForm(
      visit.drafts,
      `mod call ${about?.character ?? ''}`,
      { reason },
      {
        title: about ? t('Report {name}', { name: fullNameOf(about) }) : t('Call a moderator'),
        button: t('Call'),
        draw: (ui, rows) => {
          const options = { autoFocus: true, maxLength: LONGEST_REASON - subject.length };
          const { submitted } = textField(ui, rows.top(size.control), t('Reason'), reason, options);
          formNote(ui, rows, t('Every moderator who is online is alerted.'));
          return submitted;
        },
        ready: () => reason.text.trim() !== '',
        submit: () => {
          const sent = visit.actions.callModerator(subject + reason.text.trim(), about?.id ?? -1);
          if (sent) services.toasts.show(t('Calling a moderator.'));
          return sent;
        },
      },
    ),
  );
}
