import { SPEEDS, type Player } from '../../../client/replay/player.js';
import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import { button, buttonWidth, iconButton } from '../../../ui/widgets/button.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { label } from '../../../ui/widgets/text.js';
import type { Action } from '../../shared/actions/action.js';
import type { Commands } from '../../shared/actions/commands.js';
import { replayActions } from './actions.js';
import { SEEK_BAR_HEIGHT, seekBar } from './seek-bar.js';

export const TRANSPORT_HEIGHT = SEEK_BAR_HEIGHT + size.large + space.xs + 2 * space.s;

const JUMP_MS = 10_000;
const ROOMY_WIDTH = 640;
const SPEED_CHOICES = SPEEDS.map((value) => ({ value, label: `${value}×` }));

/** The keys and commands that move a player. */
export function offerTransport(ui: Ui, player: Player, commands: Commands): void {
  const invoked = (action: Action, checked?: boolean): boolean => commands.invoked(ui, action, checked);
  const stepSpeed = (step: number): void =>
    player.setSpeed(SPEEDS[SPEEDS.findIndex((speed) => speed === player.speed) + step] ?? player.speed);
  if (invoked(replayActions.play)) player.setPlaying(!player.playing);
  if (invoked(replayActions.previous)) player.stepMessage(-1);
  if (invoked(replayActions.next)) player.stepMessage(1);
  if (invoked(replayActions.rewind)) player.seek(player.position - JUMP_MS);
  if (invoked(replayActions.forward)) player.seek(player.position + JUMP_MS);
  if (invoked(replayActions.slower)) stepSpeed(-1);
  if (invoked(replayActions.faster)) stepSpeed(1);
  if (invoked(replayActions.skipSilences, player.skipsSilences)) player.skipsSilences = !player.skipsSilences;
}

/** The seek bar and the buttons under it. */
export function drawTransport(ui: Ui, area: Rect, player: Player, commands: Commands): void {
  const { survey, position, playing } = player;
  const { duration, reached, transcript } = survey;
  panel(ui, area);
  const cut = new Cut(inset(area, space.m, space.s), space.xs);
  const wanted = seekBar(ui, cut.top(SEEK_BAR_HEIGHT), {
    position,
    duration,
    reached,
    marks: transcript.marks,
  });
  if (wanted !== undefined) player.seek(wanted);

  const row = new Cut(cut.rest, space.xs);
  const step = (action: Action, icon: Icon): void => {
    const place = middle(row.left(size.control), size.control);
    const options = { tooltip: commands.hint(action), filled: true };
    if (iconButton(ui, place, t(action.label), icon, options)) commands.choose(ui, action);
  };
  step(replayActions.previous, icons.previous);
  const play = {
    kind: 'primary',
    key: 'play',
    filled: true,
    tooltip: commands.hint(replayActions.play),
  } as const;
  const playPlace = centered(row.left(size.large + space.s), size.large, size.large - space.xs);
  if (iconButton(ui, playPlace, playing ? t('Pause') : t('Play'), playing ? icons.pause : icons.play, play)) {
    commands.choose(ui, replayActions.play);
  }
  step(replayActions.next, icons.next);

  const tools = new Cut(middle(row.rest, size.control), space.s);
  const tool = (action: Action, text: string, icon: Icon, selected?: boolean): void => {
    const options = { icon, selected, iconOnly: area.w < ROOMY_WIDTH, tooltip: commands.hint(action) };
    if (button(ui, tools.right(buttonWidth(ui, text, options)), text, options)) commands.choose(ui, action);
  };
  tool(replayActions.export, t('Export'), icons.upload);
  const speed = dropdown(ui, tools.right(78), t('Speed'), SPEED_CHOICES, player.speed, {
    tooltip: t('Speed'),
  });
  if (speed !== player.speed) player.setSpeed(speed);
  tool(replayActions.skipSilences, t('Skip silences'), icons.bolt, player.skipsSilences);

  tools.left(0);
  const { font, color } = ui.theme;
  tools.left(label(ui, tools.rest, formatTime(position), { font: font.strong }), space.xs);
  label(ui, tools.rest, `/ ${formatTime(duration)}`, { color: color.muted });
  if (player.moving) ui.requestFrame(player.clockTimeOf((Math.floor(position / 250) + 1) * 250));
}
