import * as v from 'valibot';
import type { Evidence } from '../../protocol/shared-packets.js';
import type { StoredFile } from '../storage/stored-file.js';

const storedItems = v.array(v.object({ name: v.string(), description: v.string(), image: v.string() }));
const OWNER_TAG = /<owner\s*=([^>]*)>/i;

/** One area's evidence. */
export class EvidenceTable {
  private constructor(
    private readonly file: StoredFile<readonly Evidence[]>,
    public items: readonly Evidence[],
  ) {}

  static async load(file: StoredFile<readonly Evidence[]>): Promise<EvidenceTable> {
    return new EvidenceTable(file, (await file.load((data) => v.parse(storedItems, data))) ?? []);
  }

  /** Takes effect at once, and resolves to whether it reached the disk. */
  replace(items: readonly Evidence[]): Promise<boolean> {
    this.items = items;
    return this.file.save(items);
  }
}

/** Where evidence is hidden, `<owner=def,pro>` in a description names the sides that see it. */
export function isShownTo(item: Evidence, side: string): boolean {
  const owners = (OWNER_TAG.exec(item.description)?.[1] ?? 'all').toLowerCase().split(',');
  return owners.some((owner) => ['all', side.toLowerCase()].includes(owner.trim()));
}

export function shownToAll(item: Evidence): Evidence {
  return { ...item, description: item.description.replace(OWNER_TAG, '<owner=all>') };
}
