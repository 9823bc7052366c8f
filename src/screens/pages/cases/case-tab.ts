import { allLines } from '../../../case/edit.js';
import type { CaseFile } from '../../../client/cases/case-file.js';
import { t } from '../../../common/i18n.js';
import { clamp, inset, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { buttonItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import type { Services } from '../../shared/window/services.js';
import type { Leaving, Tab } from '../../shared/window/tabs.js';
import { caseActions } from './actions.js';
import { Desk } from './desk.js';
import { drawSearch } from './findings.js';
import { drawOutline } from './outline.js';
import { addScene } from './scenes.js';
import type { Page } from './page.js';
import { SECTIONS } from './sections.js';
import { Toolbar } from './toolbar.js';

const OUTLINE = { least: 168, share: 0.16, most: 280 };
const TROUBLE_HEIGHT = 44;

/** A case that is open for writing. */
export class CaseTab implements Tab {
  readonly icon = icons.edit;
  readonly desk: Desk;
  readonly #toolbar: Toolbar;
  readonly #query = new TextEdit();
  /** Whether the results of the search stand in place of the page. */
  #searching = false;
  /** The place in the outline, which is kept when an outside edit takes away what the author was at. */
  #index = 0;

  constructor(services: Services, file: CaseFile) {
    this.desk = new Desk(services, file, allLines(file.value)[0]?.line.id ?? '', SECTIONS);
    this.#toolbar = new Toolbar(this.desk);
  }

  get title(): string {
    return this.desk.editor.value.title || t('Untitled case');
  }

  get leaving(): Leaving {
    return { title: t('Close this case?'), label: t('Close') };
  }

  setActive(active: boolean): void {
    const { desk } = this;
    desk.wantsFocus = active && desk.editor.line !== undefined;
    if (active) return;
    desk.preview.stop();
    void desk.autosave.flush();
  }

  losses(): string[] {
    const { saved, trouble } = this.desk.autosave;
    return saved || !trouble
      ? []
      : [t('Your last changes to {name} could not be saved.', { name: this.title })];
  }

  draw(ui: Ui, area: Rect): void {
    const { desk } = this;
    const { editor } = desk;
    const before = { value: editor.value, at: editor.at };
    this.#offer(ui);
    const cut = new Cut(inset({ ...area, y: area.y - space.xs, h: area.h + space.xs }, space.s), space.s);
    this.#toolbar.draw(ui, cut.top(size.control));
    if (desk.autosave.trouble) this.#drawTrouble(ui, cut.top(TROUBLE_HEIGHT));
    this.#drawSide(ui, cut.left(Math.round(clamp(area.w * OUTLINE.share, OUTLINE.least, OUTLINE.most))));

    this.#drawPage(ui, cut.rest);
    if (editor.value !== before.value || editor.at !== before.at) ui.unsettled = true;
  }

  async close(): Promise<void> {
    await Promise.all([this.#toolbar.close(), this.desk.close()]);
  }

  #drawPage(ui: Ui, area: Rect): void {
    const { desk } = this;
    const { wantsFocus, editor } = desk;
    const { at } = editor;
    const query = this.#query.text.trim();
    if (wantsFocus) this.#searching = false;
    if (this.#searching && query !== '') drawSearch(ui, area, desk, query);
    else ui.scope('page', () => this.#pages()[this.#index]?.draw(ui, area));
    if (!wantsFocus || !desk.wantsFocus || editor.at !== at) return;
    // This page has no field to begin in.
    desk.wantsFocus = false;
    ui.focusOn(t('Outline'));
  }

  /** Also finds the one that the author is at. */
  #pages(): readonly Page[] {
    const { editor, pages } = this.desk;
    const found = this.desk.pageAt(editor.at, pages);
    this.#index = found ? pages.indexOf(found) : Math.min(this.#index, pages.length - 1);
    return pages;
  }

  #offer(ui: Ui): void {
    const { desk } = this;
    const { commands } = desk.services;
    const turn = (step: number): void => {
      const page = this.#pages()[this.#index + step];
      if (page) desk.go(page.start ?? page.id);
    };
    this.#toolbar.offer(ui);
    // Before the case's fields can take them, so that one history holds everything.
    if (!ui.hasFocus(t('Search'))) {
      if (ui.key('ctrl+z')) desk.editor.undo();
      if (ui.key('ctrl+shift+z') || ui.key('ctrl+y')) desk.editor.redo();
    }
    if (ui.key('ctrl+s')) void desk.autosave.flush();
    if (commands.invoked(ui, caseActions.newScene)) addScene(desk);
    if (commands.invoked(ui, caseActions.previousPage)) turn(-1);
    if (commands.invoked(ui, caseActions.nextPage)) turn(1);
  }

  #drawSide(ui: Ui, area: Rect): void {
    const { desk } = this;
    const { commands } = desk.services;
    const { newScene, search } = caseActions;
    const name = t('Search');
    panel(ui, area);
    const cut = new Cut(inset(area, space.s), space.s);
    if (commands.invoked(ui, search)) {
      ui.focusOn(name);
      this.#query.selectAll();
      desk.wantsFocus = false;
    }
    if (ui.hasFocus(name) && ui.key('escape')) {
      this.#query.set('');
      desk.wantsFocus = true;
    }
    searchField(ui, cut.top(size.control), name, this.#query, { tooltip: commands.hint(search) });
    if (ui.hasFocus(name) && !desk.wantsFocus) this.#searching = true;
    const footer = cut.bottom(size.control);
    const pages = this.#pages();
    if (drawOutline(ui, cut.rest, desk, pages, this.#index)) this.#searching = false;
    if (button(ui, footer, t(newScene.label), { icon: newScene.icon, tooltip: commands.hint(newScene) }))
      addScene(desk);
  }

  #drawTrouble(ui: Ui, area: Rect): void {
    const { autosave } = this.desk;
    const { color, radius } = ui.theme;
    const run = (): void => void autosave.flush(true);
    ui.painter.fill(area, fade(color.danger, 0.14), radius);
    layRow(ui, inset(area, space.m, 6), [
      noteItem(ui, autosave.trouble, color.text, { size: 0 }),
      buttonItem(ui, { label: t('Save my version'), kind: 'danger', run }),
    ]);
  }
}
