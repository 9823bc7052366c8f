import { dirname } from 'node:path';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { type Icon, icons } from '../../../ui/icons.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { buttonItem, fixed, hintItem, nameItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { type Item, layRow } from '../../../ui/widgets/rows.js';
import { showFolder } from '../../shared/window/links.js';
import type { Tab } from '../../shared/window/tabs.js';
import { ExportDialog } from '../replay/export-dialog.js';
import { caseActions } from './actions.js';
import { askArtSource } from './art-source.js';
import type { Desk } from './desk.js';
import { importInto } from './importing.js';

const REDO: Icon = 'M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14';
const ROLE_WIDTH = 190;

/** What is done to the case as a whole: undoing, rehearsing and filming. */
export class Toolbar {
  /** The id of the role to rehearse in. With none, it is the counsel. */
  #role: string | undefined;
  #rehearsal: Tab | undefined;
  readonly #exporter: ExportDialog;

  constructor(private readonly desk: Desk) {
    this.#exporter = new ExportDialog(desk.services);
  }

  offer(ui: Ui): void {
    const { desk } = this;
    const { editor } = desk;
    const { commands } = desk.services;
    if (commands.invoked(ui, caseActions.rehearse)) desk.attempt(this.#rehearse(editor.line?.line.id));
    if (commands.invoked(ui, caseActions.rehearseAll)) desk.attempt(this.#rehearse(undefined));
    if (commands.invoked(ui, caseActions.film)) desk.attempt(this.#film());
    if (commands.invoked(ui, caseActions.import)) desk.attempt(importInto(desk));
  }

  draw(ui: Ui, area: Rect): void {
    const { editor, autosave, services } = this.desk;
    const { commands } = services;
    const { color, font } = ui.theme;

    const status = autosave.trouble ? t('Not saved') : autosave.saved ? t('Saved') : t('Saving…');
    const items = [
      nameItem(ui, editor.value.title || t('Untitled case'), { font: font.title }),
      hintItem(ui, status, { font: font.small, color: autosave.trouble ? color.danger : color.faint }),
      spacer,
      toolItem(ui, {
        label: t('Undo'),
        icon: icons.undo,
        disabled: !editor.canUndo,
        run: () => editor.undo(),
      }),
      toolItem(ui, { label: t('Redo'), icon: REDO, disabled: !editor.canRedo, run: () => editor.redo() }),
      this.#roleItem(ui),
      buttonItem(ui, { ...commands.button(ui, caseActions.rehearse), label: t('Rehearse'), kind: 'primary' }),
      buttonItem(ui, { ...commands.button(ui, caseActions.film), label: t('Film') }),
    ];
    layRow(ui, { ...area, x: area.x + space.s, w: area.w - space.s }, items, {
      gap: space.s,
      menu: { label: t('Case menu'), items: () => this.#menu(ui) },
    });
  }

  close(): Promise<void> {
    return this.#exporter.close();
  }

  #roleItem(ui: Ui): Item {
    const roles = this.desk.editor.value.cast.map(({ id, name }) => ({
      value: id,
      label: t('As {name}', { name }),
    }));
    const choices = [{ value: undefined, label: t('As the counsel') }, ...roles];
    const current = roles.find(({ value }) => value === this.#role)?.value;
    return fixed(ROLE_WIDTH, (area) => {
      this.#role = dropdown(ui, area, t('Your role'), choices, current, { icon: icons.user });
    });
  }

  #menu(ui: Ui): MenuItem[] {
    const { desk } = this;
    const { commands } = desk.services;
    return [
      commands.menuItem(ui, caseActions.rehearseAll),
      commands.menuItem(ui, caseActions.import),
      { label: t('Write with a server’s art'), icon: icons.globe, run: () => askArtSource(desk) },
      {
        label: t('Show the folder'),
        icon: icons.folder,
        run: () => showFolder(desk.services, dirname(desk.file.path)),
      },
    ];
  }

  /** It takes the place of the last rehearsal. */
  async #rehearse(from: string | undefined): Promise<void> {
    const { desk } = this;
    const { value } = desk.editor;
    const role = value.cast.find(({ id }) => id === this.#role)?.name;
    const { rehearse, tabs } = desk.services;
    await rehearse({ value, from, role, ...desk.sources });
    if (this.#rehearsal) tabs.close(this.#rehearsal);
    this.#rehearsal = tabs.all.at(-1);
  }

  /** A film is made from the file. */
  async #film(): Promise<void> {
    const { autosave, editor, file, sources } = this.desk;
    await autosave.flush();
    if (autosave.trouble) throw new Error(autosave.trouble);
    const { url: assets, reach } = sources.origin ?? {};
    this.#exporter.open({
      path: file.path,
      title: editor.value.title,
      assets,
      publicAssets: reach === 'public',
    });
  }
}
