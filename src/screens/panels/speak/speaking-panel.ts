import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { share } from '../../../ui/share.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { emptyStateWith, fixed, flexible } from '../../../ui/widgets/items.js';
import { layRow, rowWidth, type Items } from '../../../ui/widgets/rows.js';
import { characterActions } from '../../shared/actions/character-actions.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { inputFont } from '../../shared/fields/input-font.js';
import { speakingActions } from './actions.js';
import { emoteGrid } from './emote-grid.js';
import {
  characterButton,
  evidenceChip,
  messageField,
  messageShape,
  sendButton,
  wardrobeItem,
} from './message-input.js';
import { offerControls } from './offer-controls.js';
import { openPicker } from './pickers.js';
import { Speaker } from './speaker.js';
import {
  dropdownsBeside,
  GAP,
  morePopover,
  shoutItems,
  switchRow,
  toggleItems,
  TOOL_HEIGHT,
} from './tools.js';

type Context = ServerParts<'visit' | 'art' | 'sound' | 'reveal' | 'commands' | 'redraw' | 'settings'>;

const ROOMY_HEIGHT = 210;
/** With this much left under the input, the shouts and the toggles may have a row each. */
const THREE_ROWS_HEIGHT = 164;
/** With less than this, the emotes and the shouts share one. */
const TWO_ROWS_HEIGHT = 62;
const MESSAGE_WIDTH = 220;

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
    const gap = roomy ? space.s : 6;
    const page = new Cut(area, gap);
    const inputHeight =
      Math.round(inputFont(ui, this.context.services.settings).size * 1.4) + (roomy ? space.l : space.m);
    const input = this.#drawInput(ui, { ...area, h: inputHeight }, area.h - gap - size.small);
    page.top(input.height);

    const [shouts, toggles] = [shoutItems(ui, speaker), toggleItems(ui, speaker)];
    if (page.rest.h < TWO_ROWS_HEIGHT || input.displaced.length > 0) {
      layRow(ui, page.rest, [
        flexible(0, (place) => emoteGrid(ui, place, speaker)),
        flexible(0, (place) => switchRow(ui, place, speaker, [...shouts, ...toggles], true), {
          height: size.small,
        }),
        ...input.displaced,
      ]);
      return;
    }
    const fits = (items: Items): boolean => rowWidth(items, GAP) <= area.w;
    const apart = page.rest.h >= THREE_ROWS_HEIGHT && fits(shouts) && !fits([...shouts, ...toggles]);
    const upper = page.top(roomy ? TOOL_HEIGHT : size.small);
    const lower = apart ? page.bottom(size.small) : undefined;
    const dropdowns = dropdownsBeside(ui, page.rest, speaker);
    if (lower) layRow(ui, upper, shouts, { gap: GAP });
    else switchRow(ui, upper, speaker, [...shouts, ...toggles], !dropdowns);
    layRow(ui, page.rest, [flexible(0, (place) => emoteGrid(ui, place, speaker)), dropdowns]);
    if (lower) switchRow(ui, lower, speaker, toggles, !dropdowns);
  }

  #offerActions(ui: Ui): void {
    const { speaker } = this;
    const { commands } = this.context.services;
    if (commands.invoked(ui, speakingActions.focus)) {
      this.context.reveal('speak');
      speaker.line.wantsFocus = true;
    }
    offerControls(ui, speaker);
  }

  /** A line too long to show between the buttons takes the whole row, and those that it needs go below. */
  #drawInput(ui: Ui, row: Rect, mostHeight: number): { height: number; displaced: Items } {
    const { speaker } = this;
    let height = row.h;
    const draw = (place: Rect): void => void (height = messageField(ui, place, speaker, mostHeight));
    const field = flexible(MESSAGE_WIDTH, draw, { brief: 100 });
    const send = fixed(row.h + space.xs, (place) => sendButton(ui, place, speaker), { least: size.small });
    const chip = evidenceChip(ui, row.h, speaker);
    const after = chip ? [chip, send] : [send];
    const items = [
      fixed(row.h, (place) => characterButton(ui, place, speaker)),
      wardrobeItem(ui, speaker),
      field,
      ...after,
    ];
    const w = share(items, row.w, GAP).shown.find(({ item }) => item === field)?.size ?? row.w;
    const whole = messageShape(ui, { ...row, w }, speaker, Infinity).area.h <= mostHeight;
    layRow(ui, row, whole ? items : [field], { gap: GAP });
    return { height, displaced: whole ? [] : after.map((item) => ({ ...item, height: row.h })) };
  }

  #drawSpectator(ui: Ui, area: Rect): void {
    const hint = t('Spectators can use OOC chat, but not speak in court.');
    emptyStateWith(ui, area, icons.eye, t('You are spectating'), hint, {
      label: t('Pick a character'),
      kind: 'primary',
      icon: icons.user,
      run: () => this.context.services.commands.choose(ui, characterActions.change),
    });
  }
}
