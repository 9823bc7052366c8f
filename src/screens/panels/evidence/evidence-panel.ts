import { inventoryWritten } from '../../../client/evidence/inventory.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { EvidenceChange, ListedEvidence } from '../../../court/session/evidence.js';
import { fade } from '../../../gfx/color.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import {
  buttonItem,
  iconItem,
  segmentedItem,
  sentenceItem,
  spacer,
  toolItem,
  type ButtonSpec,
} from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { Choice } from '../../../ui/widgets/tabs.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { evidenceActions } from './actions.js';
import { EvidenceDesk, type ShelfName } from './desk.js';
import { cutDetailColumn, detailHint, evidenceDetail, fitsDetailBeside } from './detail.js';
import { itemMenu, shelfMenu } from './menus.js';
import { addsHidden, changeNotice } from './notices.js';
import { evidenceGrid } from './tiles.js';

type Context = ServerParts<
  | 'visit'
  | 'art'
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

export class EvidencePanel implements Panel {
  readonly id = 'evidence';
  readonly icon = icons.briefcase;
  readonly desk: EvidenceDesk;
  readonly least = { width: 220, height: 200 };
  marked = false;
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
    const { selected, presented } = this.desk;
    const cut = new Cut(area, space.s);
    if (presented) this.#drawPresenting(ui, cut.bottom(size.small), presented);
    if (selected && !fitsDetailBeside(area)) {
      this.#drawDetail(ui, cut.rest, selected);
      return;
    }
    const detail = fitsDetailBeside(area) && this.desk.shelf.items.length > 0 && cutDetailColumn(ui, cut);
    this.#drawToolbar(ui, cut.top(size.tool));
    this.#drawItems(ui, cut.rest, lastClick);
    if (detail && selected) this.#drawDetail(ui, detail, selected);
    else if (detail) detailHint(ui, detail);
  }

  close(): Promise<void> {
    return inventoryWritten(this.context.services.profile);
  }

  get #inRows(): boolean {
    return this.context.services.profile.store('evidence').get('rows') === true;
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
      reveal('evidence');
    };
    const action = item && visit.link.online ? { label: t('Show'), run } : undefined;
    services.toasts.show(changeNotice(changes), { action });
  }

  #drawToolbar(ui: Ui, area: Rect): void {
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
    const rows = this.#inRows;
    const run = (): void => services.profile.store('evidence').set('rows', !rows);
    const items = (): MenuItem[] => [
      ...shelfMenu(desk),
      { label: t('Show as a list'), checked: rows, separated: true, run },
    ];
    const add = toolItem(ui, { label: t('Add evidence'), icon: icons.plus, run: () => desk.add() });
    layRow(ui, area, [segmentedItem(ui, choices, current, show), spacer, add], {
      gap: space.xs,
      menu: { label: t('Evidence options'), items },
    });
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

  #drawItems(ui: Ui, area: Rect, lastClick: LastClick): void {
    const { desk } = this;
    const { selected, presented, shelf } = desk;
    const { items } = shelf;
    if (items.length === 0) {
      const hint =
        desk.shown === 'court'
          ? t('What anybody adds here shows for everybody.')
          : t('Prepare a case here. Only you can see it, on any server.');
      emptyState(ui, area, icons.briefcase, t('No evidence yet'), hint);
      return;
    }
    const events = evidenceGrid(ui, area, this.context.art, items, {
      selected,
      presented,
      rows: this.#inRows,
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

  #drawPresenting(ui: Ui, area: Rect, item: ListedEvidence): void {
    const { color, font, radius } = ui.theme;
    const style = { font: font.smallStrong, color: color.accent };
    const sentence = t('Send a line to present {name}', { name: item.name });
    const stop = {
      label: t('Do not present'),
      icon: icons.close,
      run: () => this.desk.togglePresent(ui, item),
    };
    ui.painter.fill(area, fade(color.accent, 0.16), radius);
    layRow(ui, inset(area, space.s, 2), [
      iconItem(ui, icons.chat, color.accent, 14),
      sentenceItem(ui, sentence, item.name, style),
      toolItem(ui, stop, { size: 22, brief: undefined, leaves: undefined }),
    ]);
  }
}
