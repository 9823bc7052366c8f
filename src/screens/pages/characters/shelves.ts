import { Collection } from '../../../client/profile/character-collection.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { charIniRef } from '../../../content/asset-names.js';
import { parseCharIni } from '../../../content/char-ini.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { Option } from '../../../ui/widgets/dropdown.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

type Context = ServerParts<'visit' | 'art' | 'dialogs' | 'profile' | 'redraw'>;

export interface Tile {
  readonly folder: string;
  /** Its place in the list of folders that it came from. */
  readonly index: number;
  readonly starred: boolean;
  readonly category: string;
}

export type Shelf = 'all' | 'starred' | `category ${string}`;

/** Character folders as a grid shows them: starred ones first, narrowed by a search and a category. */
export class Shelves {
  readonly query = new TextEdit();
  readonly collection: Collection;
  shelf: Shelf = 'all';
  /** From the char.ini files that have been looked at. No file is fetched just for its category. */
  readonly #declared = new Map<string, string>();
  #learned = 0;
  readonly #tiles = new Memo<Tile[]>();
  readonly #shown = new Memo<Tile[]>();
  readonly #choices = new Memo<Option<Shelf>[]>();

  constructor(
    readonly context: Context,
    /** Gives the same array while it is unchanged. */
    private readonly folders: () => readonly string[],
  ) {
    this.collection = new Collection(context.services.profile);
  }

  get shown(): readonly Tile[] {
    const { shelf } = this;
    const tiles = this.#all();
    return this.#shown.get([tiles, shelf, this.query.text], () => {
      const matches = matcher(this.query.text);
      const wanted = this.query.text.trim().toLowerCase();
      const found = tiles.filter(
        ({ folder, starred, category }) =>
          (shelf === 'all' || (shelf === 'starred' ? starred : shelf === `category ${category}`)) &&
          matches(`${folder} ${category}`),
      );
      // Enter takes the first tile, so a name typed in full must come before those that contain it.
      const exact = found.findIndex(({ folder }) => folder.toLowerCase() === wanted);
      if (exact > 0) found.unshift(...found.splice(exact, 1));
      return found;
    });
  }

  get choices(): readonly Option<Shelf>[] {
    const tiles = this.#all();
    return this.#choices.get([tiles, t('Everyone')], () => [
      { value: 'all', label: t('Everyone') },
      { value: 'starred', label: t('Starred') },
      ...[...new Set(tiles.map(({ category }) => category))]
        .filter((category) => category !== '')
        .sort((a, b) => a.localeCompare(b))
        .map((label) => ({ value: `category ${label}` as const, label })),
    ]);
  }

  /** Fetches a char.ini ahead of its being picked, and notes its category. */
  warm(folder: string): void {
    if (this.#declared.has(folder)) return;
    this.#declared.set(folder, '');
    const { visit, services } = this.context;
    const { library } = visit.court;
    void library.loadText(charIniRef(folder)).then((file) => {
      if (!file) library.afterBlock(() => this.#declared.delete(folder));
      const { category } = parseCharIni(file?.text ?? '', folder);
      if (category === '') return;
      this.#declared.set(folder, category);
      this.#learned += 1;
      services.redraw();
    });
  }

  #all(): readonly Tile[] {
    const folders = this.folders();
    return this.#tiles.get([folders, this.collection.revision, this.#learned], () =>
      folders
        .map((folder, index) => {
          const { starred, category } = this.collection.of(folder);
          const parent = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
          return {
            folder,
            index,
            starred,
            category: category || (this.#declared.get(folder) ?? '') || parent,
          };
        })
        .filter(({ folder }) => folder !== '')
        .sort((a, b) => Number(b.starred) - Number(a.starred)),
    );
  }
}
