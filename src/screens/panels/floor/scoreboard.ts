import { t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import { TICK_MS, type GameState } from '../../../room/model.js';
import { column, Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import { panel, progressBar } from '../../../ui/widgets/surfaces.js';
import { badge, label } from '../../../ui/widgets/text.js';
import { secondsUntil } from '../../shared/window/countdown.js';
import { teamColor } from './art/mechanisms.js';
import { teamName } from './names.js';

/** The timer and the tally. It asks for one frame a second while the game runs. */
export function drawScoreboard(ui: Ui, area: Rect, game: GameState, endsAt: number): void {
  const { color, font } = ui.theme;
  const width = Math.min(area.w - 2 * space.s, Math.max(220, game.teams.length * 80));
  const card = rect(area.x + space.s, area.y + space.s, width, 76);
  panel(ui, card);
  const cut = new Cut(inset(card, space.m, space.s), 6);
  const heading = new Cut(cut.top(20));
  const seconds = game.winner === null ? secondsUntil(ui, endsAt) : 0;
  if (game.winner === null) {
    label(ui, heading.right(48), formatTime(seconds * 1000), {
      font: font.strong,
      color: seconds <= 5 ? color.danger : color.accent,
      align: 'right',
    });
  }
  label(ui, heading.rest, headline(game), {
    font: font.strong,
    color: game.winner ? teamColor(game.winner) : color.text,
  });
  progressBar(ui, cut.top(4), (seconds * 1000) / Math.max(1, (game.endTick - game.startTick) * TICK_MS));
  game.teams.forEach(({ name, score }, index) => {
    badge(
      ui,
      column(cut.rest, index, game.teams.length, space.xs),
      `${teamName(name)} ${score}`,
      teamColor(name),
    );
  });
}

function headline({ name, winner }: GameState): string {
  if (name === 'jury') {
    if (winner === null) return t('Jury: stand on a plate');
    return winner === '' ? t('The jury is hung') : t('Verdict: {verdict}', { verdict: teamName(winner) });
  }
  if (winner === null) return t('Team match');
  return winner === '' ? t('A draw') : t('Team {team} wins', { team: winner });
}
