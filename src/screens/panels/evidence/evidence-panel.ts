import { inventoryWritten } from '../../../client/evidence/inventory.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import type { Rect } from '../../../common/rect.js';
import type { EvidenceChange, ListedEvidence } from '../../../court/session/evidence.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, segmentedItem, spacer, toolItem, type ButtonSpec } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { PanelSearch } from '../../../ui/widgets/panel-search.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { Choice } from '../../../ui/widgets/tabs.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { evidenceActions } from './actions.js';
import { EvidenceDesk, type ShelfName } from './desk.js';
import { cutDetailColumn, detailHint, detailWidth, evidenceDetail, fitsDetailBeside } from './detail.js';
import { editorForm } from './editor-form.js';
import { itemMenu, shelfMenu } from './menus.js';
import { addsHidden, changeNotice } from './notices.js';
import { editingStrip, presentingStrip } from './strips.js';
import { EVIDENCE_VIEWS, evidenceGrid, tilesThatFit, type EvidenceView, type GridOptions } from './tiles.js';

type Context = ServerParts<
  | 'visit'
  | 'art'
  | 'notebook'
  | 'isActive'
  | 'reveal'
  | 'commands'
  | 'desktop'
  | 'dialogs'
  | 'profile'
  | 'redraw'
  | 'toasts'
>;

/** KFO-Server keeps an inventory for each character, which it shows in place of the court's list. */
type Source = ShelfName | 'carried';

interface LastClick {
  onItem?: boolean;
}

const MAIN_BUTTON = 'main';
/** So few items keep their tiles in any panel. */
const FEW = 6;

export class EvidencePanel implements Panel {
  readonly id = 'evidence';
  readonly icon = icons.briefcase;
  readonly desk: EvidenceDesk;
  readonly least = { width: 220, height: 200 };
  marked = false;
  readonly #query = new TextEdit();
  readonly #search = new PanelSearch(this.#query);
  readonly #matches = new Memo<ListedEvidence[]>();
  /** Where the keyboard goes in the next pass, since that control is not drawn in this one. */
  #nextFocus: string | undefined;

  constructor(private readonly context: Context) {
    this.desk = new EvidenceDesk(context);
    context.visit.court.events.on('evidence', ({ changes }) => this.#announce(changes));
  }

  get title(): string {
    return t('Evidence');
  }

  offer(ui: Ui): void {
    const { commands } = this.context.services;
    if (commands.invoked(ui, evidenceActions.add)) this.desk.add();
    if (commands.invoked(ui, evidenceActions.load)) this.desk.load();
    if (commands.invoked(ui, evidenceActions.save)) this.desk.save();
    this.desk.unfinished.offer();
  }

  draw(ui: Ui, area: Rect): void {
    this.marked = false;
    if (this.#nextFocus) ui.focusOn(this.#nextFocus);
    this.#nextFocus = undefined;
    const lastClick = ui.state<LastClick>('last click', () => ({}));
    this.#presentOnDoubleClick(ui, lastClick);
    const { selected, presented, editor, editorAside, shelf } = this.desk;
    const cut = new Cut(area, space.s);
    if (editor && !editorAside) {
      ui.scope(editor.key, () =>
        editorForm(ui, area, this.context, editor, () => (this.desk.editorAside = true)),
      );
      return;
    }
    if (editor) editingStrip(ui, cut.bottom(size.small), this.desk, editor);
    if (presented) presentingStrip(ui, cut.bottom(size.small), this.desk, presented);
    const view = this.#viewIn(area);
    const beside = fitsDetailBeside(area, view);
    if (selected && !beside) {
      this.#drawDetail(ui, cut.rest, selected);
      return;
    }
    const toolbar = cut.top(size.tool);
    const detail = beside && shelf.items.length > 0 && cutDetailColumn(ui, cut);
    const steered = this.#drawToolbar(ui, toolbar, view);
    this.#drawItems(ui, cut.rest, lastClick, { view, steered });
    if (detail && selected) this.#drawDetail(ui, detail, selected);
    else if (detail) detailHint(ui, detail);
  }

  focus(): void {
    this.desk.selection.select(undefined);
    this.#search.wantsFocus = this.desk.editor === undefined || this.desk.editorAside;
  }

  close(): Promise<void> {
    return inventoryWritten(this.context.services.profile);
  }

  /** Until the player chooses, a record that has outgrown its tiles is compact. */
  #viewIn(area: Rect): EvidenceView {
    const store = this.context.services.profile.store('evidence');
    const chosen = EVIDENCE_VIEWS.find((view) => view === store.get('view'));
    if (chosen) return chosen;
    if (store.get('rows') === true) return 'rows';
    const room = {
      ...area,
      w: fitsDetailBeside(area) ? area.w - detailWidth(area) : area.w,
      h: area.h - size.tool,
    };
    return this.desk.shelf.items.length > Math.max(FEW, tilesThatFit(room)) ? 'compact' : 'tiles';
  }

  get #found(): readonly ListedEvidence[] {
    const { items } = this.desk.shelf;
    const { text } = this.#query;
    return this.#matches.get([items, text], () => {
      const matches = matcher(text);
      return items.filter(({ name, description }) => matches(`${name} ${description}`));
    });
  }

  #announce(all: readonly EvidenceChange[]): void {
    const { services, isActive, reveal, visit } = this.context;
    const { desk } = this;
    const changes = all.filter(({ item }) => !desk.isOwn(item));
    if (all.some(({ kind, item }) => kind === 'added' && desk.isOwn(item)) && addsHidden(visit.court.session))
      services.toasts.show(t('This server hides what a CM or moderator adds, until you present it.'));
    if (changes.length === 0) return;
    this.marked = true;
    if (!isActive()) return;
    const item = changes.find(({ kind }) => kind !== 'removed')?.item;
    const run = (): void => {
      desk.show('court');
      desk.selection.select(item);
      desk.editorAside = true;
      reveal('evidence');
    };
    const action = item && visit.link.online ? { label: t('Show'), run } : undefined;
    services.toasts.show(changeNotice(changes), { action, topic: 'evidence' });
  }

  /** Returns whether the search field steers the items. */
  #drawToolbar(ui: Ui, area: Rect, view: EvidenceView): boolean {
    const { desk } = this;
    const { services, visit } = this.context;
    const { evidenceSource } = visit.court.session;
    const choices: Choice<Source>[] = [
      { value: 'court', label: t('Court') },
      ...(evidenceSource ? [{ value: 'carried', label: t('Carried') } as const] : []),
      { value: 'private', label: t('Private') },
    ];
    const listed = evidenceSource === 'inventory' ? 'carried' : 'court';
    const current = desk.shown === 'private' ? 'private' : listed;
    const show = (chosen: Source): void => {
      desk.show(chosen === 'private' ? 'private' : 'court');
      desk.selection.select(undefined);
      if (chosen !== 'private' && chosen !== listed) visit.actions.switchEvidenceSource();
    };
    const names = { tiles: t('Show as tiles'), rows: t('Show as a list'), compact: t('Show names only') };
    const items = (): MenuItem[] => [
      ...shelfMenu(desk),
      ...EVIDENCE_VIEWS.map((it, index) => ({
        label: names[it],
        checked: it === view,
        separated: index === 0,
        run: () => services.profile.store('evidence').set('view', it),
      })),
    ];
    const add = toolItem(ui, { label: t('Add evidence'), icon: icons.plus, run: () => desk.add() });
    const tools = [segmentedItem(ui, choices, current, show), add];
    return this.#search.draw(ui, area, t('Find evidence'), tools, { label: t('Evidence options'), items });
  }

  /** The first click may have put the item's details where the grid was, so the grid cannot tell of the second. */
  #presentOnDoubleClick(ui: Ui, lastClick: LastClick): void {
    if (ui.event?.type !== 'down') return;
    const { desk } = this;
    const item = lastClick.onItem ? desk.selected : undefined;
    lastClick.onItem = false;
    if (item && desk.shown === 'court' && ui.secondClick() && desk.presented !== item)
      desk.togglePresent(ui, item);
  }

  #drawItems(ui: Ui, area: Rect, lastClick: LastClick, look: GridOptions): void {
    const { desk } = this;
    const { selected, presented, shelf } = desk;
    const items = this.#found;
    if (shelf.items.length === 0) {
      const hint =
        desk.shown === 'court'
          ? t('What anybody adds here shows for everybody.')
          : t('Prepare a case here. Only you can see it, on any server.');
      emptyState(ui, area, icons.briefcase, t('No evidence yet'), hint);
      return;
    }
    if (items.length === 0) {
      emptyState(ui, area, icons.search, t('Nothing matches'));
      return;
    }
    const events = evidenceGrid(ui, area, this.context.art, items, {
      selected,
      presented,
      revision: this.#query.text,
      ...look,
    });
    if (events.clicked !== undefined) {
      desk.selection.select(items[events.clicked]);
      lastClick.onItem = true;
    }
    if (events.opened !== undefined && ui.focus.byKeyboard) this.#nextFocus = MAIN_BUTTON;
    const asked = items[events.menu ?? -1];
    contextMenu(ui, t('Item menu'), asked && itemMenu(ui, desk, asked));
  }

  #drawDetail(ui: Ui, area: Rect, item: ListedEvidence): void {
    const { desk } = this;
    const cut = new Cut(area, space.s);
    const tools = [
      buttonItem(
        ui,
        { ...this.#mainButton(ui, item), key: MAIN_BUTTON },
        { grow: 9, most: 170, priority: 'high' },
      ),
      spacer,
      toolItem(ui, { label: t('Edit'), icon: icons.edit, run: () => desk.edit(item) }, { leaves: 'quietly' }),
      toolItem(
        ui,
        { label: t('Delete'), icon: icons.trash, run: () => desk.remove(item) },
        { leaves: 'quietly' },
      ),
    ];
    // The menu has Edit and Delete already.
    const menu = { label: t('Item options'), items: () => itemMenu(ui, desk, item) };
    layRow(ui, cut.bottom(size.tool), tools, { gap: space.xs, menu });
    if (!evidenceDetail(ui, cut.rest, this.context, item)) return;
    desk.selection.select(undefined);
    if (ui.focus.byKeyboard) this.#nextFocus = t('Evidence');
  }

  #mainButton(ui: Ui, item: ListedEvidence): ButtonSpec {
    const { desk } = this;
    if (desk.shown === 'private')
      return {
        label: t('Copy to court'),
        kind: 'primary',
        icon: icons.upload,
        run: () => desk.copyAcross([item]),
      };
    const selected = desk.presented === item;
    return {
      label: selected ? t('Presenting') : t('Present'),
      kind: selected ? 'normal' : 'primary',
      icon: icons.send,
      selected,
      tooltip: t('Attaches it to the next line that you send.'),
      run: () => desk.togglePresent(ui, item),
    };
  }
}
