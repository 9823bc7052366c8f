import type { Library } from '../../../assets/library.js';

const NOTHING: readonly string[] = [];

/** The files in folders of the mounts, and of a server that lists them. Asking answers at once, and starts a listing. */
export class Listings {
  /** Grows whenever a listing lands. */
  revision = 0;
  readonly #files = new Map<string, readonly string[]>();
  readonly #asked = new Set<string>();

  constructor(
    private readonly library: Pick<Library, 'list'>,
    private readonly onChange: () => void,
  ) {}

  files(folder: string): readonly string[] {
    if (!this.#asked.has(folder)) void this.#list(folder);
    return this.#files.get(folder) ?? NOTHING;
  }

  /** Has each folder listed again when it is next asked for. */
  refresh(): void {
    this.#asked.clear();
  }

  async #list(folder: string): Promise<void> {
    this.#asked.add(folder);
    this.#files.set(folder, (await this.library.list(folder)).files);
    this.revision++;
    this.onChange();
  }
}
