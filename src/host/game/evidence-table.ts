import * as v from 'valibot';
import { taggedSides } from '../../protocol/owner-tag.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { EVIDENCE_MODES, type EvidenceMode } from '../config/settings.js';
import type { StoredFile } from '../storage/stored-file.js';
import { type Grant, type Secret, UNKNOWN_AUTHOR } from './secrets.js';

/** Evidence as the host holds it. An item stays secret whatever the area's mode becomes. */
export interface Exhibit extends Evidence {
  readonly secret?: Secret;
}

export interface EvidenceRecord {
  readonly items: readonly Exhibit[];
  readonly grants: readonly Grant[];
  readonly mode: EvidenceMode;
  /** The mode in the settings file when this was saved. A change there overrules a CM's choice. */
  readonly configured: EvidenceMode;
}

const evidence = { name: v.string(), description: v.string(), image: v.string() };
const secret = v.object({ author: v.string(), sides: v.array(v.string()) });
const bareList = v.array(v.object(evidence));
const storedRecord = v.object({
  items: v.array(v.object({ ...evidence, secret: v.optional(secret) })),
  grants: v.array(
    v.object({ from: v.string(), to: v.string(), who: v.string(), side: v.nullable(v.string()) }),
  ),
  mode: v.picklist(EVIDENCE_MODES),
  configured: v.picklist(EVIDENCE_MODES),
});

/** The item as `author`'s secret if its description limits who sees it, and otherwise as anyone's. */
export function exhibitOf({ name, description, image }: Evidence, author?: string): Exhibit {
  const item = { name, description, image };
  const sides = taggedSides(item);
  return author !== undefined && sides ? { ...item, secret: { author, sides } } : item;
}

function readRecord(data: unknown, configured: EvidenceMode): EvidenceRecord {
  if (!Array.isArray(data)) {
    const record = v.parse(storedRecord, data);
    return record.configured === configured ? record : { ...record, mode: configured, configured };
  }
  // A bare list has neither mode nor authors, so whatever is marked as hidden is taken to be.
  const items = v.parse(bareList, data).map((item) => exhibitOf(item, UNKNOWN_AUTHOR));
  return { items, grants: [], mode: items.some((item) => item.secret) ? 'hidden' : configured, configured };
}

/** One area's evidence, with all that says who may see and change it. */
export class EvidenceTable {
  private constructor(
    private readonly file: StoredFile<EvidenceRecord>,
    public record: EvidenceRecord,
  ) {}

  static async load(file: StoredFile<EvidenceRecord>, configured: EvidenceMode): Promise<EvidenceTable> {
    const stored = await file.load((data) => readRecord(data, configured));
    return new EvidenceTable(file, stored ?? readRecord([], configured));
  }

  get items(): readonly Exhibit[] {
    return this.record.items;
  }

  get grants(): readonly Grant[] {
    return this.record.grants;
  }

  get mode(): EvidenceMode {
    return this.record.mode;
  }

  get hasSecrets(): boolean {
    return this.items.some((item) => item.secret);
  }

  hasSecretsOf(author: string): boolean {
    return this.items.some((item) => item.secret?.author === author);
  }

  /** Takes effect at once, and resolves to whether it reached the disk. */
  change(changes: Partial<EvidenceRecord>): Promise<boolean> {
    this.record = { ...this.record, ...changes };
    return this.file.save(this.record);
  }
}
