import * as v from 'valibot';
import type { StoredFile } from '../storage/stored-file.js';
import { isShared } from '../transport/addresses.js';

const sanction = v.object({
  id: v.number(),
  kind: v.picklist(['ban', 'mute']),
  /** How the player was known at the time. */
  who: v.string(),
  identity: v.string(),
  address: v.nullable(v.string()),
  reason: v.string(),
  /** Milliseconds since 1970; null is for good. */
  until: v.nullable(v.number()),
});
const record = v.object({ nextId: v.number(), sanctions: v.array(sanction) });

export type Sanction = v.InferOutput<typeof sanction>;
type SanctionRecord = v.InferOutput<typeof record>;

export interface Suspect {
  readonly identity: string;
  readonly connection: { readonly address: string };
}

export const covers = (entry: Sanction, { identity, connection }: Suspect): boolean =>
  entry.identity === identity || entry.address === connection.address;

/** Bans and mutes. Both outlast a reconnection and a restart. */
export class Sanctions {
  private constructor(
    private readonly file: StoredFile<SanctionRecord>,
    private record: SanctionRecord,
  ) {}

  static async load(file: StoredFile<SanctionRecord>): Promise<Sanctions> {
    return new Sanctions(
      file,
      (await file.load((data) => v.parse(record, data))) ?? { nextId: 1, sanctions: [] },
    );
  }

  current(): Sanction[] {
    return this.record.sanctions.filter(({ until }) => until === null || until > Date.now());
  }

  against(suspect: Suspect, kind: Sanction['kind']): Sanction | undefined {
    return this.current().find((entry) => entry.kind === kind && covers(entry, suspect));
  }

  /** In force at once; resolves when it is on disk, or could not be put there. */
  async add(
    { identity, connection: { address } }: Suspect,
    terms: Pick<Sanction, 'kind' | 'who' | 'reason' | 'until'>,
  ): Promise<{ entry: Sanction; saved: boolean }> {
    const entry = { id: this.record.nextId, ...terms, identity, address: isShared(address) ? null : address };
    this.record = { nextId: entry.id + 1, sanctions: [...this.current(), entry] };
    return { entry, saved: await this.file.save(this.record) };
  }

  lift(lifted: (entry: Sanction) => boolean): Promise<boolean> {
    this.record = { ...this.record, sanctions: this.current().filter((entry) => !lifted(entry)) };
    return this.file.save(this.record);
  }
}

export function describeSanction({ id, reason, until }: Sanction): string {
  const end =
    until === null ? 'for good' : `until ${new Date(until).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return `${reason} (no. ${id}, ${end})`;
}
