import type { Cursor } from '../../client/replay/cursor.js';
import type { Survey } from '../../client/replay/survey.js';
import type { Cue } from '../../court/stage/cue.js';
import type { Scene } from '../../court/stage/scene.js';

export interface Take {
  readonly scene: Scene;
  readonly cues: readonly Cue[];
  /** When a packet, a message or a sound is next due. */
  readonly nextAt: number;
}

/** Plays a demo with no clock. Each step waits for its assets, so loading takes no demo time. */
export class Reel {
  /** The music and the looping effect that were sounding where it starts. */
  readonly opening: readonly Cue[];
  #cursor: Cursor;

  constructor(
    private readonly survey: Survey,
    from: number,
  ) {
    this.#cursor = survey.cursorBefore(from);
    this.opening = this.#cursor.stage.ongoing(this.#cursor.time);
  }

  async runTo(time: number): Promise<Take> {
    const { cursor, ...take } = await this.survey.facts.settle(() => {
      const fork = this.#cursor.fork();
      const { cues, nextAt } = fork.runTo(time);
      return {
        cursor: fork,
        scene: fork.stage.scene(time),
        cues: cues.filter(({ kind }) => kind !== 'prepare'),
        nextAt,
      };
    });
    this.#cursor = cursor;
    return take;
  }
}
