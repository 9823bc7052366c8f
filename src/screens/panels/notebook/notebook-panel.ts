import type { Jotting } from '../../../client/notebook/notebook.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { PanelSearch } from '../../../ui/widgets/panel-search.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { describeIc } from '../../shared/log/ic-log.js';
import { pinLine } from '../../shared/log/pinning.js';
import { notebookActions, notebookIcon, showNotebook } from './actions.js';
import { NotePage } from './page.js';
import { jottingList, wordsOf } from './rows.js';

type Context = ServerParts<
  'visit' | 'art' | 'notebook' | 'reveal' | 'commands' | 'desktop' | 'dialogs' | 'toasts'
>;

/** What the player has pinned and written on this server. It has no tab until there is a use for one. */
export class NotebookPanel implements Panel {
  readonly id = 'notebook';
  readonly icon = notebookIcon;
  readonly least = { width: 220, height: 200 };
  readonly #query = new TextEdit();
  readonly #search = new PanelSearch(this.#query);
  readonly #found = new Memo<Jotting[]>();
  #used = false;
  #page: NotePage | undefined;

  constructor(private readonly context: Context) {
    void context.notebook.refresh();
  }

  get title(): string {
    return t('Notebook');
  }

  get available(): boolean {
    return (this.#used ||= this.context.notebook.all.length > 0);
  }

  offer(ui: Ui): void {
    const { services, notebook } = this.context;
    if (!this.available && services.commands.invoked(ui, showNotebook)) this.#open(undefined);
    if (services.commands.invoked(ui, notebookActions.write)) this.#open(notebook.blank());
    if (services.commands.invoked(ui, notebookActions.pin)) this.#pinLineOnStage();
  }

  focus(): void {
    this.#search.wantsFocus = this.#page === undefined;
    void this.context.notebook.refresh();
  }

  draw(ui: Ui, area: Rect): void {
    if (ui.appeared('notebook')) void this.context.notebook.refresh();
    const page = this.#page;
    if (!page) {
      this.#drawList(ui, area);
      return;
    }
    const left = ui.scope(page.key, () => page.draw(ui, area, () => this.#menuFor(ui, page.jotting)));
    if (!left) return;
    this.#open(undefined);
    ui.unsettled = true;
  }

  #open(jotting: Jotting | undefined): void {
    this.#used = true;
    this.#page = jotting && new NotePage(this.context, jotting);
    this.context.reveal(this.id);
    this.focus();
  }

  #pinLineOnStage(): void {
    const { logs, props } = this.context.visit.court;
    const entry = logs.ic.findLast(
      ({ action, queued, text }) => action === 'says' && !queued && text.trim() !== '',
    );
    if (entry) pinLine(this.context, describeIc(entry, props.palette(''), []), entry.at);
    else this.context.services.toasts.show(t('Nobody has spoken yet'));
  }

  #drawList(ui: Ui, area: Rect): void {
    const { notebook, art } = this.context;
    const cut = new Cut(area, space.s);
    const write = { label: t('New note'), icon: icons.plus, run: () => this.#open(notebook.blank()) };
    const steered = this.#search.draw(ui, cut.top(size.tool), t('Search the notebook'), [
      buttonItem(ui, write),
    ]);
    const { text } = this.#query;
    const found = this.#found.get([notebook.all, text], () => {
      const matches = matcher(text);
      return notebook.all.filter((it) => matches(wordsOf(it)));
    });
    if (notebook.all.length === 0) {
      const hint = t('Right-click a line in a log, or an item of evidence, to pin it. Only you see this.');
      emptyState(ui, cut.rest, notebookIcon, t('No notes yet'), hint);
    } else if (found.length === 0) {
      emptyState(ui, cut.rest, icons.search, t('Nothing matches'));
    } else {
      const { clicked, menu } = jottingList(ui, cut.rest, art, found, { steered, revision: text });
      const asked = found[menu ?? -1];
      if (clicked !== undefined) this.#open(found[clicked]);
      contextMenu(ui, t('Note menu'), asked && this.#menuFor(ui, asked));
    }
  }

  #menuFor(ui: Ui, jotting: Jotting): MenuItem[] {
    const { notebook, services } = this.context;
    const remove = (): void => {
      notebook.remove(jotting);
      this.#page = undefined;
    };
    const confirm = (): void =>
      services.dialogs.confirm(t('Delete this note?'), t('It cannot be brought back.'), t('Delete'), remove);
    return [
      { label: t('Copy'), icon: icons.copy, run: () => ui.clipboard.write(wordsOf(jotting)) },
      { label: t('Delete'), icon: icons.trash, danger: true, run: confirm },
    ];
  }
}
