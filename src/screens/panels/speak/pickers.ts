import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Rgb } from '../../../content/text-colors.js';
import { fade, mix } from '../../../gfx/color.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon, icons, type Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { popover } from '../../../ui/widgets/popover.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { sideName } from '../../shared/stage/names.js';
import { choiceList, drawSwatch, type ChoiceList } from './choice-list.js';
import type { Controls, Picker } from './controls.js';
import { emoteName } from './emote-grid.js';
import { speakingIcons } from './icons.js';
import { shownameField } from './message-input.js';
import { pairPicker } from './pair-picker.js';
import type { Speaker } from './speaker.js';
import { effectChoices, emoteChoices, shoutChoices, sideChoices, soundChoices } from './stage-choices.js';
import { hintOf } from './switches.js';
import { colorChoices, colorName, markupChoices } from './text-choices.js';

export type Dropdown = Exclude<Picker, 'shout' | 'markup'>;
export type ListPicker = Exclude<Picker, 'pair' | 'showname'>;

interface Face {
  readonly label: string;
  readonly icon: Icon;
  /** What is chosen. Without it, the label shows. */
  readonly value?: string;
  /** Stands for the icon where there is no room for words. */
  readonly short?: string;
  readonly swatch?: Rgb;
  /** Marks an extra that the player has added to their message. */
  readonly lit?: boolean;
}

const FACES: Readonly<Record<Dropdown, (speaker: Controls) => Face>> = {
  side: ({ speech }) => ({
    label: t('Side'),
    icon: speakingIcons.pin,
    value: sideName(speech.side),
    short: speech.side,
  }),
  color: ({ palette, draft }) => {
    const color = palette[draft.color];
    return {
      label: t('Colour'),
      icon: speakingIcons.drop,
      value: color && colorName(color),
      swatch: color?.rgb,
    };
  },
  sound: ({ draft: { sfx } }) => ({
    label: t('Sound'),
    icon: sfx === '' ? icons.mute : icons.volume,
    value: sfx === '' ? t('Silence') : (sfx ?? undefined),
    lit: sfx !== null,
  }),
  effect: ({ draft: { effect } }) => ({
    label: t('Effect'),
    icon: icons.sparkle,
    value: effect?.name,
    lit: effect !== null,
  }),
  pair: ({ partnerName, draft: { offset } }) => {
    const value = partnerName ?? (offset.x !== 0 || offset.y !== 0 ? `${offset.x}, ${offset.y}` : undefined);
    return { label: t('Pair'), icon: icons.users, value, lit: value !== undefined };
  },
  showname: ({ draft: { showname } }) => ({
    label: t('Showname'),
    icon: speakingIcons.tag,
    value: showname || undefined,
    lit: showname !== '',
  }),
  emote: ({ ini, draft }) => {
    const emote = ini.emotes[draft.emote];
    return { label: t('Emote'), icon: speakingIcons.face, value: emote && emoteName(emote) };
  },
};

const LISTS: Readonly<Record<ListPicker, (speaker: Controls) => ChoiceList>> = {
  side: sideChoices,
  color: colorChoices,
  sound: soundChoices,
  effect: effectChoices,
  emote: emoteChoices,
  shout: shoutChoices,
  markup: markupChoices,
};

/** Narrower than this, a dropdown shows no words. */
export const LEAST_WORDY = 72;

/** The closed face of a picker, which shows what is chosen. */
export function pickerButton(ui: Ui, area: Rect, speaker: Controls, name: Dropdown): void {
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  const { label, icon, value, short, swatch, lit = false } = FACES[name](speaker);
  const disabled = !speaker.supports(name);
  const response = ui.widget(area, {
    role: 'button',
    label,
    value,
    disabled,
    tooltip: hintOf(speaker, name),
  });
  speaker.anchors.set(name, area);
  const opacity = disabled ? 0.4 : 1;
  const body = mix(
    color.raised,
    lit ? color.accent : color.text,
    (lit ? 0.14 : 0) + (response.hovered ? 0.07 : 0),
  );
  const edge = speaker.popup?.name === name ? color.accent : lit ? fade(color.accent, 0.6) : color.border;
  painter.fill(area, fade(body, opacity), radius);
  painter.stroke(area, fade(edge, opacity), radius);

  const wordy = area.w >= LEAST_WORDY;
  const cut = new Cut(inset(area, space.s, 0), 6);
  const slot = wordy ? cut.left(16) : area;
  const ink = fade(lit ? color.accent : value === undefined ? color.muted : color.text, opacity);
  if (swatch !== undefined) drawSwatch(ui, slot, swatch);
  else if (!wordy && short !== undefined)
    drawLine(painter, short, inset(area, 2, 0), font.smallStrong, ink, 'center');
  else drawIcon(painter, icon, slot, lit ? ink : fade(color.muted, opacity), { size: 16 });
  if (area.w >= 140) drawIcon(painter, icons.down, cut.right(12), fade(color.faint, opacity), { size: 16 });
  if (wordy) drawLine(painter, value ?? label, cut.rest, font.small, ink);
  focusRing(ui, area, response);
  if (response.clicked) speaker.open(name);
}

function shownamePopover(ui: Ui, anchor: Rect, speaker: Speaker): boolean {
  const result = { done: false };
  const shape = { anchor, width: 240, height: size.control + 2 * space.s };
  const dismissed = popover(ui, t('Showname'), shape, (area) => {
    result.done = shownameField(ui, inset(area, space.s), speaker, true);
  });
  return dismissed || result.done;
}

/** The open half of a picker. Call it while it is open; it returns true when it closes. */
export function openPicker(ui: Ui, anchor: Rect, speaker: Speaker, name: Picker): boolean {
  if (name === 'pair') return pairPicker(ui, anchor, speaker);
  if (name === 'showname') return shownamePopover(ui, anchor, speaker);
  return openList(ui, anchor, speaker, name);
}

/** As `openPicker`, for those that are a list of choices. */
export function openList(ui: Ui, anchor: Rect, speaker: Controls, name: ListPicker): boolean {
  // A list can run to thousands of sounds, so it is made again only when a file that it may rest on lands.
  const revision = speaker.context.visit.court.library.revision + speaker.listings.revision;
  const choices = ui.memo(`choices ${name}`, [revision], () => LISTS[name](speaker));
  return choiceList(ui, anchor, speaker, choices);
}
