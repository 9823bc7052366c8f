import { OfflineOutput } from '../../audio/offline-output.js';
import { CourtSound } from '../../client/media/sound/court-sound.js';
import { schema } from '../../client/settings/schema.js';
import type { Settings } from '../../client/settings/settings.js';
import { messageOf } from '../../common/errors.js';
import type { Camera } from './camera.js';
import type { FrameSink } from './frame-sink.js';
import type { Job } from './job.js';
import { Reel } from './reel.js';

const BUSES = ['music', 'ambience', 'effects', 'blips'] as const;

/** Plays the job's range into a sink. Only a frame in which something is due is drawn. */
export async function film(job: Job, camera: Camera, sink: FrameSink, settings: Settings): Promise<void> {
  const { from, to, library, warn } = job;
  const rate = sink.framesPerSecond;
  const count = Math.max(1, Math.round(((to - from) * rate) / 1000));
  const timeOf = (frame: number): number => from + (frame * 1000) / rate;

  const reel = new Reel(job.survey, from);
  const output = new OfflineOutput(from, (name, error) =>
    warn(`${name} cannot be played: ${messageOf(error)}`),
  );
  for (const bus of BUSES) output.mixer.setVolume(bus, settings.get(schema.sound[bus]) / 100);
  const sound =
    sink.sound && new CourtSound(output.mixer, library, { onTrackError: ({ message }) => warn(message) });
  try {
    sound?.restart(reel.opening, from);
    let due = from;
    for (let frame = 0; frame < count; frame++) {
      const time = timeOf(frame);
      if (time >= due) {
        const { scene, cues, nextAt } = await reel.runTo(time);
        sound?.play(cues);
        const { pixels, changesAt } = await camera.shoot(scene);
        if (pixels) await sink.frame(frame, pixels);
        due = Math.min(nextAt, changesAt);
      }
      if (frame % rate === 0) await sink.sound?.(await output.render(time));
      job.progress(frame / count);
    }
    sound?.play((await reel.runTo(timeOf(count))).cues);
    await sink.sound?.(await output.render(timeOf(count)));
    await sink.finish(count);
  } finally {
    output.close();
  }
}
