import { msg, t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { knownDesign } from '../../../content/background.js';
import type { Color } from '../../../gfx/color.js';
import { FULL_BAR } from '../../../protocol/shared-packets.js';
import { icons } from '../../../ui/icons.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem } from '../../../ui/widgets/items.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { judgeActions } from './actions.js';

const BANNERS = [
  ['testimony', msg('Testimony'), icons.chat],
  ['cross-examination', msg('Cross-exam'), icons.search],
  ['not-guilty', msg('Not guilty'), icons.shield],
  ['guilty', msg('Guilty'), icons.gavel],
] as const;

export const PENALTY_LABELS = {
  defense: { [-1]: msg('Penalise the defence'), [1]: msg('Restore the defence') },
  prosecution: { [-1]: msg('Penalise the prosecution'), [1]: msg('Restore the prosecution') },
} as const;

/** Banners and penalties, for whoever sits as judge or asks for them. */
export class JudgeControls {
  /** The player's own choice, which outranks their side. */
  #wanted: boolean | undefined;

  constructor(private readonly context: ServerParts<'visit' | 'commands'>) {}

  get shown(): boolean {
    const { court, speech } = this.context.visit;
    const { judgeControls, background } = court.session;
    if (judgeControls !== 'by-side') return judgeControls === 'shown' && this.#wanted !== false;
    const design = background === '' ? 'pending' : knownDesign(court.library, background, 'live');
    return this.#wanted ?? (design === 'pending' ? ['jud'] : design.judges).includes(speech.side);
  }

  offer(ui: Ui): void {
    const { services, visit } = this.context;
    if (visit.court.session.judgeControls === 'hidden') return;
    const { shown } = this;
    if (services.commands.invoked(ui, judgeActions.controls, shown)) this.#wanted = !shown;
    for (const banner of [...BANNERS.map(([name]) => name), 'end-testimony'] as const) {
      if (services.commands.invoked(ui, judgeActions[banner])) visit.actions.showBanner(banner);
    }
  }

  /** One row: the defence's penalty, the banners, the prosecution's penalty. */
  draw(ui: Ui, area: Rect): void {
    const { actions } = this.context.visit;
    const { color, font } = ui.theme;
    const banners = BANNERS.map(([banner, label, briefIcon]) => {
      const run = (): void => void actions.showBanner(banner);
      return buttonItem(ui, { label: t(label), briefIcon, font: font.smallStrong, run }, { grow: 1 });
    });
    const items = [
      ...this.#penalty(ui, 'defense', color.info),
      ...banners,
      ...this.#penalty(ui, 'prosecution', color.danger),
    ];
    layRow(ui, area, items, { gap: space.xs });
  }

  #penalty(ui: Ui, bar: keyof typeof PENALTY_LABELS, tint: Color): Item[] {
    const { actions, court } = this.context.visit;
    const value = court.session.penalties[bar];
    return ([-1, 1] as const).map((step) =>
      buttonItem(ui, {
        label: t(PENALTY_LABELS[bar][step]),
        icon: step < 0 ? icons.minus : icons.plus,
        iconOnly: true,
        tint,
        disabled: value === (step < 0 ? 0 : FULL_BAR),
        run: () => actions.setPenalty(bar, value + step),
      }),
    );
  }
}
