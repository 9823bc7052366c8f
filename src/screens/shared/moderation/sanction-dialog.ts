import type { Person } from '../../../client/visit/people.js';
import { runTool } from '../../../client/visit/tools.js';
import type { Visit } from '../../../client/visit/visit.js';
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

/** Lengths are in minutes, as in the MA packet. */
const KICK = 0;
const FOR_GOOD = -1;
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

/** MA came to AO2 with the player list, so an unknown server with one is taken to have the other. */
function takesPacket({ dialect, players }: SessionState): boolean {
  return dialect.takesModAction || (dialect.family === 'unknown' && players.size > 0);
}

function sanction(visit: Visit, target: string, minutes: number, reason: string): boolean {
  if (takesPacket(visit.court.session)) return visit.actions.moderate(Number(target), minutes, reason);
  if (minutes === KICK) return runTool(visit, 'kick', { ipid: target, text: reason });
  const choice = minutes === FOR_GOOD ? visit.court.session.dialect.choices.forGood : `${minutes}m`;
  return runTool(visit, 'ban', { ipid: target, quoted: reason, choice });
}

export function openSanction(
  context: ServerParts<'visit' | 'dialogs' | 'redraw'>,
  kind: 'kick' | 'ban',
  person?: Person,
): void {
  const { services, visit } = context;
  const target = new Target(context, takesPacket(visit.court.session) ? 'id' : 'ipid');
  const reason = new TextEdit();
  const lengths = LENGTHS.map(({ value, label }) => ({ value, label: t(label) }));
  const banning = kind === 'ban';
  let minutes = banning ? 6 * 60 : KICK;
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
