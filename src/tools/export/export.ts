import { writeFile } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import type { Library } from '../../assets/library.js';
import { profileFolders } from '../../client/profile/profile.js';
import { demoFlaws, libraryFor, openDemoFile } from '../../client/replay/demo-file.js';
import { EXPORT_FORMATS, type ExportFormat, exportFormatOf } from '../../client/replay/export-formats.js';
import type { Assets } from '../../client/replay/patient-facts.js';
import { Survey } from '../../client/replay/survey.js';
import { stageSettings } from '../../screens/shared/stage/stage-settings.js';
import { requireFfmpeg } from './ffmpeg.js';
import type { Job } from './job.js';
import { missingAssets } from './missing-assets.js';
import { writeWhole } from './output-file.js';
import { spareContent, spareDemo } from './own-input.js';
import { rangeOf, recordingOf } from './range.js';
import type { ExportRequest } from './request.js';
import { type Studio, openStudio } from './studio.js';
import { htmlTranscript, rowsOf, textTranscript } from './transcripts.js';

const PROGRESS_EVERY_MS = 250;

/** A transcript takes names from char.ini files, but has no use for pictures. */
function textOnly(library: Library): Assets {
  return {
    clip: () => 'missing',
    warm: () => undefined,
    text: (ref, urgency) => library.text(ref, urgency),
    load: (ref) => library.load(ref),
  };
}

function progressReporter({ signal, onProgress }: ExportRequest): Job['progress'] {
  /** Set by the first report, so that starting up does not skew the estimate. */
  let startedAt: number | undefined;
  let reportedAt = -Infinity;
  return (fraction) => {
    signal?.throwIfAborted();
    const now = performance.now();
    if (now - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = now;
    const spent = now - (startedAt ??= now);
    onProgress?.({
      fraction,
      msLeft: spent > 1500 && fraction > 0 ? (spent / fraction) * (1 - fraction) : undefined,
    });
  };
}

async function write(
  request: ExportRequest,
  format: ExportFormat,
  job: Job,
  path: string,
  studio: Studio,
): Promise<void> {
  if (format === 'txt' || format === 'html') {
    const rows = rowsOf(job.survey.transcript, job.from, job.to);
    const title = basename(request.demo, extname(request.demo));
    await writeFile(
      path,
      [...(format === 'txt' ? textTranscript(rows) : htmlTranscript(rows, title))].join(''),
    );
  } else if (format === 'zip') {
    await (await import('./bundle.js')).writeBundle(job, path);
  } else {
    const { writePictures } = await import('./pictures.js');
    const { engine, settings } = studio;
    await writePictures(job, path, {
      format,
      size: request.size ?? EXPORT_FORMATS[format].size,
      engine,
      settings,
    });
  }
}

/** Writes the whole file or nothing. Resolves to warnings, and rejects with a message fit to show. */
export async function exportDemo(request: ExportRequest): Promise<string[]> {
  const format = exportFormatOf(request.output);
  if (!format) throw new Error(`${request.output} has no extension that can be exported to.`);
  const output = resolve(request.output);
  await spareDemo(output, resolve(request.demo));
  if (format === 'mp4' || format === 'webm') requireFfmpeg();
  const folders = profileFolders(request.profile);
  const file = await openDemoFile(request.demo, folders.logs);
  const warnings = new Set(demoFlaws(file.demo));
  const warn = (warning: string): void => void warnings.add(warning);
  const practice = file.practicePack !== undefined && request.assets === undefined ? [file.practicePack] : [];
  const studio = await openStudio(folders, [...practice, ...(request.bases ?? [])], warn);
  const library = libraryFor(studio.engine, { ...file, practicePack: undefined }, request.assets);
  const abandon = (): void => library.close();
  request.signal?.addEventListener('abort', abandon);
  try {
    await spareContent(output, studio.engine.mounts, []);
    await writeWhole(output, async (path) => {
      const assets = format === 'txt' || format === 'html' ? textOnly(library) : library;
      const survey = new Survey(recordingOf(request, format, file), assets, {
        settings: stageSettings(studio.settings),
      });
      const [from, to] = await rangeOf(request, format, survey);
      await write(
        request,
        format,
        { survey, library, from, to, warn, progress: progressReporter(request) },
        path,
        studio,
      );
      const used = library.used().map((it) => it.path);
      await spareContent(output, studio.engine.mounts, used);
      request.signal?.throwIfAborted();
    });
    return [...warnings, ...studio.engine.notices(), ...missingAssets(library, file)];
  } finally {
    request.signal?.removeEventListener('abort', abandon);
    await studio.close();
  }
}
