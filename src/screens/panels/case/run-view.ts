import type { CaseRun } from '../../../client/cases/live/case-run.js';
import { isInCharge } from '../../../client/visit/commands/cm-seat.js';
import { runTool } from '../../../client/visit/commands/tools.js';
import { msg, t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, hintItem, segmentedItem, spacer } from '../../../ui/widgets/items.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { caseActions } from './actions.js';
import { drawCast } from './cast-page.js';
import { CuePage } from './cue-page.js';
import { drawEvidence } from './evidence-page.js';
import { drawNotes } from './notes-page.js';

type Context = ServerParts<'visit' | 'art' | 'reveal' | 'commands'>;

const PAGES = { cues: msg('Cues'), cast: msg('Cast'), evidence: msg('Items'), notes: msg('Notes') } as const;

type Page = keyof typeof PAGES;

/** The panel with a case open. */
export class RunView {
  #page: Page = 'cues';
  readonly #cues: CuePage;

  constructor(
    private readonly context: Context,
    readonly run: CaseRun,
    private readonly closeCase: () => void,
  ) {
    this.#cues = new CuePage(context, run, () => {
      this.#page = 'cues';
      context.reveal('case');
    });
  }

  offer(ui: Ui): void {
    this.#cues.offer(ui);
    if (this.context.services.commands.invoked(ui, caseActions.loadEvidence)) void this.run.loadEvidence();
  }

  draw(ui: Ui, area: Rect): void {
    const { run, context } = this;
    const { font, color } = ui.theme;
    const cut = new Cut(area, space.s);
    const pages = (Object.keys(PAGES) as Page[]).map((value) => ({ value, label: t(PAGES[value]) }));
    const { elsewhere } = run;
    const { dialect } = context.visit.court.session;
    const wantsSeat = !isInCharge(context.visit.court.session) && dialect.tools.becomeCm !== undefined;
    layRow(
      ui,
      cut.top(size.tool),
      [
        segmentedItem(ui, pages, this.#page, (page) => (this.#page = page)),
        hintItem(ui, run.value.title, { font: font.small, color: color.muted }, { least: 80 }),
        spacer,
        elsewhere !== undefined &&
          buttonItem(ui, {
            label: t('Back to its area'),
            icon: icons.door,
            kind: 'primary',
            tooltip: elsewhere,
            run: () => context.visit.seat.move(elsewhere),
          }),
        elsewhere === undefined &&
          wantsSeat &&
          buttonItem(ui, {
            label: t('Become CM'),
            icon: icons.shield,
            tooltip: t('Only a CM can use the server’s recorder, or hide evidence.'),
            run: () => void runTool(context.visit, 'becomeCm'),
          }),
        buttonItem(ui, {
          label: t(caseActions.loadEvidence.label),
          icon: icons.briefcase,
          disabled: run.busy || run.value.evidence.length === 0,
          run: () => void run.loadEvidence(),
        }),
      ],
      { menu: { label: t('Case options'), items: () => this.#options() } },
    );
    ui.scope(this.#page, () => {
      if (this.#page === 'cues') this.#cues.draw(ui, cut.rest);
      else if (this.#page === 'cast') drawCast(ui, cut.rest, run, context.art);
      else if (this.#page === 'evidence') drawEvidence(ui, cut.rest, run);
      else drawNotes(ui, cut.rest, run.value);
    });
  }

  #options(): MenuItem[] {
    const { run } = this;
    const disabled = run.busy;
    return [
      { label: t('Test the voices'), icon: icons.users, disabled, run: () => void run.tryVoices() },
      { label: t('Start again'), icon: icons.refresh, disabled, run: () => run.restart() },
      { label: t('Close the case'), icon: icons.close, disabled, run: this.closeCase },
    ];
  }
}
