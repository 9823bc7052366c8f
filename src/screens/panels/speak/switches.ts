import { msg, t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { withoutImageExtension } from '../../../content/base-path.js';
import { shoutWords } from '../../../content/char-ini.js';
import { fade } from '../../../gfx/color.js';
import { textWidth } from '../../../gfx/text/draw.js';
import type { ShoutKind } from '../../../protocol/ic-message.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { SHOUT_LABELS } from '../../shared/stage/names.js';
import { speakingActions } from './actions.js';
import type { Picker, Controls, Toggle } from './controls.js';

export const TOGGLE_LABELS: Readonly<Record<Toggle, string>> = {
  pre: msg('Pre'),
  flip: msg('Flip'),
  additive: msg('Additive'),
  immediate: msg('Immediate'),
  screenshake: msg('Shake'),
  realization: msg('Flash'),
  slide: msg('Slide'),
  narrator: msg('Narrator'),
};

/** What a control does and its key, or why it is disabled. */
export function hintOf(speaker: Controls, control: Toggle | Picker): string {
  if (!speaker.supports(control)) return t('This server does not support it.');
  return speaker.context.services.commands.hint(speakingActions[control]);
}

/** The least that shows a switch's words whole. */
export function switchWidth(ui: Ui, english: string): number {
  return textWidth(t(english), ui.theme.font.smallStrong) + 14;
}

export function toggleButton(ui: Ui, area: Rect, speaker: Controls, name: Toggle): void {
  const supported = speaker.supports(name);
  const selected = supported && speaker.draft[name];
  // An outline alone while it is off keeps a row of eight quiet.
  if (!selected) ui.painter.stroke(area, fade(ui.theme.color.border, supported ? 1 : 0.4), ui.theme.radius);
  const clicked = button(ui, area, t(TOGGLE_LABELS[name]), {
    kind: selected ? 'normal' : 'ghost',
    font: ui.theme.font.smallStrong,
    selected,
    disabled: !supported,
    tooltip: hintOf(speaker, name),
  });
  if (clicked) speaker.toggle(name);
}

/** `file` is one of `custom_objections/`, or '' for the character's plain custom shout. */
export function customShoutName({ ini }: Controls, file: string): string {
  return shoutWords(ini, file || 'custom').name ?? (withoutImageExtension(file) || t('Custom'));
}

export function shoutButton(ui: Ui, area: Rect, speaker: Controls, kind: ShoutKind): void {
  const { shout } = speaker.draft;
  const { color, font } = ui.theme;
  const selected = shout?.kind === kind;
  const custom = kind === 'custom';
  if (custom) speaker.anchors.set('shout', area);
  const name = custom ? customShoutName(speaker, selected ? shout.file : '') : t(SHOUT_LABELS[kind]);
  const clicked = button(ui, area, name, {
    key: kind,
    font: font.smallStrong,
    selected,
    tint: selected ? color.danger : undefined,
    disabled: custom && !speaker.supports('shout'),
    tooltip: custom
      ? hintOf(speaker, 'shout')
      : speaker.context.services.commands.hint(speakingActions[kind]),
  });
  if (clicked && custom) speaker.open('shout');
  else if (clicked) speaker.toggleShout(kind);
}
