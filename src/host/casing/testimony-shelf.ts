import * as v from 'valibot';
import { ALL_FEATURES } from '../../protocol/features.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import { encodeServerPacket } from '../../protocol/server-encode.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { StoredFile } from '../storage/stored-file.js';
import type { Statement } from './testimony.js';

const line = v.object({
  /** An MS packet, which is a format that never changes. */
  packet: v.string(),
  slot: v.string(),
  exhibit: v.optional(v.string()),
});
const shelf = v.array(v.object({ author: v.string(), name: v.string(), lines: v.array(line) }));
type Saved = v.InferOutput<typeof shelf>;

function statementOf({ packet, slot, exhibit }: v.InferOutput<typeof line>): Statement {
  const [item] = decodeServerFrame(packet, ALL_FEATURES);
  if (!item?.ok || item.packet.type !== 'MS') return refuse('That saved testimony is damaged.');
  return { message: item.packet.message, slot, exhibit };
}

/** Saved testimonies. Each belongs to the player who saved it, and nobody else can list or load it. */
export class TestimonyShelf {
  private constructor(
    private readonly file: StoredFile<Saved>,
    private saved: Saved,
  ) {}

  static async load(file: StoredFile<Saved>): Promise<TestimonyShelf> {
    return new TestimonyShelf(file, (await file.load((data) => v.parse(shelf, data))) ?? []);
  }

  namesOf(author: string): string[] {
    return this.saved.flatMap((entry) => (entry.author === author ? entry.name : []));
  }

  take(author: string, name: string): Statement[] {
    return this.#entry(author, name).lines.map(statementOf);
  }

  /** Resolves to whether it reached the disk. */
  put(author: string, name: string, statements: readonly Statement[]): Promise<boolean> {
    const own = this.namesOf(author);
    if (own.includes(name))
      refuse(
        `You already have a testimony named "${name}". Choose another name, or /deletetestimony ${name}.`,
      );
    if (own.length >= LIMITS.testimoniesEach)
      refuse(`You may keep ${LIMITS.testimoniesEach} testimonies. /deletetestimony makes room.`);
    if (this.saved.length >= LIMITS.testimonies)
      refuse(`This server keeps ${LIMITS.testimonies} testimonies at most, and is full.`);
    const lines = statements.map(({ message, slot, exhibit }) => ({
      packet: encodeServerPacket({ type: 'MS', message }),
      slot,
      exhibit,
    }));
    if (Buffer.byteLength(JSON.stringify(lines)) > LIMITS.testimonyBytes)
      refuse(`A saved testimony may take ${LIMITS.testimonyBytes / 1024} KiB, and this is larger.`);
    return this.file.save((this.saved = [...this.saved, { author, name, lines }]));
  }

  discard(author: string, name: string): Promise<boolean> {
    const entry = this.#entry(author, name);
    return this.file.save((this.saved = this.saved.filter((other) => other !== entry)));
  }

  #entry(author: string, name: string): Saved[number] {
    return (
      this.saved.find((entry) => entry.author === author && entry.name === name) ??
      refuse(`You have no testimony named "${name}". /loadtestimony lists yours.`)
    );
  }
}
