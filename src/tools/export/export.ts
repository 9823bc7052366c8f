import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Library } from '../../assets/library.js';
import { profileFolders } from '../../client/profile/profile.js';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  exportFormatOf,
  subtitleFileOf,
} from '../../client/replay/export-formats.js';
import type { Assets } from '../../client/replay/patient-facts.js';
import { Survey } from '../../client/replay/survey.js';
import { stageSettings } from '../../screens/shared/stage/stage-settings.js';
import { chaptersOf } from './chapters.js';
import { edited } from './edited.js';
import { requireFfmpeg } from './ffmpeg.js';
import type { Job } from './job.js';
import { missingAssets } from './missing-assets.js';
import { writeWhole } from './output-file.js';
import { spareContent, spareDemo } from './own-input.js';
import { rangeOf, recordingOf } from './range.js';
import type { ExportRequest } from './request.js';
import { openSource } from './source.js';
import { type Studio, openStudio } from './studio.js';
import { subtitlesOf } from './subtitles.js';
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
    await writeFile(
      path,
      [...(format === 'txt' ? textTranscript(rows) : htmlTranscript(rows, job.title))].join(''),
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
export async function exportDemo(given: ExportRequest): Promise<string[]> {
  const { signal } = given;
  const format = exportFormatOf(given.output);
  if (!format) throw new Error(`${given.output} has no extension that can be exported to.`);
  const output = resolve(given.output);
  await spareDemo(output, resolve(given.demo));
  const subtitles = subtitleFileOf(output);
  if (subtitles !== undefined) requireFfmpeg();
  const folders = profileFolders(given.profile);
  const warnings = new Set<string>();
  const warn = (warning: string): void => void warnings.add(warning);
  const source = await openSource(given, folders.logs, warn);
  const studio = await openStudio(folders, [...source.bases, ...(given.bases ?? [])], warn);
  const library = source.library(studio.engine);
  const mounts = [...studio.engine.mounts, ...source.ownMounts];
  library.noteUses();
  const abandon = (): void => library.close();
  signal?.addEventListener('abort', abandon);
  try {
    await spareContent(output, mounts, []);
    await writeWhole(output, async (path) => {
      const settings = stageSettings(studio.settings);
      const footage = await source.footage(library, settings);
      const { recording, timeOf } = await edited(
        footage.recording,
        given,
        (it) => new Survey(it, library, { settings }),
      );
      const [start, end, at] = [given.from, given.to, given.at].map((time) => time && timeOf(time));
      const request = { ...given, from: start, to: end, at };
      const assets = format === 'txt' || format === 'html' ? textOnly(library) : library;
      const survey = new Survey(recordingOf(request, format, recording), assets, { settings });
      const [from, to] = await rangeOf(request, format, survey);
      const chapters =
        footage.chapters?.map((it) => ({ ...it, at: timeOf(it.at) })) ??
        chaptersOf(survey.transcript, footage.title);
      const job = {
        survey,
        library,
        from,
        to,
        chapters,
        title: footage.title,
        warn,
        progress: progressReporter(request),
      };
      await write(request, format, job, path, studio);
      await spareContent(
        output,
        mounts,
        library.used().map((it) => it.path),
      );
      signal?.throwIfAborted();
      if (subtitles !== undefined) await writeWhole(subtitles, (draft) => writeFile(draft, subtitlesOf(job)));
    });
    return [...warnings, ...studio.engine.notices(), ...missingAssets(library, source.origin)];
  } finally {
    signal?.removeEventListener('abort', abandon);
    await studio.close();
  }
}
