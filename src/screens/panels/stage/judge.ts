import { msg, t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { knownDesign } from '../../../content/background.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { FULL_BAR, PENALTY_BARS } from '../../../protocol/shared-packets.js';
import { icons } from '../../../ui/icons.js';
import { column, Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { judgeActions } from './actions.js';

const BANNERS = [
  ['testimony', msg('Testimony')],
  ['cross-examination', msg('Cross-exam')],
  ['not-guilty', msg('Not guilty')],
  ['guilty', msg('Guilty')],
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
    const { actions, court } = this.context.visit;
    const { color, font } = ui.theme;
    const cut = new Cut(area, space.s);
    const pair = 2 * size.control + space.xs;
    const places = { defense: cut.left(pair), prosecution: cut.right(pair) };
    for (const bar of PENALTY_BARS) {
      const value = court.session.penalties[bar];
      const tint = bar === 'defense' ? color.info : color.danger;
      ([-1, 1] as const).forEach((step, index) => {
        const icon = step < 0 ? icons.minus : icons.plus;
        const options = { icon, iconOnly: true, tint, disabled: value === (step < 0 ? 0 : FULL_BAR) };
        const place = column(places[bar], index, 2, space.xs);
        if (button(ui, place, t(PENALTY_LABELS[bar][step]), options)) actions.setPenalty(bar, value + step);
      });
    }
    const widthOf = (label: string): number => textWidth(t(label), font.smallStrong);
    const words = BANNERS.reduce((sum, [, label]) => sum + widthOf(label), 0);
    const padding = (cut.rest.w - words - (BANNERS.length - 1) * space.xs) / BANNERS.length;
    for (const [banner, label] of BANNERS) {
      const place = cut.left(Math.floor(widthOf(label) + padding), space.xs);
      if (button(ui, place, t(label), { font: font.smallStrong })) actions.showBanner(banner);
    }
  }
}
