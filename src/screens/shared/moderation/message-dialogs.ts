import { fullNameOf, type Person } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import type { ServerParts } from '../courtroom/parts.js';
import { promptForm } from '../window/prompt.js';

type Context = ServerParts<'visit' | 'dialogs' | 'redraw' | 'toasts'>;

/** tsuserver3 cuts a longer reason short. */
const LONGEST_REASON = 100;

export function openModCall({ services, visit }: Context, about?: Person): void {
  // Not every server reads the packet's player id, so the name goes in the reason too.
  const subject = about ? `${fullNameOf({ ...about, oocName: '' })}: ` : '';
  services.dialogs.form(
    promptForm(visit.drafts, {
      place: `mod call ${about?.character ?? ''}`,
      title: about ? t('Report {name}', { name: fullNameOf(about) }) : t('Call a moderator'),
      field: t('Reason'),
      note: t('Every moderator who is online is alerted.'),
      button: t('Call'),
      maxLength: LONGEST_REASON - subject.length,
      answer(reason) {
        const sent = visit.actions.callModerator(subject + reason, about?.id ?? -1);
        if (sent) services.toasts.show(t('Calling a moderator.'));
        return sent;
      },
    }),
  );
}
