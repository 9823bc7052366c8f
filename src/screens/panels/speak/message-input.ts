import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { evidenceRef } from '../../../content/asset-names.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { fade } from '../../../gfx/color.js';
import { drawLine, textWidth } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { fixed, toolItem } from '../../../ui/widgets/items.js';
import type { Item } from '../../../ui/widgets/rows.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { label } from '../../../ui/widgets/text.js';
import { textField, wrappedHeight } from '../../../ui/widgets/text-field.js';
import { characterActions } from '../../shared/actions/character-actions.js';
import { HISTORY_KEYS } from '../../shared/fields/history-keys.js';
import { inputFont } from '../../shared/fields/input-font.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import { drawThumbnail } from '../../shared/pictures/thumbnail.js';
import { speakingActions } from './actions.js';
import { speakingIcons } from './icons.js';
import type { Speaker } from './speaker.js';

const CHIP = { cross: 20, words: 110 };
const COUNTER_HEIGHT = 15;

function placeholderOf({ spectating, context, draft, ini, speech }: Speaker): string {
  if (spectating) return t('Spectators cannot speak');
  if (context.visit.court.session.muted) return t('A moderator has muted you');
  if (draft.narrator) return t('Narrate');
  return t('Speak as {name}', { name: draft.showname || ini.showname || speech.folder });
}

interface Shape {
  readonly area: Rect;
  readonly status: string;
  readonly statusWidth: number;
  readonly helpSide: number;
  readonly trailing: number;
  /** With a second line, the counter has room under the button. */
  readonly stacked: boolean;
}

/** Given `mostHeight`, the input grows down from `row` to show the whole line. */
export function messageShape(
  ui: Ui,
  row: Rect,
  { line, speech, context }: Speaker,
  mostHeight?: number,
): Shape {
  const { used, limit } = speech.length;
  const status = speech.sending ? t('Sending…') : used > 0 ? `${used}/${limit}` : '';
  // Sized for the widest digits, so that long text does not jiggle as it is counted.
  const statusWidth = textWidth(status.replace(/\d/g, '0'), ui.theme.font.small);
  const helpSide = Math.min(size.small, row.h);
  const font = inputFont(ui, context.services.settings);
  const heightWith = (trailing: number): number =>
    mostHeight === undefined
      ? row.h
      : wrappedHeight(row, line.edit.text, { wraps: true, font, trailing }, mostHeight);
  const narrow = Math.max(statusWidth + space.m, helpSide);
  const stacked = heightWith(narrow) > row.h;
  const trailing = stacked ? narrow : statusWidth + helpSide;
  return { area: { ...row, h: heightWith(trailing) }, status, statusWidth, helpSide, trailing, stacked };
}

/** The IC input, with its length counter and its button for markup help. Returns its height. */
export function messageField(ui: Ui, row: Rect, speaker: Speaker, mostHeight?: number): number {
  const { line, speech, spectating } = speaker;
  const { color, font } = ui.theme;
  const { used, limit } = speech.length;
  const { area, status, statusWidth, helpSide, trailing, stacked } = messageShape(
    ui,
    row,
    speaker,
    mostHeight,
  );
  const name = t('Message');
  speaker.anchors.set('message', area);
  if (line.wantsFocus) ui.focusOn(name);
  line.wantsFocus = false;
  // Space on a focused button presses it, and is not the start of a message.
  const pressing = ui.event?.type === 'text' && ui.event.text === ' ' && ui.focus.id !== undefined;
  const { changed, submitted } = textField(ui, area, name, line.edit, {
    placeholder: placeholderOf(speaker),
    wraps: mostHeight !== undefined,
    font: inputFont(ui, speaker.context.services.settings),
    color: speech.sending ? color.muted : undefined,
    autoFocus: true,
    catchesTyping: !spectating && !pressing,
    disabled: spectating,
    invalid: used > limit,
    trailing,
  });
  if (changed) line.commit();
  if (submitted) line.send();
  const direction = ui.hasFocus(name) ? ui.keyAmong(HISTORY_KEYS) : undefined;
  if (direction) line.recall(direction);

  const tools = new Cut(inset(row, space.xs, 0), 2);
  const help = centered(tools.right(helpSide), helpSide, helpSide);
  const counter = stacked ? new Cut(inset(area, space.s, 2)).bottom(COUNTER_HEIGHT) : tools.rest;
  const ink = speech.sending ? color.accent : used > limit ? color.danger : color.faint;
  if (status !== '')
    label(ui, new Cut(counter).right(statusWidth + 2), status, {
      font: font.small,
      color: ink,
      align: 'right',
    });
  speaker.anchors.set('markup', help);
  const tooltip = speaker.context.services.commands.hint(speakingActions.markup);
  const options = { tooltip, disabled: spectating };
  if (ui.scope('help', () => iconButton(ui, help, t('Markup'), speakingIcons.help, options), false))
    speaker.open('markup');
  return area.h;
}

export function sendButton(ui: Ui, area: Rect, { line, speech }: Speaker): void {
  if (iconButton(ui, area, t('Send'), speech.sending ? icons.clock : icons.send, { kind: 'primary' }))
    line.send();
}

export function shownameField(ui: Ui, area: Rect, speaker: Speaker, autoFocus = false): boolean {
  const { showname, speech, context } = speaker;
  const disabled = !speaker.supports('showname');
  showname.set(speech.draft.showname);
  const { changed, submitted } = textField(ui, area, t('Showname'), showname, {
    placeholder: speaker.ini.showname || undefined,
    icon: area.w >= 100 ? speakingIcons.tag : undefined,
    font: ui.theme.font.small,
    maxLength: context.visit.court.session.dialect.shownameLimit,
    tooltip: disabled ? t('This server does not support it.') : undefined,
    disabled,
    autoFocus,
  });
  if (changed) speech.edit({ showname: showname.text });
  if (submitted) speaker.line.wantsFocus = true;
  return submitted;
}

/** The icon of the character in use, which opens character select. */
export function characterButton(ui: Ui, area: Rect, { context, speech }: Speaker): void {
  const { commands } = context.services;
  const { color, radius } = ui.theme;
  const tooltip = commands.hint(characterActions.change);
  const response = ui.widget(area, {
    role: 'button',
    label: t('Change character'),
    value: speech.folder,
    tooltip,
  });
  ui.painter.fill(area, color.raised, radius);
  drawPortrait(ui, context.art, inset(area, 2), speech.folder);
  ui.painter.stroke(area, response.hovered ? color.accent : color.border, radius, 2);
  focusRing(ui, area, response);
  if (response.clicked) commands.choose(ui, characterActions.change);
}

export function wardrobeItem(ui: Ui, { context }: Speaker): Item {
  return toolItem(ui, {
    ...context.services.commands.button(ui, characterActions.wardrobe),
    icon: speakingIcons.hanger,
  });
}

/** A chip for a row of this height, while evidence is being presented. A click puts the evidence away. */
export function evidenceChip(ui: Ui, height: number, speaker: Speaker): Item | undefined {
  const { context, speech } = speaker;
  const item = context.visit.court.session.evidence.find(({ index }) => index === speech.draft.evidence);
  if (!item) return undefined;
  const bare = height + CHIP.cross;
  const words = Math.min(CHIP.words, textWidth(item.name, ui.theme.font.smallStrong)) + space.xs;
  return fixed(bare + words, (area) => drawChip(ui, area, speaker, item), { brief: bare, priority: 'low' });
}

function drawChip(ui: Ui, area: Rect, { context, speech }: Speaker, item: ListedEvidence): void {
  const { color, font, radius } = ui.theme;
  const name = t('Stop presenting {name}', { name: item.name });
  const response = ui.widget(area, { role: 'button', label: name, key: 'presented', tooltip: name });
  ui.painter.fill(area, fade(color.accent, response.hovered ? 0.26 : 0.16), radius);
  const cut = new Cut(inset(area, space.xs), space.xs);
  const picture = cut.left(cut.rest.h);
  if (drawThumbnail(ui, picture, context.art, evidenceRef(item.image)) !== 'shown') {
    drawIcon(ui.painter, icons.briefcase, picture, color.accent);
  }
  drawIcon(ui.painter, icons.close, cut.right(16), color.accent, { size: 14 });
  if (cut.rest.w > CHIP.cross) drawLine(ui.painter, item.name, cut.rest, font.smallStrong, color.accent);
  focusRing(ui, area, response);
  if (response.clicked) speech.edit({ evidence: null });
}
