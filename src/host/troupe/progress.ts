import * as v from 'valibot';
import type { StoredFile } from '../storage/stored-file.js';

const strings = v.array(v.string());

const member = v.object({
  /** `Player.key`. */
  key: v.string(),
  side: v.string(),
  place: v.string(),
  hand: v.string(),
  visited: strings,
  /** The ids of what their side has searched, asked and shown while they were on it. */
  done: strings,
});

const find = v.object({
  clue: v.string(),
  side: v.string(),
  by: v.string(),
  place: v.string(),
  source: v.string(),
  /** The keys of that side's members, and of the CMs, at the time. Nobody is added later. */
  holders: strings,
  overseers: strings,
});

const run = v.object({
  title: v.string(),
  /** The id of the scene with the latest investigation. */
  scene: v.string(),
  searching: v.boolean(),
  /** The id of a later scene that the trial has since come to. */
  later: v.optional(v.string()),
  msLeft: v.nullable(v.number()),
  members: v.array(member),
  finds: v.array(find),
  /** The ids of the gates. */
  opened: strings,
});

export type Member = v.InferOutput<typeof member>;
export type StoredFind = v.InferOutput<typeof find>;
export type Run = v.InferOutput<typeof run>;

/** How far an area's case has got. It is null before the first investigation, and after the verdict. */
export class Progress {
  private constructor(
    private readonly file: StoredFile<Run | null>,
    public run: Run | null,
  ) {}

  static async load(file: StoredFile<Run | null>): Promise<Progress> {
    return new Progress(file, (await file.load((data) => v.parse(v.nullable(run), data))) ?? null);
  }

  save(): void {
    void this.file.save(this.run);
  }

  /** The trial has come to this scene. */
  reach(scene: string): void {
    if (!this.run) return;
    this.run.later = scene;
    this.save();
  }

  clear(): void {
    if (!this.run) return;
    this.run = null;
    this.save();
  }
}
