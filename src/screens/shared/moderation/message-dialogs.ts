import { fullNameOf, type Person } from '../../../client/visit/people.js';
import { runTool } from '../../../client/visit/tools.js';
import { t } from '../../../common/i18n.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { formNote } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../courtroom/parts.js';
import { keptForm } from '../window/kept-form.js';
import { Target } from './target.js';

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

export function openPrivateMessage(context: Context, person: Person): void {
  const message = new TextEdit();
  const target = new Target(context, 'id');
  target.pick(person);
  context.services.dialogs.form(
    keptForm(
      context.visit.drafts,
      `message to ${person.character}`,
      { message },
      {
        title: t('Private message'),
        button: t('Send'),
        draw: (ui, rows) => {
          target.draw(ui, rows.top(size.control));
          const { submitted } = textField(ui, rows.top(size.control), t('Message'), message, {
            autoFocus: true,
          });
          formNote(ui, rows, target.hint || t('Replies come in OOC chat.'));
          return submitted;
        },
        ready: () => target.value !== undefined && message.text.trim() !== '',
        submit: () => runTool(context.visit, 'privateMessage', { id: target.value, text: message.text }),
        closed: () => target.close(),
      },
    ),
  );
}
