import { t } from '../../../common/i18n.js';
import { centered, clamp, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth } from '../../../ui/widgets/button.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { characterActions } from '../../shared/actions/character-actions.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { inputFont } from '../../shared/fields/input-font.js';
import { emoteActions, speakingActions } from './actions.js';
import { emoteGrid } from './emote-grid.js';
import { characterButton, evidenceChip, messageField, sendButton, wardrobeButton } from './message-input.js';
import { openPicker } from './pickers.js';
import { PICKERS, Speaker, TOGGLES } from './speaker.js';
import {
  dropdownBlock,
  dropdownShape,
  morePopover,
  shoutRow,
  shoutsWidth,
  toggleRow,
  togglesWidth,
  TOOL_HEIGHT,
} from './tools.js';

type Context = ServerParts<'visit' | 'art' | 'sound' | 'reveal' | 'commands' | 'redraw' | 'settings'>;

/** From this height there is room for the shouts and the toggles to have a row each. */
const ROOMY_HEIGHT = 210;

/** Everything for speaking in character. An AO2 theme lays out the same `speaker` in its own way. */
export class SpeakingPanel implements Panel {
  readonly id = 'speak';
  readonly icon = icons.chat;
  readonly bare = true;
  readonly least = { width: 320, height: 140 };
  readonly speaker: Speaker;

  constructor(private readonly context: Context) {
    this.speaker = new Speaker(context);
  }

  get title(): string {
    return t('Speak');
  }

  /** Offers the actions and draws whichever picker is open, so both work under any layout. */
  offer(ui: Ui): void {
    const { speaker } = this;
    if (speaker.spectating) {
      speaker.popup = undefined;
      return;
    }
    speaker.listShoutFiles();
    this.#offerActions(ui);
    const { popup } = speaker;
    if (!popup) return;
    const { name, anchor } = popup;
    const closed = name === 'more' ? morePopover(ui, anchor, speaker) : openPicker(ui, anchor, speaker, name);
    if (!closed) return;
    speaker.popup = undefined;
    speaker.line.wantsFocus = true;
    this.context.sound.stopPreview(performance.now());
  }

  draw(ui: Ui, area: Rect): void {
    const { speaker } = this;
    if (speaker.spectating) {
      this.#drawSpectator(ui, area);
      return;
    }
    const roomy = area.h >= ROOMY_HEIGHT;
    const page = new Cut(area, roomy ? space.s : 6);
    const inputHeight =
      Math.round(inputFont(ui, this.context.services.settings).size * 1.4) + (roomy ? space.l : space.m);
    this.#drawInput(ui, page.top(inputHeight));

    const [shouts, toggles] = [shoutsWidth(ui), togglesWidth(ui)];
    const tools = new Cut(page.top(roomy ? TOOL_HEIGHT : size.small), space.s);
    const apart = roomy && shouts + space.s + toggles > area.w;
    const shoutWidth = clamp(
      area.w - space.s - toggles,
      Math.min(shouts, area.w - space.s - tools.rest.h),
      400,
    );
    shoutRow(ui, apart ? tools.rest : tools.left(shoutWidth), speaker);
    const togglePlace = apart ? page.bottom(size.small, 6) : tools.rest;
    const shape = dropdownShape(page.rest);
    const dropdowns = shape && page.right(shape.width);
    emoteGrid(ui, page.rest, speaker);
    if (dropdowns) dropdownBlock(ui, dropdowns, speaker, shape.columns);
    toggleRow(ui, togglePlace, speaker, !dropdowns);
  }

  #offerActions(ui: Ui): void {
    const { speaker } = this;
    const { commands } = this.context.services;
    if (commands.invoked(ui, speakingActions.focus)) {
      this.context.reveal('speak');
      speaker.line.wantsFocus = true;
    }
    for (const kind of ['holdit', 'objection', 'takethat'] as const) {
      if (commands.invoked(ui, speakingActions[kind], speaker.draft.shout?.kind === kind))
        speaker.toggleShout(kind);
    }
    for (const name of TOGGLES) {
      if (speaker.supports(name) && commands.invoked(ui, speakingActions[name], speaker.draft[name]))
        speaker.toggle(name);
    }
    for (const name of PICKERS) {
      if (speaker.supports(name) && commands.invoked(ui, speakingActions[name])) speaker.open(name);
    }
    if (commands.invoked(ui, speakingActions.previousEmote)) speaker.stepEmote(-1);
    if (commands.invoked(ui, speakingActions.nextEmote)) speaker.stepEmote(1);
    emoteActions.forEach((action, index) => {
      if (commands.invoked(ui, action)) speaker.selectEmote(index);
    });
  }

  #drawInput(ui: Ui, area: Rect): void {
    const { speaker } = this;
    const row = new Cut(area, 6);
    characterButton(ui, row.left(area.h, 2), speaker);
    wardrobeButton(ui, row.left(TOOL_HEIGHT, 2), speaker);
    const send = row.right(area.h + space.xs);
    evidenceChip(ui, row, speaker);
    messageField(ui, row.rest, speaker);
    sendButton(ui, send, speaker);
  }

  #drawSpectator(ui: Ui, area: Rect): void {
    const cut = new Cut(centered(area, area.w, Math.min(area.h, 164)));
    const row = cut.bottom(size.control);
    emptyState(
      ui,
      cut.rest,
      icons.eye,
      t('You are spectating'),
      t('Spectators can use OOC chat, but not speak in court.'),
    );
    const name = t('Pick a character');
    const options = { kind: 'primary', icon: icons.user } as const;
    if (button(ui, centered(row, buttonWidth(ui, name, options), row.h), name, options)) {
      this.context.services.commands.choose(ui, characterActions.change);
    }
  }
}
