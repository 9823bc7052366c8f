import {
  argument,
  blanksOf,
  commandLines,
  type Answers,
  type Blank,
} from '../../../client/visit/commands/command-line.js';
import type { MenuTool } from '../../../client/visit/commands/tool-menu.js';
import { runTool } from '../../../client/visit/commands/tools.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { STANDARD_SIDES } from '../../../content/background.js';
import type { Syntax } from '../../../protocol/dialects/dialect.js';
import type { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dropdown, type Option } from '../../../ui/widgets/dropdown.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { caption } from '../../../ui/widgets/text.js';
import type { ServerParts } from '../courtroom/parts.js';
import { KeptEdits } from '../fields/kept-edits.js';
import type { Target } from './target.js';

/** Timer 0 is the whole server's on most families, so it comes last. */
const TIMERS = [1, 2, 3, 4, 0];

/** The blanks of one command, as fields. */
export class CommandForm {
  readonly #blanks: readonly Blank[];
  readonly #edits = new Map<Blank, TextEdit>();
  readonly #kept: KeptEdits;

  constructor(
    private readonly context: ServerParts<'visit'>,
    readonly command: MenuTool,
    private readonly syntax: Syntax,
    private readonly targets: Readonly<Record<'id' | 'ipid', Target>>,
  ) {
    this.#blanks = blanksOf(syntax);
    for (const blank of this.#blanks) {
      const target = blank === 'id' || blank === 'ipid' ? targets[blank] : undefined;
      this.#edits.set(blank, target?.number ?? new TextEdit(this.#optionsFor(blank)?.[0]?.value));
    }
    // A player's number may be somebody else's by next time.
    const typed = [...this.#edits].filter(
      ([blank]) => !Object.hasOwn(targets, blank) && !this.#optionsFor(blank),
    );
    this.#kept = new KeptEdits(context.visit.drafts, `tool ${command.tool}`, Object.fromEntries(typed));
  }

  get hasBlanks(): boolean {
    return this.#blanks.length > 0;
  }

  /** What would be sent, once every blank is filled. */
  get lines(): string[] | undefined {
    return commandLines(this.syntax, this.#answers);
  }

  send(): boolean {
    const sent = runTool(this.context.visit, this.command.tool, this.#answers);
    if (sent) this.#kept.discard();
    return sent;
  }

  close(): void {
    this.#kept.leave();
  }

  /** Cuts a row for each blank. Returns true if Enter asked to send it. */
  draw(ui: Ui, rows: Cut): boolean {
    let submitted = false;
    for (const [blank, edit] of this.#edits) {
      const row = rows.top(size.control);
      if (blank === 'id' || blank === 'ipid') {
        const target = this.targets[blank];
        target.draw(ui, row);
        if (target.hint) caption(ui, rows.top(16), target.hint);
      } else if (this.#drawField(ui, row, blank, edit)) submitted = true;
    }
    this.#kept.write();
    return submitted;
  }

  get #answers(): Answers {
    return Object.fromEntries([...this.#edits].map(([blank, edit]) => [blank, edit.text]));
  }

  #drawField(ui: Ui, area: Rect, blank: Blank, edit: TextEdit): boolean {
    const options = this.#optionsFor(blank);
    const label = this.#labelFor(blank);
    const invalid = edit.text.trim() !== '' && argument(blank, edit.text) === undefined;
    if (!options) return textField(ui, area, label, edit, { invalid }).submitted;
    edit.set(dropdown(ui, area, label, options, edit.text));
    return false;
  }

  #labelFor(blank: Blank): string {
    if (blank === 'time') return t('Minutes, or m:ss');
    if (blank === 'timer') return t('Timer');
    if (blank === 'side') return t('Side');
    if (blank === 'choice') return t('Choice');
    return blank === 'number' && this.#blanks.includes('text') ? t('Number') : t(this.command.asks ?? '');
  }

  #optionsFor(blank: Blank): Option<string>[] | undefined {
    const { dialect, sides } = this.context.visit.court.session;
    if (blank === 'timer')
      return TIMERS.map((number) => ({ value: String(number), label: t('Timer {number}', { number }) }));
    if (blank === 'side')
      return (sides.length > 0 ? sides : STANDARD_SIDES).map((side) => ({ value: side, label: side }));
    if (blank !== 'choice') return undefined;
    return this.command.choices?.flatMap(([choice, label]) => {
      const value = dialect.choices[choice];
      return value === undefined ? [] : [{ value, label: t(label) }];
    });
  }
}
