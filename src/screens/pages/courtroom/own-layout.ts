import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, noteItem } from '../../../ui/widgets/items.js';
import { contextMenu } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { PANEL_IDS } from '../../panels/list.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { Services } from '../../shared/window/services.js';
import { courtroomActions } from './actions.js';
import { defaultArrangement } from './default-layout.js';
import { Dock } from './dock/dock.js';
import { SavedLayout } from './dock/saved-layout.js';
import { swapPanels, type Arrangement } from './dock/tree.js';
import { floorFirst } from './floor-layout.js';

/** The courtroom as Assize lays it out, and as the player has rearranged it. */
export class OwnLayout {
  readonly #saved: SavedLayout;
  readonly #dock: Dock;
  /** Swapping the floor in is a way of looking, not a change to the layout, so it is not stored. */
  #floorOnStage = false;
  #leading = false;
  /** An investigation's layout, and whatever the player drags in it, lasts only as long as the investigation. */
  #investigating: { readonly dock: Dock; dragged?: Arrangement | undefined } | undefined;
  /** Where the page starts with no banner above it. One that comes and goes must not regroup the panels. */
  #top = Infinity;

  constructor(private readonly services: Pick<Services, 'profile' | 'commands'>) {
    this.#saved = new SavedLayout(services.profile.store('layout'), PANEL_IDS);
    this.#dock = new Dock(this.#saved);
  }

  reveal(id: string): void {
    const { arrangement } = this.#saved;
    if (arrangement?.hidden.includes(id)) {
      this.#saved.change({ ...arrangement, hidden: arrangement.hidden.filter((other) => other !== id) });
    }
    this.#dock.bringForward(id);
    this.#investigating?.dock.bringForward(id);
  }

  draw(ui: Ui, area: Rect, panels: readonly Panel[]): void {
    const hasFloor = panels.some(({ id }) => id === 'floor');
    const leading = panels.some((panel) => panel.leading);
    if (leading !== this.#leading) this.#leadWithFloor((this.#leading = leading));
    this.#offerActions(ui, hasFloor);
    const page = new Cut(inset(area, space.s, 0));
    page.bottom(space.s);
    const toolbar = this.#dock.arranging ? page.top(size.control, space.s) : undefined;
    this.#top = Math.min(this.#top, area.y);
    const whole = { ...page.rest, h: page.rest.y + page.rest.h - this.#top };
    const chosen = this.#saved.arrangement ?? defaultArrangement(whole);
    if (this.#investigating && !toolbar) {
      const { dock, dragged } = this.#investigating;
      dock.draw(ui, page.rest, panels, dragged ?? floorFirst(chosen, whole));
      return;
    }
    const swapped = this.#floorOnStage && hasFloor;
    const arrangement = swapped ? { ...chosen, root: swapPanels(chosen.root, 'stage', 'floor') } : chosen;
    if (toolbar) this.#drawToolbar(ui, toolbar, panels, arrangement);
    const revision = this.#saved.revision;
    this.#dock.draw(ui, page.rest, panels, arrangement);
    // What the player has just stored is what they saw, swap included.
    if (this.#saved.revision !== revision && swapped) this.#floorOnStage = false;
  }

  #leadWithFloor(on: boolean): void {
    const change = (dragged: Arrangement | undefined): void => {
      if (this.#investigating) this.#investigating.dragged = dragged;
    };
    this.#investigating = on ? { dock: new Dock({ change }) } : undefined;
    this.#floorOnStage = false;
  }

  #offerActions(ui: Ui, hasFloor: boolean): void {
    const { commands } = this.services;
    const dock = this.#dock;
    if (commands.invoked(ui, courtroomActions.arrange, dock.arranging)) dock.arranging = !dock.arranging;
    if (dock.arranging && ui.key('escape')) dock.arranging = false;
    if (commands.invoked(ui, courtroomActions.resetLayout)) this.#saved.change(undefined);
    const undoing = this.#saved.canUndo && commands.invoked(ui, courtroomActions.undoLayout);
    if (undoing || (dock.arranging && ui.key('ctrl+z'))) this.#saved.undo();
    const floorIsMain = this.#floorOnStage || this.#investigating !== undefined;
    if (!hasFloor || !commands.invoked(ui, courtroomActions.floor, floorIsMain)) return;
    if (this.#leading) this.#leadWithFloor(!floorIsMain);
    else this.#floorOnStage = !floorIsMain;
    if (this.#floorOnStage) dock.bringForward('stage');
  }

  #drawToolbar(ui: Ui, area: Rect, panels: readonly Panel[], { hidden }: Arrangement): void {
    const items = panels
      .filter(({ id }) => hidden.includes(id))
      .map(({ id, title, icon }) => ({ label: title, icon, run: () => this.reveal(id) }));
    const asked = { hidden: false };
    layRow(ui, area, [
      noteItem(ui, t('Drag panels and dividers, or use Tab and the arrows.')),
      buttonItem(ui, {
        label: t('Hidden panels'),
        icon: icons.eye,
        disabled: items.length === 0,
        run: () => (asked.hidden = true),
      }),
      buttonItem(ui, {
        label: t('Undo'),
        icon: icons.undo,
        disabled: !this.#saved.canUndo,
        run: () => this.#saved.undo(),
      }),
      buttonItem(ui, { label: t('Reset'), icon: icons.refresh, run: () => this.#saved.change(undefined) }),
      buttonItem(ui, {
        label: t('Done'),
        kind: 'primary',
        icon: icons.check,
        run: () => (this.#dock.arranging = false),
      }),
    ]);
    contextMenu(ui, t('Hidden panels'), asked.hidden && items);
  }
}
