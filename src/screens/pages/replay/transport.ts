import { SPEEDS, type Player } from '../../../client/replay/player.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import {
  buttonItem,
  dropdownItem,
  labelItem,
  spacer,
  type ButtonSpec,
  type Fit,
} from '../../../ui/widgets/items.js';
import { layRow, type Item } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import type { Action } from '../../shared/actions/action.js';
import type { Commands } from '../../shared/actions/commands.js';
import { replayActions } from './actions.js';
import { SEEK_BAR_HEIGHT, seekBar } from './seek-bar.js';

export const TRANSPORT_HEIGHT = SEEK_BAR_HEIGHT + size.large + space.xs + 2 * space.s;

const JUMP_MS = 10_000;
const PLAY_BUTTON = { size: size.large, height: size.large - space.xs };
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

  panel(ui, area);
  const cut = new Cut(inset(area, space.m, space.s), space.xs);
  const wanted = seekBar(ui, cut.top(SEEK_BAR_HEIGHT), player);
  if (wanted !== undefined) player.seek(wanted);

  const { font, color } = ui.theme;
  const control = (action: Action, spec: Partial<ButtonSpec>, fit?: Fit): Item =>
    buttonItem(ui, { ...commands.button(ui, action), ...spec }, { height: size.control, ...fit });
  const step = (action: Action): Item =>
    control(action, { kind: 'ghost', iconOnly: true, filled: true }, { priority: 'high' });
  const play = {
    label: playing ? t('Pause') : t('Play'),
    icon: playing ? icons.pause : icons.play,
    key: 'play',
  };
  const speed = dropdownItem(ui, t('Speed'), SPEED_CHOICES, player.speed, (it) => player.setSpeed(it), {
    tooltip: t('Speed'),
  });
  layRow(ui, cut.rest, [
    step(replayActions.previous),
    control(replayActions.play, { ...play, kind: 'primary', iconOnly: true, filled: true }, PLAY_BUTTON),
    step(replayActions.next),
    labelItem(ui, formatTime(position), { font: font.strong }),
    labelItem(ui, `/ ${formatTime(survey.duration)}`, { color: color.muted }),
    spacer,
    control(replayActions.skipSilences, {
      selected: player.skipsSilences,
    }),
    { ...speed, height: size.control },
    control(replayActions.export, { label: t('Export') }),
  ]);
  if (player.moving) ui.requestFrame(player.clockTimeOf((Math.floor(position / 1000) + 1) * 1000));
}
