import { Collection, folderKey } from '../../../client/profile/character-collection.js';
import { Memo } from '../../../common/memo.js';
import { iniswapListRefs, textRef } from '../../../content/asset-names.js';
import { parseNameArray } from '../../../content/extensions.js';
import { parseNameList } from '../../../content/line-lists.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

const CHARACTERS_JSON = textRef('characters.json');

/** Keeps the first spelling of each folder. */
export function distinctFolders(folders: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const folder of folders)
    if (!byKey.has(folderKey(folder))) byKey.set(folderKey(folder), folder.trim());
  byKey.delete('');
  return [...byKey.values()];
}

/** The folders that a player can iniswap to. */
export class Wardrobe {
  readonly #collection: Collection;
  readonly #folders = new Memo<string[]>();

  constructor(private readonly context: ServerParts<'visit' | 'profile'>) {
    this.#collection = new Collection(context.services.profile);
  }

  /** The slot's own character, or ''. */
  get own(): string {
    const { characters, charId } = this.context.visit.court.session;
    return characters[charId ?? -1]?.name ?? '';
  }

  /** The slot's own, what the player keeps, then what the server and the mounts list. */
  get folders(): readonly string[] {
    const { own } = this;
    const { library } = this.context.visit.court;
    const refs = [...iniswapListRefs(own), CHARACTERS_JSON];
    const files = refs.map((ref) => library.text(ref, 'live'));
    return this.#folders.get([own, this.#collection.revision, ...files], () => {
      const listed = files.flatMap((file, index) => {
        if (typeof file === 'string') return [];
        return refs[index] === CHARACTERS_JSON ? parseNameArray(file.text) : parseNameList(file.text);
      });
      return distinctFolders([own, ...this.#collection.all.map(({ folder }) => folder), ...listed]);
    });
  }

  /** Any folder will do, and it is offered again on every server. */
  wear(folder: string): void {
    const isOwn = ['', folderKey(this.own)].includes(folderKey(folder));
    this.context.visit.speech.wear(isOwn ? '' : folder);
    if (!isOwn) this.#collection.change(folder.trim(), { worn: true });
  }
}
