import { type Case, type Line, newLine, type Scene } from '../../case/case.js';
import { winningPath } from '../../case/cues.js';
import { itemsNamed } from '../../case/explore.js';
import type { Troupe } from '../troupe/troupe.js';
import { Investigation } from './investigation.js';

/** What everyone has heard by the time that a scene begins. */
export function linesBeforeScene(value: Case, scene: Scene): Line[] {
  const earlier = new Set(value.scenes.slice(0, value.scenes.indexOf(scene)).map(({ id }) => id));
  const cues = winningPath(value, 'all').filter((cue) => earlier.has(cue.scene) && !cue.searching);
  return cues.map(({ line }) => line);
}

/** Where play goes on from. */
export interface Reached {
  readonly scene: Scene;
  /** The scene's lines that have been heard. */
  readonly heard: readonly Line[];
  readonly searched: boolean;
}

/** A case's investigations in turn, and picking them up again after everyone has left or the host has stopped. */
export class Investigations {
  current: Investigation | undefined;

  constructor(private readonly troupe: Troupe) {}

  /** Undefined before the first investigation, or if the case has changed since. */
  get reached(): Reached | undefined {
    const { value, progress } = this.troupe;
    const { run } = progress;
    const [scene, later] = [run?.scene, run?.later].map((id) => value.scenes.find((one) => one.id === id));
    if (run?.title !== value.title || !scene) return undefined;
    return later
      ? { scene: later, heard: [], searched: false }
      : { scene, heard: scene.lines, searched: !run.searching };
  }

  /** Sets the court as it stood then, with each side's finds. */
  restore({ scene, heard }: Reached): void {
    const { value, record, progress } = this.troupe;
    const finds = progress.run?.finds ?? [];
    const presented = itemsNamed(
      value,
      finds.map(({ clue }) => clue),
    ).filter((item) => record.wasPresented(item));
    this.troupe.setScene([
      ...linesBeforeScene(value, scene),
      ...heard,
      ...presented.map(({ name }): Line => newLine({ shows: name })),
    ]);
    for (const { clue, holders } of finds)
      for (const item of itemsNamed(value, [clue])) record.confide(item, holders);
  }

  /** Sides and their finds carry over from an earlier scene. */
  begin(scene: Scene, leadOn: () => void): void {
    const { value, progress } = this.troupe;
    const old = progress.run;
    const run =
      old?.scene === scene.id && old.searching
        ? old
        : {
            title: value.title,
            scene: scene.id,
            searching: true,
            msLeft: scene.minutes === 0 ? null : scene.minutes * 60_000,
            members: old?.members.map((member) => ({ ...member, place: '', hand: '', visited: [] })) ?? [],
            finds: old?.finds ?? [],
            opened: old?.opened ?? [],
          };
    progress.run = run;
    const inquiry = new Investigation(this.troupe, scene, run, () => {
      this.current = undefined;
      leadOn();
    });
    this.current = inquiry;
    inquiry.begin();
  }

  suspend(): void {
    this.current?.close();
    this.current = undefined;
  }

  forget(): void {
    this.suspend();
    this.troupe.progress.clear();
  }
}
