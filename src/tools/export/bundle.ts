import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Library } from '../../assets/library.js';
import { miscImageRef, textRef } from '../../content/asset-names.js';
import type { AssetRef } from '../../content/asset-ref.js';
import { writeDemo } from '../../content/demo-writer.js';
import type { Cue } from '../../court/stage/cue.js';
import type { Scene } from '../../court/stage/scene.js';
import type { Job } from './job.js';
import { Reel } from './reel.js';

const DEMO_NAME = 'replay.demo';
const SHORTEST_STEP_MS = 100;

/** What the renderer adds to a scene whose speaker has a chatbox pack. */
function chatboxRefs({ chat, theme }: Scene): AssetRef[] {
  if (!chat?.box) return [];
  return [
    chat.box,
    ...['chatblank', 'chatmed', 'chatbig', 'chat_arrow'].map((name) => miscImageRef(theme, chat.misc, name)),
    ...['courtroom_design.ini', 'courtroom_fonts.ini'].map((file) => textRef(`misc/${chat.misc}/${file}`)),
  ];
}

async function loadSounds(library: Library, cues: readonly Cue[], warn: Job['warn']): Promise<void> {
  for (const cue of cues) {
    if ('sound' in cue) await library.load(cue.sound);
    if (cue.kind !== 'music' || !cue.track) continue;
    if (cue.track.url !== undefined)
      warn(`The track at ${cue.track.url} is a link, and is not in the bundle.`);
    else if ((await library.load(cue.track)) && cue.loop && cue.loopPoints)
      await library.load(cue.loopPoints);
  }
}

/** Plays the demo unseen, so that the library learns every file that it uses. */
async function gather({ survey, library, warn, progress }: Job): Promise<void> {
  const packs = new Set<string>();
  const reel = new Reel(survey, 0);
  for (let time = 0; time < survey.duration;) {
    const { cues, nextAt, scene } = await reel.runTo(time);
    await loadSounds(library, cues, warn);
    if (scene.chat?.box && !packs.has(scene.chat.misc)) {
      packs.add(scene.chat.misc);
      await Promise.all(chatboxRefs(scene).map((ref) => library.load(ref)));
    }
    progress((0.8 * time) / survey.duration);
    time = Math.max(time + SHORTEST_STEP_MS, Math.min(nextAt, scene.changesAt));
  }
}

/** Zips the job's whole demo with the files that it uses, laid out as a base. */
export async function writeBundle(job: Job, path: string): Promise<void> {
  const { library } = job;
  await gather(job);

  const zip = new ZipFile();
  const output = createWriteStream(path);
  zip.on('error', (error: Error) => output.destroy(error));
  zip.addReadStream(Readable.from(writeDemo(job.survey.demo), { objectMode: false }), DEMO_NAME);
  const files = library.used();
  for (const [index, file] of files.entries()) {
    // Read one at a time, as the zip gets to them. Art and sound are compressed already.
    zip.addReadStreamLazy(file.path, { compress: /\.(ini|txt|wav)$/i.test(file.path) }, (deliver) => {
      file
        .read()
        .then((bytes) => {
          job.progress(0.8 + (0.2 * index) / files.length);
          deliver(null, Readable.from([bytes], { objectMode: false }));
        })
        .catch((error: unknown) => output.destroy(error as Error));
    });
  }
  zip.end();
  await pipeline(zip.outputStream, output);
}
