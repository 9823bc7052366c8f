import { t } from '../../../../common/i18n.js';
import { inset } from '../../../../common/rect.js';
import type { Cell } from '../../../../ui/widgets/collection.js';
import { pick } from '../../../../ui/widgets/dropdown.js';
import { speakingActions } from '../../../panels/speak/actions.js';
import { buttonArt, emoteName } from '../../../panels/speak/emote-grid.js';
import { messageField, shownameField } from '../../../panels/speak/message-input.js';
import type { Picker } from '../../../panels/speak/controls.js';
import type { Speaker } from '../../../panels/speak/speaker.js';
import { hintOf, TOGGLE_LABELS } from '../../../panels/speak/switches.js';
import { colorName } from '../../../panels/speak/text-choices.js';
import { spritePreview } from '../../../shared/pictures/sprite-preview.js';
import { drawThumbnail } from '../../../shared/pictures/thumbnail.js';
import { SHOUT_LABELS } from '../../../shared/stage/names.js';
import { openWardrobe } from '../../characters/wardrobe-dialog.js';
import type { Wardrobe } from '../../characters/wardrobe.js';
import type { Canvas } from './canvas.js';
import { pagedButtons } from './pages.js';
import { artButton, comboBox, tickBox } from './widgets.js';

const EMOTE_BUTTON = { w: 40, h: 40 };

const SHOUTS = [
  ['hold_it', 'holdit'],
  ['objection', 'objection'],
  ['take_that', 'takethat'],
] as const;

const TICK_BOXES = [
  ['pre', 'pre'],
  ['flip', 'flip'],
  ['additive', 'additive'],
  ['slide_enable', 'slide'],
  ['immediate', 'immediate'],
] as const;

export function drawInputs(canvas: Canvas, speaker: Speaker): void {
  const { ui, context } = canvas;
  if (speaker.supports('showname')) {
    canvas.control({ kind: 'field', key: 'ao2_ic_chat_name', name: 'ic_chat_name' }, (area) => {
      speaker.anchors.set('showname', area);
      shownameField(ui, area, speaker);
    });
  }
  canvas.control({ kind: 'field', key: 'ao2_ic_chat_message', name: 'ic_chat_message' }, (area) => {
    messageField(ui, area, speaker);
    if (context.visit.court.session.muted) canvas.picture(area, 'muted');
  });
}

function drawEmote(canvas: Canvas, speaker: Speaker, { index, area, selected, hovered }: Cell): void {
  const { ui, context, skin } = canvas;
  const emote = speaker.ini.emotes[index];
  if (!emote) return;
  const { on, off } = buttonArt(speaker, emote);
  const name = emoteName(emote);
  const lit = selected && drawThumbnail(ui, area, context.art, on) === 'shown';
  if (!lit && drawThumbnail(ui, area, context.art, off) !== 'shown') {
    const style = skin.style({ kind: 'button', key: 'emote' });
    canvas.frame(area, style);
    canvas.words(inset(area, 2, 0), name, style, 'center');
  }
  if (selected && !lit && !canvas.picture(area, 'emote_selected'))
    ui.painter.stroke(area, ui.theme.color.accent, 0, 2);
  if (!hovered || !ui.hasKeyboard) return;
  const anchor = { ...(canvas.place('emotes') ?? area), x: area.x, w: area.w };
  const pose = { character: speaker.speech.folder, emote: emote.sprite, flip: speaker.draft.flip };
  spritePreview(ui, anchor, context, pose, name);
}

export function drawEmotes(canvas: Canvas, speaker: Speaker): void {
  const { draft, speech } = speaker;
  const { emotes } = speaker.ini;
  const { clicked } = pagedButtons(canvas, {
    label: t('Emotes'),
    keys: { area: 'emotes', spacing: 'emote_button_spacing', previous: 'emote_left', next: 'emote_right' },
    arrowLabels: { previous: t('Previous emotes'), next: t('More emotes') },
    button: canvas.skin.design.size('emote_button_size') ?? EMOTE_BUTTON,
    count: emotes.length,
    selected: draft.narrator ? -1 : draft.emote,
    revision: speech.folder,
    labelOf: (index) => (emotes[index] ? emoteName(emotes[index]) : ''),
    draw: (cell) => drawEmote(canvas, speaker, cell),
  });
  if (clicked !== undefined) speech.chooseEmote(clicked);
}

function removeButton(canvas: Canvas, key: string, label: string): boolean {
  return artButton(canvas, key, { label, art: ['evidencex'], text: '×' });
}

/** Tells the speaker where a picker's button is, so that its key opens it there too. */
function anchor(canvas: Canvas, speaker: Speaker, key: string, name: Picker): void {
  const area = canvas.place(key);
  if (area) speaker.anchors.set(name, area);
}

export function drawDropdowns(canvas: Canvas, speaker: Speaker): void {
  const { draft, speech, ini } = speaker;
  const picker = (key: string, name: Picker, label: string, value: string): void => {
    if (!speaker.supports(name)) return;
    anchor(canvas, speaker, key, name);
    if (comboBox(canvas, key, label, value, { tooltip: hintOf(speaker, name) })) speaker.open(name);
  };
  const [emote, color] = [ini.emotes[draft.emote], speaker.palette[draft.color]];
  picker('emote_dropdown', 'emote', t('Emote'), emote ? emoteName(emote) : '');
  picker('text_color', 'color', t('Colour'), color ? colorName(color) : '');
  picker('pos_dropdown', 'side', t('Side'), speech.side);
  picker('sfx_dropdown', 'sound', t('Sound'), draft.sfx === '' ? t('Silence') : (draft.sfx ?? t('Default')));
  picker('effects_dropdown', 'effect', t('Effect'), draft.effect?.name ?? t('None'));
  if (draft.side !== '' && removeButton(canvas, 'pos_remove', t('Back to your own side')))
    speaker.chooseSide('');
  if (draft.sfx !== null && removeButton(canvas, 'sfx_remove', t('Back to the emote’s sound')))
    speech.edit({ sfx: null });
}

export function drawIniswap(canvas: Canvas, wardrobe: Wardrobe): void {
  const { ui, context } = canvas;
  const { folder } = context.visit.speech;
  const label = t('Iniswap');
  const state = ui.state('iniswap', () => ({ open: false }));
  const area = canvas.place('iniswap_dropdown');
  if (area && state.open) {
    const folders = wardrobe.folders.map((value) => ({ value, label: value }));
    const choices = [{ value: '', label: t('Wardrobe…') }, ...folders];
    const picked = pick(
      ui,
      label,
      area,
      choices,
      folders.find(({ value }) => value === folder),
    );
    state.open = picked === undefined;
    if (typeof picked === 'object' && picked.value === '') openWardrobe(context);
    else if (typeof picked === 'object') wardrobe.wear(picked.value);
  }
  if (comboBox(canvas, 'iniswap_dropdown', label, folder)) state.open = true;
  if (folder !== wardrobe.own && removeButton(canvas, 'iniswap_remove', t('Back to your own character')))
    wardrobe.wear('');
}

export function drawSwitches(canvas: Canvas, speaker: Speaker): void {
  const { draft, context } = speaker;
  const lit = (
    art: string,
    state: string,
    selected: boolean,
  ): { art: string[]; selectedArt: string; selected: boolean } => ({
    art: [art],
    selectedArt: `${art}_${state}`,
    selected,
  });
  for (const [key, kind] of SHOUTS) {
    const tooltip = context.services.commands.hint(speakingActions[kind]);
    const button = {
      label: t(SHOUT_LABELS[kind]),
      tooltip,
      ...lit(kind, 'selected', draft.shout?.kind === kind),
    };
    if (artButton(canvas, key, button)) speaker.toggleShout(kind);
  }
  for (const [key, name] of TICK_BOXES) {
    if (!speaker.supports(name)) continue;
    if (tickBox(canvas, key, t(TOGGLE_LABELS[name]), draft[name], { tooltip: hintOf(speaker, name) }))
      speaker.toggle(name);
  }
  const opener = (key: string, name: Picker, label: string, look: ReturnType<typeof lit>): void => {
    if (!speaker.supports(name)) return;
    anchor(canvas, speaker, key, name);
    if (artButton(canvas, key, { label, tooltip: hintOf(speaker, name), ...look })) speaker.open(name);
  };
  opener('custom_objection', 'shout', t('Custom'), lit('custom', 'selected', draft.shout?.kind === 'custom'));
  for (const name of ['realization', 'screenshake'] as const) {
    const button = {
      label: t(TOGGLE_LABELS[name]),
      tooltip: hintOf(speaker, name),
      ...lit(name, 'pressed', draft[name]),
    };
    if (speaker.supports(name) && artButton(canvas, name, button)) speaker.toggle(name);
  }
  opener('pair_button', 'pair', t('Pair'), lit('pair_button', 'pressed', draft.pair !== null));
}
