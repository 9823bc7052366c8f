import { textRef } from '../../../content/asset-names.js';
import { parseNameArray } from '../../../content/extensions.js';
import type { CourtView, ServerParts } from '../courtroom/parts.js';

/** Names from several places, sorted and without repeats, that grow as each place answers. */
export class NameList {
  all: readonly string[] = [];
  #awaited = 0;

  constructor(private readonly redraw: () => void) {}

  get loading(): boolean {
    return this.#awaited > 0;
  }

  async gather(source: Promise<readonly string[]>): Promise<void> {
    this.#awaited += 1;
    const found = await source.finally(() => (this.#awaited -= 1));
    const byFolded = new Map([...found, ...this.all].map((name) => [name.toLowerCase(), name]));
    byFolded.delete('');
    this.all = [...byFolded].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, name]) => name);
    this.redraw();
  }
}

/** The names in one of the server's JSON lists, with those from `others`. */
export function knownNames(
  { services, visit }: CourtView & ServerParts<'redraw'>,
  file: string,
  others: readonly Promise<readonly string[]>[],
): NameList {
  const names = new NameList(services.redraw);
  const { library } = visit.court;
  const published = async (): Promise<string[]> => {
    const found = await library.loadText(textRef(file));
    if (!found) library.afterBlock(() => void names.gather(published()));
    return parseNameArray(found?.text ?? '');
  };
  for (const source of [published(), ...others]) void names.gather(source);
  return names;
}
