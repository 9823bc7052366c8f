import type { Line, Scene } from '../../../../case/case.js';
import { t } from '../../../../common/i18n.js';
import { inset, type Rect } from '../../../../common/rect.js';
import { BUILT_IN_THEME } from '../../../../content/theme-chain.js';
import type { Scene as StageScene } from '../../../../court/stage/scene.js';
import { BLACK, WHITE } from '../../../../gfx/color.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { iconButton } from '../../../../ui/widgets/button.js';
import { flexible } from '../../../../ui/widgets/items.js';
import { type Item, layRow, rowWidth } from '../../../../ui/widgets/rows.js';
import { panel } from '../../../../ui/widgets/surfaces.js';
import { tabs } from '../../../../ui/widgets/tabs.js';
import { emoteGrid } from '../../../panels/speak/emote-grid.js';
import { offerControls } from '../../../panels/speak/offer-controls.js';
import { openList, pickerButton } from '../../../panels/speak/pickers.js';
import { GAP, shoutItems, toggleItems, TOOL_HEIGHT } from '../../../panels/speak/tools.js';
import { wholeStage } from '../../../shared/ao2-theme/stage-look.js';
import { drawStage } from '../../../shared/stage/draw-stage.js';
import { stageOptions, stageSettings } from '../../../shared/stage/stage-settings.js';
import { caseActions } from '../actions.js';
import type { Desk } from '../desk.js';
import { drawSheet, type Sheet } from '../sheet.js';
import { fillCues, fillNotes, fillStaging } from './details.js';
import type { LineControls } from './line-controls.js';

const PICKERS = ['side', 'color', 'sound', 'effect'] as const;
const PICKER_WIDTH = 104;
const LEAST_EMOTES = 40;
/** The stage takes no more of the column than this. */
const STAGE_SHARE = 0.48;

/** In one row, or else halved until each row fits. */
function evenRows(items: readonly Item[], width: number): (readonly Item[])[] {
  if (items.length < 2 || rowWidth(items, GAP) <= width) return [items];
  const half = Math.ceil(items.length / 2);
  return [items.slice(0, half), items.slice(half)].flatMap((part) => evenRows(part, width));
}

/** The controls of the Speak panel, in this much height if they can. */
function fillSpeaking({ ui, rows }: Sheet, controls: LineControls, height: number): void {
  const pickers = PICKERS.map((name) =>
    flexible(PICKER_WIDTH, (area) => pickerButton(ui, area, controls, name)),
  );
  const tools = [shoutItems(ui, controls), toggleItems(ui, controls), pickers].flatMap((items) =>
    evenRows(items, rows.rest.w),
  );
  const room = height - tools.length * (TOOL_HEIGHT + GAP) - space.s;
  if (controls.speech.folder !== '') emoteGrid(ui, rows.top(Math.max(LEAST_EMOTES, room)), controls);
  for (const items of tools) layRow(ui, rows.top(TOOL_HEIGHT, GAP), items, { gap: GAP });
  rows.top(space.s - GAP, 0);
}

/** The stage showing the chosen line, over the rest of what that line holds. */
export class Inspector {
  #tab: 'speak' | 'cues' | 'staging' | 'notes' = 'speak';
  /** It stays up while the next waits for its art. */
  #shown: StageScene | undefined;

  constructor(private readonly desk: Desk) {}

  /** Gives the speaking controls their keys, and draws whichever picker is open. */
  offer(ui: Ui, controls: LineControls): void {
    controls.listShoutFiles();
    offerControls(ui, controls);
    if (!controls.popup) return;
    const { name, anchor } = controls.popup;
    if (name === 'pair' || name === 'showname' || name === 'more') this.#tab = 'staging';
    else if (!openList(ui, anchor, controls, name)) return;
    controls.popup = undefined;
    this.desk.wantsFocus = true;
    this.desk.sound.stopPreview(performance.now());
  }

  draw(ui: Ui, area: Rect, controls: LineControls | undefined, scene: Scene | undefined): void {
    const { desk } = this;
    const line = controls?.speech.line;
    const cut = new Cut(area, space.s);
    this.#drawStage(ui, cut.top(Math.round(Math.min(area.w * 0.75, area.h * STAGE_SHARE))), line);
    panel(ui, cut.rest);
    if (!controls || !line) {
      drawSheet(ui, inset(cut.rest, space.m), desk, scene?.id ?? '', (sheet) =>
        fillNotes(sheet, desk, line, scene),
      );
      return;
    }
    const choices = [
      { value: 'speak', label: t('Speak'), icon: icons.chat },
      { value: 'cues', label: t('Cues'), icon: icons.music },
      { value: 'staging', label: t('Staging'), icon: icons.users },
      { value: 'notes', label: t('Notes'), icon: icons.edit, marked: line.note !== '' },
    ] as const;
    this.#tab = tabs(ui, inset(cut.top(36, 0), space.xs, 0), choices, this.#tab);
    const page = inset(cut.rest, space.s);
    drawSheet(ui, page, desk, `${this.#tab} ${line.id}`, (sheet) => {
      const top = sheet.rows.rest.y;
      sheet.problems(line.id);
      if (this.#tab === 'speak') fillSpeaking(sheet, controls, page.h - (sheet.rows.rest.y - top));
      else if (this.#tab === 'cues') fillCues(sheet, desk, line);
      else if (this.#tab === 'staging') fillStaging(sheet, desk, line);
      else fillNotes(sheet, desk, line, scene);
    });
  }

  #drawStage(ui: Ui, area: Rect, line: Line | undefined): void {
    const { desk } = this;
    const { editor, library, preview } = desk;
    const { commands, settings } = desk.services;
    ui.painter.fill(area, BLACK, ui.theme.radius);
    if (!line) return;
    const { value } = editor;
    const { skin } = desk.theme;
    const theme = skin?.choice ?? BUILT_IN_THEME;
    ui.memo('staged', [value, line, desk.choices.assets, theme, settings.store.revision], () =>
      desk.attempt(preview.show({ value, line, settings: stageSettings(settings), theme })),
    );
    const { viewport, look } = wholeStage(skin, area);
    ui.widget(viewport, { role: 'surface', label: t('Viewport') });
    const { player } = preview;
    if (!player) return;
    const easel = { painter: ui.painter, art: desk.art, facts: library };
    const shown = stageOptions(settings, look);
    ui.animate(() => {
      preview.advance();
      if (!player.buffering) this.#shown = player.scene();
      const changesAt = this.#shown ? drawStage(easel, this.#shown, viewport, shown) : Infinity;
      return player.moving ? player.clockTimeOf(changesAt) : Infinity;
    });

    const corner = new Cut(new Cut(inset(viewport, space.s)).top(size.tool)).right(size.tool);
    const { playLine } = caseActions;
    const options = { tint: WHITE, filled: true, tooltip: commands.hint(playLine) };
    ui.painter.fill(corner, 0x000000a0, ui.theme.radius);
    if (!iconButton(ui, corner, t(playLine.label), player.playing ? icons.stop : icons.play, options)) return;
    if (player.playing) preview.stop();
    else preview.play();
  }
}
