import type { StoredMap } from '../../../client/profile/stored-map.js';
import { schema } from '../../../client/settings/schema.js';
import { msg, t } from '../../../common/i18n.js';
import { CASE_ROLES, type CaseRole } from '../../../protocol/shared-packets.js';
import type { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { formNote } from '../../../ui/widgets/form.js';
import { checkboxItem } from '../../../ui/widgets/items.js';
import { layWrapped } from '../../../ui/widgets/rows.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { keptForm } from '../../shared/window/kept-form.js';

type Context = ServerParts<'visit' | 'isActive' | 'desktop' | 'dialogs' | 'profile' | 'settings' | 'toasts'>;

const ROLE_LABELS: Record<CaseRole, string> = {
  defense: msg('Defence'),
  prosecution: msg('Prosecution'),
  judge: msg('Judge'),
  jury: msg('Jury'),
  stenographer: msg('Stenographer'),
};

const ROLE_WIDTH = 140;

/** Adverts for cases that need players: hearing them, and sending one. */
export class CaseAlerts {
  /** Holds `false` for each role that the player does not want to hear of. */
  readonly #roles: StoredMap;

  constructor(private readonly context: Context) {
    const { court, actions } = context.visit;
    this.#roles = context.services.profile.store('case-alerts');
    // Asking for every role and sifting them here means that no server needs telling of a change.
    court.events.on('joined', () => {
      if (this.available) actions.watchCases(CASE_ROLES);
    });
    court.events.on('caseAlert', ({ text, roles }) => this.#alert(text, roles));
  }

  get available(): boolean {
    return this.context.visit.court.session.features.has('casing_alerts');
  }

  announce(): void {
    const title = new TextEdit();
    const needed = new Set<CaseRole>();
    this.context.services.dialogs.form(
      keptForm(
        this.context.visit.drafts,
        'case',
        { title },
        {
          title: t('Announce a case'),
          button: t('Announce'),
          draw: (ui, rows) => {
            const { submitted } = textField(ui, rows.top(size.control), t('Case title'), title, {
              autoFocus: true,
            });
            roleBoxes(ui, rows, t('Roles needed. Most servers take this only from a CM.'), needed);
            return submitted;
          },
          ready: () => title.text.trim() !== '' && needed.size > 0,
          submit: () => this.context.visit.actions.announceCase(title.text.trim(), [...needed]),
        },
      ),
    );
  }

  choose(): void {
    const { dialogs, settings } = this.context.services;
    const wanted = new Set(this.#wanted());
    let on = settings.get(schema.player.caseAlerts);
    dialogs.form({
      title: t('Case alerts'),
      button: t('Save'),
      draw: (ui, rows) => {
        on = checkbox(ui, rows.top(size.control), t(schema.player.caseAlerts.label), on);
        roleBoxes(ui, rows, t('For cases that need'), wanted);
        return false;
      },

      submit: () => {
        settings.set(schema.player.caseAlerts, on);
        for (const role of CASE_ROLES) this.#roles.set(role, wanted.has(role) ? undefined : false);
        return true;
      },
    });
  }

  #wanted(): CaseRole[] {
    return CASE_ROLES.filter((role) => this.#roles.get(role) !== false);
  }

  #alert(text: string, roles: readonly CaseRole[]): void {
    const { services, visit, isActive } = this.context;
    const { settings, toasts, desktop } = services;
    if (!settings.get(schema.player.caseAlerts) || !this.#wanted().some((role) => roles.includes(role)))
      return;
    // Servers frame the advert with rows of equals signs.
    const words = text.replace(/^=+.*=+\s*$/gm, '').trim();
    toasts.show(isActive() ? words : `${visit.name}: ${words}`);
    if (!desktop.focused) desktop.flash();
  }
}

function roleBoxes(ui: Ui, rows: Cut, title: string, chosen: Set<CaseRole>): void {
  const boxes = CASE_ROLES.map((role) =>
    checkboxItem(
      ui,
      t(ROLE_LABELS[role]),
      chosen.has(role),
      (on) => (on ? chosen.add(role) : chosen.delete(role)),
      { size: ROLE_WIDTH },
    ),
  );
  formNote(ui, rows, title);
  rows.top(layWrapped(ui, rows.rest, size.small, boxes));
}
