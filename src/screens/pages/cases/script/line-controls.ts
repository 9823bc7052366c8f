import type { Id, Line } from '../../../../case/case.js';
import { findLine } from '../../../../case/edit.js';
import { characterOf } from '../../../../case/names.js';
import type { CaseEditor } from '../../../../client/cases/editing/case-editor.js';
import { lineChange, lineDraft } from '../../../../client/cases/line-draft.js';
import { Memo } from '../../../../common/memo.js';
import { type CharIni, parseCharIni } from '../../../../content/char-ini.js';
import { knownCharacter } from '../../../../content/known-character.js';
import type { Draft } from '../../../../court/compose/draft.js';
import { Controls, type Toggle, type Voice } from '../../../panels/speak/controls.js';
import type { Listings } from '../../../panels/speak/listings.js';
import { DraftText } from '../../../panels/speak/message-line.js';
import type { Desk } from '../desk.js';

const NO_CHARACTER = parseCharIni('', '');

/** A line of the case, as the draft that the speaking controls work on. */
class LineVoice implements Voice {
  readonly #draft = new Memo<Draft>();
  readonly #editor: CaseEditor;

  constructor(
    private readonly desk: Desk,
    private readonly first: Line,
  ) {
    this.#editor = desk.editor;
  }

  get line(): Line {
    return findLine(this.#editor.value, this.first.id)?.line ?? this.first;
  }

  get folder(): string {
    return characterOf(this.#editor.value, this.line.who);
  }

  get ini(): CharIni | null {
    const ini = this.folder === '' ? NO_CHARACTER : knownCharacter(this.desk.library, this.folder, 'live');
    return ini === 'pending' ? null : ini;
  }

  get draft(): Draft {
    const { value } = this.#editor;
    const { line, ini } = this;
    return this.#draft.get([value, ini], () => ({
      ...lineDraft(value, line, ini ?? NO_CHARACTER),
      text: line.says,
    }));
  }

  get side(): string {
    return this.draft.side || (this.ini?.side ?? 'wit');
  }

  edit(change: Partial<Draft>): void {
    this.#editor.changeLine(this.first.id, lineChange(change, this.ini ?? NO_CHARACTER));
  }

  /** A second click toggles Pre, which otherwise follows the emote. */
  chooseEmote(emote: number): void {
    const { draft, ini } = this;
    if (emote === draft.emote && !draft.narrator) this.edit({ pre: !draft.pre });
    else if (ini)
      this.#editor.changeLine(this.first.id, { ...lineChange({ emote, narrator: false }, ini), pre: null });
  }
}

/** The speaking controls, on one line of the case. */
export class LineControls extends Controls {
  readonly id: Id;
  readonly speech: LineVoice;
  readonly line: DraftText;

  constructor(
    readonly context: Desk,
    readonly listings: Listings,
    line: Line,
  ) {
    super();
    this.id = line.id;
    this.speech = new LineVoice(context, line);
    this.line = new DraftText(this.speech);
  }

  get partnerName(): string | undefined {
    return this.speech.line.with || undefined;
  }

  /** An additive line gets its space when it is played, so its text is left alone. */
  override toggle(name: Toggle): void {
    this.speech.edit({ [name]: !this.draft[name] });
  }
}
