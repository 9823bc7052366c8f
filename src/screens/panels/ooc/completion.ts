import {
  suggestionsFor,
  type SlashCommand,
  type Suggestions,
} from '../../../client/visit/commands/slash-commands.js';
import { t } from '../../../common/i18n.js';
import { clamp, inset, rect, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import type { Dialect } from '../../../protocol/dialects/dialect.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { floatingPanel } from '../../../ui/widgets/surfaces.js';

const ROW = 42;
const ROWS_SHOWN = 5;
const LEAST_WIDTH = 320;
const NONE: Suggestions = { commands: [], completing: false };

/** The card of slash commands over the OOC input. It never takes the focus, so typing goes on. */
export class Completion {
  #suggestions = NONE;
  #cursor = 0;
  /** Enter sends what was typed, unless the arrows have picked something else. */
  #picked = false;

  suggest(text: string, dialect: Dialect): void {
    this.#suggestions = suggestionsFor(text, dialect);
    this.#cursor = 0;
    this.#picked = false;
  }

  dismiss(): void {
    this.#suggestions = NONE;
  }

  /** Call before the field has the keys. Returns the command that the player chose. */
  takeKeys(ui: Ui): SlashCommand | undefined {
    const { commands, completing } = this.#suggestions;
    if (commands.length > 0 && ui.key('escape')) this.dismiss();
    if (commands.length === 0 || !completing) return undefined;
    const step = ui.key('down') ? 1 : ui.key('up') ? -1 : 0;
    this.#cursor = (this.#cursor + step + commands.length) % commands.length;
    this.#picked ||= step !== 0;
    return ui.key('tab') || (this.#picked && ui.key('enter')) ? commands[this.#cursor] : undefined;
  }

  /** Returns the command that was clicked. */
  draw(ui: Ui, field: Rect): SlashCommand | undefined {
    const { commands, completing } = this.#suggestions;
    if (commands.length === 0) return undefined;
    const area = placeOver(ui.bounds, field, Math.min(commands.length, ROWS_SHOWN) * ROW + 2 * space.xs);
    const name = t('Server commands');
    const drawCard = (): number | undefined => {
      floatingPanel(ui, area, name);
      return list(ui, inset(area, space.xs), name, {
        count: commands.length,
        rowHeight: ROW,
        selected: completing ? this.#cursor : -1,
        revision: `${commands.length} ${commands[0]?.name}`,
        labelOf: (index) => `/${commands[index]?.name}`,
        draw: (cell) => drawCommand(ui, cell.area, commands[cell.index]),
      }).clicked;
    };
    const clicked = ui.overlay('float', () => ui.scope('completion', drawCard, false));
    return completing ? commands[clicked ?? -1] : undefined;
  }
}

function placeOver(bounds: Rect, field: Rect, height: number): Rect {
  const width = Math.max(field.w, LEAST_WIDTH);
  const above = field.y - space.xs - height;
  const x = clamp(field.x, space.xs, bounds.w - width - space.xs);
  return rect(x, above >= 0 ? above : field.y + field.h + space.xs, width, height);
}

function drawCommand(ui: Ui, area: Rect, command: SlashCommand | undefined): void {
  if (!command) return;
  const { color, font } = ui.theme;
  const cut = new Cut(inset(area, space.s, 3));
  const synopsis = new Cut(cut.top(19), space.s);
  synopsis.left(drawLine(ui.painter, `/${command.name}`, synopsis.rest, font.strong, color.text));
  drawLine(ui.painter, command.usage, synopsis.rest, font.small, color.accent);
  drawLine(ui.painter, t(command.help), cut.rest, font.small, color.muted);
}
