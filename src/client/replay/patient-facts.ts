import type { Library } from '../../assets/library.js';
import type { AssetRef, ClipInfo, Facts, Known, TextInfo, Urgency } from '../../content/asset-ref.js';

export type Assets = Facts & Pick<Library, 'load'>;

/** A library's facts, with a way to run code as if nothing ever had to load. */
export class PatientFacts implements Facts {
  #pending: Map<string, AssetRef> | undefined;

  constructor(private readonly assets: Assets) {}

  /** Runs `attempt`, and tells which assets it needed and had to do without. */
  watch<Result>(attempt: () => Result): { result: Result; pending: AssetRef[] } {
    const pending = (this.#pending = new Map<string, AssetRef>());
    const result = attempt();
    this.#pending = undefined;
    return { result, pending: [...pending.values()] };
  }

  /** Repeats `attempt`, which must change nothing that it did not make, until it lacks nothing. */
  async settle<Result>(attempt: () => Result): Promise<Result> {
    for (;;) {
      const { result, pending } = this.watch(attempt);
      if (pending.length === 0) return result;
      await Promise.all(pending.map((ref) => this.assets.load(ref)));
    }
  }

  clip(ref: AssetRef, urgency: Urgency): Known<ClipInfo> {
    return this.#noted(ref, urgency, this.assets.clip(ref, urgency));
  }

  text(ref: AssetRef, urgency: Urgency): Known<TextInfo> {
    return this.#noted(ref, urgency, this.assets.text(ref, urgency));
  }

  warm(ref: AssetRef, urgency: Urgency): void {
    this.assets.warm(ref, urgency);
  }

  #noted<Value>(ref: AssetRef, urgency: Urgency, known: Known<Value>): Known<Value> {
    if (known === 'pending' && urgency === 'live') this.#pending?.set(ref.key, ref);
    return known;
  }
}
