// The buttons that run one of Assize's actions, and the volume sliders.
import { CLEAR } from '../../../../gfx/color.js';
import { rect } from '../../../../common/rect.js';
import { msg, t } from '../../../../common/i18n.js';
import { slider } from '../../../../ui/widgets/slider.js';
import { characterActions } from '../../../shared/actions/character-actions.js';
import type { Action } from '../../../shared/actions/action.js';
import { moderationActions } from '../../../shared/moderation/actions.js';
import { oocActions } from '../../../panels/ooc/actions.js';
import { settingsActions } from '../../../shared/actions/settings-actions.js';
import { schema } from '../../../../client/settings/schema.js';
import { themeActions } from './actions.js';
import type { Canvas } from './canvas.js';
import { QT_STYLES } from '../../../shared/ao2-theme/qt-widgets.js';
import { artButton, tickBox } from './widgets.js';

const BUTTONS: readonly { key: string; action: Action; art?: string[]; text?: string }[] = [
  // AO2-Client's shows a debug log, which Assize has no need of.
  { key: 'ooc_toggle', action: oocActions.macros, text: msg('Macros') },
  { key: 'change_character', action: characterActions.change, art: ['change_character'] },
  { key: 'reload_theme', action: themeActions.reload, art: ['reload_theme'] },
  { key: 'call_mod', action: moderationActions.call, art: ['call_mod'], text: msg('Call mod') },
  { key: 'settings', action: settingsActions.open, art: ['courtroom_settings', 'settings'] },
];

const VOLUMES = [
  { key: 'music', setting: schema.sound.music, text: msg('Music'), label: msg('Music volume') },
  { key: 'sfx', setting: schema.sound.effects, text: msg('Sfx'), label: msg('Sound effects volume') },
  { key: 'blip', setting: schema.sound.blips, text: msg('Blips'), label: msg('Blip volume') },
];

const GROOVE = 0xb4b4b4b0;
const HANDLE_WIDTH = 11;

export function drawSystemButtons(canvas: Canvas): void {
  const { ui, context } = canvas;
  const { commands, settings } = context.services;
  for (const { key, action, art, text = action.label } of BUTTONS) {
    const button = { label: t(action.label), text: t(text), art, tooltip: commands.hint(action) };
    if (artButton(canvas, key, button)) commands.choose(ui, action);
  }
  if (context.visit.court.session.auth !== 'logged-in') return;
  const alerts = settings.get(schema.player.modCallAlerts);
  const tooltip = t('Silences calls for a moderator.');
  if (tickBox(canvas, 'guard', t('Guard'), !alerts, { tooltip }))
    settings.set(schema.player.modCallAlerts, !alerts);
}

/** Assize's slider, with the theme's handle in place of its knob. */
function volumeSlider(canvas: Canvas, key: string, label: string, volume: number): number {
  const { ui, skin, scale } = canvas;
  const area = canvas.place(key);
  if (!area) return volume;
  const color = { ...ui.theme.color, accent: CLEAR, border: GROOVE };
  const options = { min: 0, max: 100, tooltip: `${label}: ${volume}%` };
  const next = ui.themed({ ...ui.theme, color }, () => slider(ui, area, label, volume, options));
  const width = HANDLE_WIDTH * scale;
  const handle = rect(area.x + ((area.w - width) * next) / 100, area.y, width, area.h);
  const style = skin.style({ kind: 'slider', key, part: 'handle' }, ['horizontal']);
  canvas.frame(handle, { ...QT_STYLES.button, ...style });
  return next;
}

export function drawVolumes(canvas: Canvas): void {
  const { skin, context } = canvas;
  const { settings } = context.services;
  for (const { key, setting, text, label } of VOLUMES) {
    const caption = canvas.place(`${key}_label`);
    if (caption) {
      const style = skin.style({ kind: 'label', key: `${key}_label` });
      canvas.frame(caption, style);
      canvas.words(caption, t(text), style);
    }
    const volume = settings.get(setting);
    const next = volumeSlider(canvas, `${key}_slider`, t(label), volume);
    if (next !== volume) settings.set(setting, next);
  }
}
