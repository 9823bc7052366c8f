import sharp from 'sharp';
import type { AssetEngine } from '../../assets/engine.js';
import type { Settings } from '../../client/settings/settings.js';
import { GIF, WEBP } from './animation-formats.js';
import { AnimationSink } from './animation.js';
import { Camera } from './camera.js';
import { chapterList } from './chapters.js';
import { film } from './film.js';
import type { FrameSink, Size } from './frame-sink.js';
import type { Job } from './job.js';
import { Reel } from './reel.js';
import { VideoSink } from './video.js';

export interface PictureOptions {
  readonly format: 'png' | 'mp4' | 'webm' | 'gif' | 'webp';
  readonly size: Size;
  readonly engine: AssetEngine;
  readonly settings: Settings;
}

async function writeStill({ survey, from }: Job, path: string, camera: Camera): Promise<void> {
  const { scene } = await new Reel(survey, from).runTo(from);
  const { pixels } = await camera.shoot(scene);
  if (!pixels) throw new Error('Nothing was drawn.');
  const { width, height, data } = pixels;
  const picture = sharp(data, { raw: { width, height, channels: 4 } });
  await picture.removeAlpha().png().toFile(path);
}

/** Writes a still of the job's first moment, or a moving picture of its range. */
export async function writePictures(job: Job, path: string, options: PictureOptions): Promise<void> {
  const { format, size, engine, settings } = options;
  const camera = await Camera.open(engine, job.library, size);
  let sink: FrameSink | undefined;
  try {
    if (format === 'mp4' || format === 'webm') sink = new VideoSink(path, format, chapterList(job));
    else if (format !== 'png') sink = await AnimationSink.create(path, format === 'gif' ? GIF : WEBP);
    await (sink ? film(job, camera, sink, settings) : writeStill(job, path, camera));
  } finally {
    await sink?.close();
    camera.close();
  }
}
