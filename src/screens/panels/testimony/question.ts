import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, flexible, toolItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { KeptLine } from '../../shared/fields/kept-line.js';

/** A line that the panel is asking for. */
export interface Question {
  readonly label: string;
  readonly button: string;
  readonly line: KeptLine;
  answer(text: string): Promise<boolean>;
}

/** Its field and buttons, and what the player did with them. */
export function drawQuestion(
  ui: Ui,
  area: Rect,
  { label, button, line }: Question,
  busy: boolean,
): 'submitted' | 'cancelled' | undefined {
  let outcome: 'submitted' | 'cancelled' | undefined;
  layRow(ui, area, [
    flexible(100, (place) => (outcome = ui.scope(label, () => line.draw(ui, place, label)))),
    buttonItem(ui, {
      label: button,
      briefIcon: icons.check,
      kind: 'primary',
      disabled: busy,
      run: () => (outcome = 'submitted'),
    }),
    toolItem(
      ui,
      { label: t('Cancel'), icon: icons.close, run: () => (outcome = 'cancelled') },
      { priority: 'high' },
    ),
  ]);
  return outcome;
}
