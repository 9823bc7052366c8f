import { FOR_GOOD, KICK, sanction, sanctionForm } from '../../../client/visit/commands/sanctions.js';
import type { Person } from '../../../client/visit/people.js';
import { msg, t } from '../../../common/i18n.js';
import type { SessionState } from '../../../court/session/state.js';
import { icons } from '../../../ui/icons.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { formNote } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../courtroom/parts.js';
import { keptForm } from '../window/kept-form.js';
import { Target } from './target.js';

const DAY = 24 * 60;

const LENGTHS = [
  { value: 30, label: msg('30 minutes') },
  { value: 60, label: msg('1 hour') },
  { value: 6 * 60, label: msg('6 hours') },
  { value: DAY, label: msg('1 day') },
  { value: 3 * DAY, label: msg('3 days') },
  { value: 7 * DAY, label: msg('1 week') },
  { value: 30 * DAY, label: msg('30 days') },
  { value: 365 * DAY, label: msg('1 year') },
  { value: FOR_GOOD, label: msg('For good') },
];

/** Whether the player can kick and ban here. */
export function maySanction(session: SessionState): boolean {
  return session.auth === 'logged-in' && sanctionForm(session) !== undefined;
}

export function openSanction(
  context: ServerParts<'visit' | 'dialogs' | 'redraw'>,
  kind: 'kick' | 'ban',
  person?: Person,
): void {
  const { services, visit } = context;
  const form = sanctionForm(visit.court.session);
  if (!form) return;
  const target = new Target(context, form.target);
  const reason = new TextEdit();
  const lengths = LENGTHS.filter(({ value }) => form.timed || value === FOR_GOOD).map(({ value, label }) => ({
    value,
    label: t(label),
  }));
  const banning = kind === 'ban';
  const usual = form.timed ? 6 * 60 : FOR_GOOD;
  let minutes = banning ? usual : KICK;
  if (person) target.pick(person);
  services.dialogs.form(
    keptForm(
      visit.drafts,
      `${kind} ${person?.character ?? ''}`,
      { reason },
      {
        title: banning ? t('Ban a player') : t('Kick a player'),
        button: banning ? t('Ban') : t('Kick'),
        danger: true,
        draw: (ui, rows) => {
          target.draw(ui, rows.top(size.control));
          if (banning)
            minutes = dropdown(ui, rows.top(size.control), t('Length'), lengths, minutes, {
              icon: icons.clock,
            });
          const { submitted } = textField(ui, rows.top(size.control), t('Reason'), reason, {
            autoFocus: true,
          });
          formNote(ui, rows, target.hint || t('This may remove everybody who shares their address.'));
          return submitted;
        },
        ready: () => target.value !== undefined && reason.text.trim() !== '',
        submit: () => sanction(visit, target.number.text.trim(), minutes, reason.text.trim()),
        closed: () => target.close(),
      },
    ),
  );
}
