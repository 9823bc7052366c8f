import { Recorder } from '../../../client/visit/testimony/recorder.js';
import type { Statement, Testimony } from '../../../client/visit/testimony/testimony.js';
import { msg, t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { escapeMarkup } from '../../../content/markup.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, hintItem, nameItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { type Item, layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Action } from '../../shared/actions/action.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { KeptLine } from '../../shared/fields/kept-line.js';
import { pinIcon, pinToNotebook } from '../../shared/log/pinning.js';
import { showTestimony, testimonyActions } from './actions.js';
import { drawQuestion, type Question } from './question.js';
import { statementList } from './statement-list.js';

type Context = ServerParts<'visit' | 'reveal' | 'notebook' | 'commands' | 'redraw' | 'toasts'>;

const NUMBERED_LIST = 'M10 6h10M10 12h10M10 18h10M4 5l1.5-1v5M3.5 14.5q3-2 3 .5l-3 4h3.5';

const PHASES: Record<Testimony['phase'], string> = {
  none: '',
  telling: msg('Being told'),
  told: '',
  examining: msg('Cross-examination'),
};

/** It has no tab until there is a testimony, or the player asks for it. */
export class TestimonyPanel implements Panel {
  readonly id = 'testimony';
  readonly icon = NUMBERED_LIST;
  readonly besideStage = true;
  readonly least = { width: 220, height: 170 };
  readonly #testimony: Testimony;
  readonly #recorder: Recorder;
  #wanted = false;
  #busy = false;
  /** The panel's own reading of the recorder's list. What the player asks for meanwhile follows it. */
  #reading: Promise<void> | undefined;
  #question: Question | undefined;
  #seenCount = 0;

  constructor(private readonly context: Context) {
    this.#testimony = context.visit.testimony;
    this.#recorder = new Recorder(context.visit);
  }

  get title(): string {
    return t('Testimony');
  }

  get available(): boolean {
    return this.#wanted || this.#testimony.phase !== 'none';
  }

  get marked(): boolean {
    return this.#testimony.statements.length !== this.#seenCount;
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    if (!this.available && commands.invoked(ui, showTestimony)) {
      this.#wanted = true;
      this.#testimony.stale = true;
      this.context.reveal(this.id);
    }
    if (!this.#steps) return;
    const { at, statements } = this.#testimony;
    if (commands.invoked(ui, testimonyActions.previous)) this.#goTo(Math.max(1, at - 1));
    if (commands.invoked(ui, testimonyActions.next)) this.#goTo((at % statements.length) + 1);
  }

  draw(ui: Ui, area: Rect): void {
    const testimony = this.#testimony;
    const cut = new Cut(area, space.s);
    this.#seenCount = testimony.statements.length;
    // The server is asked for its list only while somebody is looking.
    if (testimony.stale && !this.#busy && this.context.visit.link.online) this.#reading ??= this.#read();
    this.#drawToolbar(ui, cut.top(size.tool));
    if (this.#question) this.#drawQuestion(ui, cut.bottom(size.control), this.#question);
    if (testimony.statements.length === 0) {
      const hint = t('After the testimony banner, what the witness says is numbered here.');
      emptyState(ui, cut.rest, this.icon, t('No statements yet'), hint);
      return;
    }
    const number = statementList(ui, cut.rest, testimony) ?? 0;
    const statement = testimony.statements[number - 1];
    contextMenu(ui, t('Statement'), statement && this.#menuOf(ui, number, statement));
  }

  get #steps(): boolean {
    return this.#testimony.phase === 'examining' && this.#testimony.statements.length > 0;
  }

  async #read(): Promise<void> {
    await this.#recorder.refresh();
    this.#reading = undefined;
    this.context.services.redraw();
  }

  #do(work: () => Promise<boolean>): void {
    if (this.#busy) return;
    this.#busy = true;
    void (this.#reading?.then(work) ?? work()).then(() => {
      this.#busy = false;
      this.context.services.redraw();
    });
  }

  #goTo(number: number): void {
    this.#do(() => this.#recorder.goTo(number));
  }

  #ask(place: string, text: string, question: Omit<Question, 'line'>): void {
    this.#question?.line.leave();
    this.#question = {
      ...question,
      line: new KeptLine(this.context.visit.drafts, `testimony ${place}`, text),
    };
  }

  #askTitle(): void {
    this.#ask('title', '', {
      label: t('The testimony’s title'),
      button: t('Begin'),
      answer: (text) => this.#recorder.begin(text),
    });
  }

  #drawToolbar(ui: Ui, area: Rect): void {
    const { commands } = this.context.services;
    const { phase, title, statements, recorded } = this.#testimony;
    const { font, color } = ui.theme;
    const disabled = this.#busy;
    const step = (action: Action & { icon: string }): Item =>
      toolItem(ui, { ...commands.button(ui, action), disabled }, { priority: 'high' });
    const begin = { label: t('New testimony'), icon: icons.plus, disabled, run: () => this.#askTitle() };
    const examine = {
      label: t('Cross-examine'),
      icon: icons.play,
      disabled,
      run: () => this.#do(() => this.#recorder.examine()),
    };
    const options = (): MenuItem[] => [
      ...(phase === 'none' ? [] : [begin]),
      {
        label: t('End the telling'),
        icon: icons.stop,
        disabled: disabled || phase !== 'telling',
        run: () => this.#do(() => this.#recorder.stop()),
      },
      { ...examine, label: t('Cross-examine from the start'), disabled: disabled || statements.length === 0 },
      {
        label: t('Read the server’s recorder'),
        icon: icons.refresh,
        disabled: !this.context.visit.court.session.dialect.tools.listStatements,
        run: () => (this.#testimony.stale = true),
      },
    ];
    const status = [PHASES[phase] && t(PHASES[phase]), recorded && t('Recorded')].filter(Boolean).join(' · ');
    layRow(
      ui,
      area,
      [
        title !== '' && nameItem(ui, title, { font: font.strong }, { least: 40 }),
        status !== '' && hintItem(ui, status, { font: font.small, color: color.muted }),
        spacer,
        phase === 'none' && buttonItem(ui, begin),
        phase !== 'examining' && statements.length > 0 && buttonItem(ui, examine),
        this.#steps && step(testimonyActions.previous),
        this.#steps && step(testimonyActions.next),
      ],
      { menu: { label: t('Testimony options'), items: options } },
    );
  }

  #drawQuestion(ui: Ui, area: Rect, question: Question): void {
    const { services } = this.context;
    const { line } = question;
    const close = (): void => {
      line.discard();
      if (this.#question === question) this.#question = undefined;
    };
    const outcome = drawQuestion(ui, area, question, this.#busy);
    if (outcome === 'cancelled') close();
    if (outcome !== 'submitted' || line.text.trim() === '') return;
    this.#do(async () => {
      const taken = await question.answer(line.text.trim());
      if (taken) close();
      else
        services.toasts.show(t('The server did not take that. Its reason may be in OOC chat.'), {
          tone: 'warning',
        });
      return taken;
    });
  }

  /** Neither is sent: the player adds their own question first. */
  #quote(ui: Ui, { words }: Statement, presses: boolean): void {
    const { speech } = this.context.visit;
    const text = `${speech.draft.text.trimEnd()} "${escapeMarkup(words)}" `.trimStart();
    speech.edit({ text, ...(presses && { shout: { kind: 'holdit', file: '' } }) });
    this.context.services.commands.choose(ui, typeInCharacter);
  }

  #menuOf(ui: Ui, number: number, statement: Statement): MenuItem[] {
    const recorder = this.#recorder;
    const { amend, insert, remove } = recorder.changes;
    const amending = {
      label: t('Statement {number}', { number }),
      button: t('Amend'),
      answer: (text: string) => recorder.amend(number, text),
    };
    const inserting = {
      label: t('After statement {number}', { number }),
      button: t('Insert'),
      answer: (text: string) => recorder.insert(number, text),
    };
    return [
      { label: t('Press it'), icon: icons.bolt, run: () => this.#quote(ui, statement, true) },
      { label: t('Quote it'), icon: icons.chat, run: () => this.#quote(ui, statement, false) },
      {
        label: t('Pin it to the notebook'),
        icon: pinIcon,
        run: () =>
          pinToNotebook(this.context, {
            kind: 'line',
            title: t('Statement {number}', { number }),
            text: statement.words,
          }),
      },
      {
        label: t('Put it on the stage'),
        icon: icons.play,
        separated: true,
        disabled: !this.#steps,
        run: () => this.#goTo(number),
      },
      {
        label: t('Amend it'),
        icon: icons.edit,
        disabled: !this.#steps || !amend,
        run: () => this.#ask(`amend ${number}`, statement.text.replace(/^\}+/, ''), amending),
      },
      {
        label: t('Insert after it'),
        icon: icons.plus,
        disabled: !this.#steps || !insert,
        run: () => this.#ask(`insert ${number}`, '', inserting),
      },
      {
        label: t('Remove it'),
        icon: icons.trash,
        danger: true,
        disabled: !remove,
        run: () => this.#do(() => recorder.remove(number)),
      },
    ];
  }
}
