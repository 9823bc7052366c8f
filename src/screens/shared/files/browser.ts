import { dirname, resolve } from 'node:path';
import { homeFolder } from '../../../client/files/folders.js';
import { kindAt, listFolder, listingProblem, type FolderEntry } from '../../../client/files/listing.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';

export interface FileRequest {
  readonly mode: 'open' | 'folder' | 'save';
  readonly title: string;
  /** In lower case, with their dots. Without any, `open` and `save` take every file and `folder` takes none. */
  readonly extensions?: readonly string[];
  /** The folder to begin in. By default, where the player last chose this kind of thing. */
  readonly start?: string;
  /** The name that `save` suggests. */
  readonly name?: string;
}

export interface BrowserListener {
  changed(): void;
  chosen(path: string): void;
  /** Saving there would replace a file. */
  exists(path: string): void;
}

/** Where the file dialog is and what has been typed into it. Every look at the disk is asynchronous. */
export class Browser {
  readonly path = new TextEdit();
  readonly filter = new TextEdit();
  readonly name = new TextEdit();
  folder = '';
  state: 'loading' | 'listed' | { readonly problem: string } = 'loading';
  showHidden = false;
  selected: FolderEntry | undefined;
  /** Why the last choice was refused. */
  refusal = '';
  #entries: readonly FolderEntry[] = [];
  readonly #shown = new Memo<FolderEntry[]>();
  #listing = new AbortController();

  constructor(
    readonly request: FileRequest,
    private readonly listener: BrowserListener,
  ) {
    this.name.set(request.name ?? '');
  }

  get shown(): readonly FolderEntry[] {
    return this.#shown.get([this.#entries, this.showHidden, this.filter.text], () => {
      const matches = matcher(this.filter.text);
      this.selected = undefined;
      return this.#entries.filter(
        ({ name, isFolder }) =>
          (this.showHidden || !name.startsWith('.')) && (isFolder || this.#takes(name)) && matches(name),
      );
    });
  }

  /** Goes to the nearest folder on the way up from `folder` that exists. */
  async begin(folder: string): Promise<void> {
    let nearest = resolve(folder);
    while ((await kindAt(nearest)) !== 'folder' && dirname(nearest) !== nearest) nearest = dirname(nearest);
    if (this.folder !== '') return;
    const typed = this.path.text;
    this.go(nearest);
    if (typed !== '') this.path.set(typed);
  }

  go(folder: string): void {
    this.stop();
    const { signal } = (this.#listing = new AbortController());
    [this.folder, this.state, this.refusal, this.#entries] = [folder, 'loading', '', []];
    this.path.set(folder);
    this.filter.set('');
    this.listener.changed();
    const settle = (state: Browser['state'], entries: FolderEntry[]): void => {
      if (signal.aborted) return;
      [this.state, this.#entries] = [state, entries];
      this.listener.changed();
    };
    listFolder(folder, signal).then(
      (entries) => settle('listed', entries),
      (error: unknown) => settle({ problem: listingProblem(error) }, []),
    );
  }

  stop(): void {
    this.#listing.abort();
  }

  select(entry: FolderEntry): void {
    this.selected = entry;
    if (!entry.isFolder && this.request.mode === 'save') this.name.set(entry.name);
  }

  /** Enters a folder, or chooses a file. */
  open(entry: FolderEntry): void {
    const path = resolve(this.folder, entry.name);
    if (entry.isFolder) this.go(path);
    else void this.#follow(path);
  }

  /** Acts on a typed or pasted path, which may be quoted, relative, or begin with `~`. */
  followTyped(text: string): void {
    void this.#follow(this.#resolve(text));
  }

  get canConfirm(): boolean {
    if (this.request.mode === 'save') return this.name.text.trim() !== '';
    if (this.selected || this.path.text !== this.folder) return true;
    return this.request.mode === 'folder' && this.state === 'listed';
  }

  /** The main button. A path that was typed but not entered counts. */
  confirm(): void {
    const { mode } = this.request;
    const base = this.path.text === this.folder ? this.folder : this.#resolve(this.path.text);
    if (mode === 'save') void this.#follow(this.#resolve(this.name.text, base));
    else {
      const path = base === this.folder ? resolve(base, this.selected?.name ?? '') : base;
      void this.#follow(path, mode === 'folder');
    }
  }

  #resolve(typed: string, base = this.folder): string {
    const bare = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
    return resolve(base, bare.replace(/^~(?=$|[\\/])/, homeFolder));
  }

  #takes(name: string): boolean {
    const { extensions, mode } = this.request;
    return extensions?.some((extension) => name.toLowerCase().endsWith(extension)) ?? mode !== 'folder';
  }

  async #follow(path: string, choosingFolder = false): Promise<void> {
    const { mode, extensions = [] } = this.request;
    const kind = await kindAt(path);
    if (kind === 'folder' && choosingFolder) this.listener.chosen(path);
    else if (kind === 'folder') this.go(path);
    else if (mode === 'save') await this.#save(this.#takes(path) ? path : path + (extensions[0] ?? ''));
    else if (!kind) this.#refuse(t('Nothing is at {path}.', { path }));
    else if (this.#takes(path)) this.listener.chosen(path);
    else if (mode === 'folder') this.#refuse(t('That is a file, not a folder.'));
    else this.#refuse(t('Choose a file that ends in {extensions}.', { extensions: extensions.join(', ') }));
  }

  async #save(path: string): Promise<void> {
    const [kind, parent] = await Promise.all([kindAt(path), kindAt(dirname(path))]);
    if (parent !== 'folder') this.#refuse(t('There is no folder {path}.', { path: dirname(path) }));
    else if (kind === 'folder') this.#refuse(t('A folder already has that name.'));
    else if (kind === 'file') this.listener.exists(path);
    else this.listener.chosen(path);
  }

  #refuse(reason: string): void {
    this.refusal = reason;
    this.listener.changed();
  }
}
