import { folderKey } from '../../../client/profile/character-collection.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { Shelves } from './shelves.js';
import { shelfPicker, tileGrid } from './tile-grid.js';
import { distinctFolders, Wardrobe } from './wardrobe.js';

type Context = ServerParts<'visit' | 'art' | 'isActive' | 'dialogs' | 'profile' | 'redraw'>;

export function openWardrobe(context: Context): void {
  const { visit, services } = context;
  const wardrobe = new Wardrobe(context);
  const everyone = new Memo<string[]>();
  // The server's cast comes last, since many servers publish no list of iniswaps.
  const shelves = new Shelves(context, () => {
    const [{ folders }, { characters }] = [wardrobe, visit.court.session];
    return everyone.get([folders, characters], () =>
      distinctFolders([...folders, ...characters.map(({ name }) => name)]),
    );
  });

  services.dialogs.open((ui) => {
    const choice: { folder?: string } = {};
    const dismissed = dialog(ui, t('Wardrobe'), { width: 760, height: 500 }, (area) => {
      choice.folder = drawWardrobe(ui, area, shelves, wardrobe.own);
    });
    if (choice.folder !== undefined) wardrobe.wear(choice.folder);
    return dismissed || choice.folder !== undefined || !context.isActive();
  });
}

/** Returns the folder that was picked or typed. */
function drawWardrobe(ui: Ui, area: Rect, shelves: Shelves, own: string): string | undefined {
  const search = t('Search, or type any folder name');
  const wearing = folderKey(shelves.context.visit.speech.folder);
  const cut = new Cut(area, space.m);
  const footer = cut.bottom(size.control);
  const bar = new Cut(cut.top(size.control), space.s);
  const filter = bar.right(170);
  searchField(ui, bar.rest, search, shelves.query, { autoFocus: true, catchesTyping: true });
  shelfPicker(ui, filter, shelves);

  const { shown } = shelves;
  const typed = shelves.query.text.trim();
  let picked = tileGrid(ui, cut.rest, t('Outfits'), shelves, {
    tiles: shown,
    search,
    isCurrent: ({ folder }) => folderKey(folder) === wearing,
  })?.folder;
  if (shown.length === 0 && typed === '') emptyState(ui, cut.rest, icons.star, t('Nothing here yet'));
  else if (shown.length === 0)
    emptyState(ui, cut.rest, icons.user, t('Not in any list'), t('Press Enter to wear that folder anyway.'));

  dialogButtons(ui, new Cut(footer), [
    {
      label: t('Back to {name}', { name: own }),
      icon: icons.undo,
      disabled: wearing === folderKey(own),
      run: () => (picked = own),
    },
    { label: t('Wear as typed'), kind: 'primary', disabled: typed === '', run: () => (picked = typed) },
  ]);
  if (typed !== '' && (ui.key('ctrl+enter') || (ui.hasFocus(search) && ui.key('enter')))) return typed;
  return picked;
}
