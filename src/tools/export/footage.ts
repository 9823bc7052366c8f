/** A case's winning path as a recording, each line sent once the last has been read. */
import { setImmediate } from 'node:timers/promises';
import type { Library } from '../../assets/library.js';
import { BANNER_MS } from '../../case/banners.js';
import type { Case } from '../../case/case.js';
import { type Cue, winningPath } from '../../case/cues.js';
import { charactersIn } from '../../case/names.js';
import { Showing } from '../../case/showing.js';
import { loadStaging } from '../../client/cases/case-art.js';
import { Cursor } from '../../client/replay/cursor.js';
import { PatientFacts } from '../../client/replay/patient-facts.js';
import { t } from '../../common/i18n.js';
import type { Recording } from '../../content/demo.js';
import type { StageSettings } from '../../court/stage/settings.js';
import { Stage } from '../../court/stage/stage.js';
import { encodeServerPacket } from '../../protocol/server-encode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import type { Chapter } from './chapters.js';
import type { ExportRequest } from './request.js';

export interface Footage {
  readonly title: string;
  readonly recording: Recording;
  /** Absent if they are to be found in the recording. */
  readonly chapters?: readonly Chapter[];
}

/** Finished text stays up this long, and a little longer for each character. */
const READING_MS = { least: 1000, perCharacter: 10 };
/** At any pace, so that a message is never put in the queue behind the last. */
const BREATH_MS = 250;

/** A recording that is played as it is made, since only the stage knows how long a message takes. */
class Tape {
  readonly recording = { packets: [] as string[], times: [] as number[] };
  now = 0;
  readonly #facts: PatientFacts;
  #cursor: Cursor;

  constructor(library: Library, settings: StageSettings) {
    this.#facts = new PatientFacts(library);
    this.#cursor = new Cursor(
      this.recording,
      Object.assign(new Stage(this.#facts), { settings, skipping: true }),
    );
  }

  add(packets: readonly ServerPacket[]): void {
    for (const packet of packets) {
      this.recording.packets.push(encodeServerPacket(packet));
      this.recording.times.push(Math.round(this.now));
    }
  }

  /** Moves on to when the last message has all its text showing. */
  async hearOut(): Promise<void> {
    this.#cursor = await this.#facts.settle(() => {
      const fork = this.#cursor.fork();
      let { nextAt } = fork.runTo(Math.round(this.now));
      while (fork.busy && nextAt < Infinity) ({ nextAt } = fork.runTo(Math.max(nextAt, fork.time + 1)));
      return fork;
    });
    const { textEndsAt } = this.#cursor.stage;
    if (textEndsAt < Infinity) this.now = Math.max(this.now, textEndsAt);
  }
}

/** The title of the chapter that begins with this cue, if one does. */
function chapterAt({ scenes, title }: Case, cue: Cue, last: Cue | undefined): string | undefined {
  if (cue.scene === last?.scene)
    return cue.line.banner === 'cross-examination' ? t('Cross-examination') : undefined;
  const number = scenes.findIndex(({ id }) => id === cue.scene) + 1;
  const scene = scenes[number - 1];
  if (!scene) return t('Verdict');
  return scene.title || (last ? t('Scene {number}', { number }) : title);
}

export async function shootCase(
  value: Case,
  library: Library,
  settings: StageSettings,
  { pressAll, signal }: ExportRequest,
): Promise<Footage> {
  const cues = winningPath(value, pressAll ? 'all' : 'needed');
  if (cues.length === 0) throw new Error('The case has no lines yet.');
  const lines = cues.map(({ line }) => line);
  // The char.ini of a role that never appears would give it away in a bundle.
  const showing = new Showing(value, await loadStaging(library, value, charactersIn(value, lines)), lines);
  const tape = new Tape(library, settings);
  const chapters: Chapter[] = [];
  tape.add(showing.opening);
  for (const [index, cue] of cues.entries()) {
    const { line } = cue;
    const title = chapterAt(value, cue, cues[index - 1]);
    if (title !== undefined) chapters.push({ at: Math.round(tape.now), title });
    tape.add(showing.cues(line));
    if (line.banner) tape.now += BANNER_MS[line.banner];
    const speech = showing.speech(line);
    if (speech.length === 0) continue;
    tape.add(speech);
    await tape.hearOut();
    tape.now += Math.max(
      BREATH_MS,
      ((READING_MS.least + line.says.length * READING_MS.perCharacter) * value.pace) / 100,
    );
    await setImmediate(undefined, { signal });
  }
  return { title: value.title, recording: tape.recording, chapters };
}
