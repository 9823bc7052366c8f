import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth } from '../../../ui/widgets/button.js';
import { drawChoices } from '../../shared/case/choices.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { drawStage } from '../../shared/stage/draw-stage.js';
import type { StageLook } from '../../shared/stage/look.js';
import { stageOptions } from '../../shared/stage/stage-settings.js';
import { queueActions } from './actions.js';

type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs' | 'settings'>;

/** One message waiting is ordinary conversation. */
const BACKLOG = 2;

/** The live stage, with the catch-up button over it in a busy room. `look` is an AO2 theme's chatbox. */
export function drawViewport(ui: Ui, area: Rect, context: Context, look?: StageLook): void {
  const { services, visit, art } = context;
  const { settings, commands } = services;
  const { playback, stage, library } = visit.court;
  ui.widget(area, { role: 'surface', label: t('Viewport') });
  const easel = { painter: ui.painter, art, facts: library };
  const shown = stageOptions(settings, look);
  ui.animate(() => drawStage(easel, playback.scene(), area, shown));

  if (stage.waiting.length < BACKLOG) {
    drawChoices(ui, area, context);
    return;
  }
  const words = t('{count} waiting', { count: stage.waiting.length });
  const options = {
    key: 'catch up',
    icon: icons.next,
    font: ui.theme.font.smallStrong,
    tooltip: commands.hint(queueActions.catchUp),
  };
  const corner = new Cut(new Cut(area).top(size.small + space.s));
  corner.right(space.s);
  const place = new Cut(corner.right(buttonWidth(ui, words, options))).bottom(size.small);
  if (button(ui, place, words, options)) playback.catchUp();
}
