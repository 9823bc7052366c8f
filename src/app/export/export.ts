import { writeFile } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import type { Library } from '../../assets/library.js';
import type { Recording } from '../../content/demo.js';
import { clipDemo } from '../../content/demo-writer.js';
import { stageSettings } from '../../screens/courtroom/stage-settings.js';
import { profileFolders } from '../../screens/profile/profile.js';
import { type DemoFile, libraryFor, openDemoFile } from '../../screens/replay/demo-file.js';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportProgress,
  exportFormatOf,
} from '../../screens/replay/export-formats.js';
import type { Assets } from '../../screens/replay/patient-facts.js';
import { Survey } from '../../screens/replay/survey.js';
import { formatTime } from '../../screens/replay/units.js';
import { requireFfmpeg } from './ffmpeg.js';
import type { Size } from './frame-sink.js';
import type { Job } from './job.js';
import { writeWhole } from './output-file.js';
import { type Studio, openStudio } from './studio.js';
import { htmlTranscript, rowsOf, textTranscript } from './transcripts.js';

const PROGRESS_EVERY_MS = 250;
const MISSING_NAMED = 5;

export interface ExportRequest {
  readonly demo: string;
  /** Its extension chooses the format. */
  readonly output: string;
  /** The moment of a PNG. By default, when the first message's text is complete. */
  readonly at?: number;
  readonly from?: number;
  readonly to?: number;
  readonly size?: Size;
  /** A URL to fetch content from, in place of the demo's own server. */
  readonly assets?: string;
  readonly profile?: string;
  readonly bases?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ExportProgress) => void;
}

/** A transcript takes names from char.ini files, but has no use for pictures. */
function textOnly(library: Library): Assets {
  return {
    clip: () => 'missing',
    warm: () => undefined,
    text: (ref, urgency) => library.text(ref, urgency),
    load: (ref) => library.load(ref),
  };
}

async function firstWords(survey: Survey, signal?: AbortSignal): Promise<number> {
  const spoken = (): number | undefined =>
    survey.transcript.ic.find(({ entry }) => entry.action === 'says' && entry.text.trim() !== '')?.shownAt;
  while (!survey.finished && !signal?.aborted && (spoken() ?? Infinity) === Infinity) {
    await survey.extend(survey.reached + 1, signal);
  }
  const start = spoken() ?? 0;
  await survey.extend(start + 60_000, signal);
  return survey.completionOf(start);
}

/** A bundle's range is cut first, so that nothing outside it is ever asked for. */
function recordingOf(
  { from = 0, to = Infinity }: ExportRequest,
  format: ExportFormat,
  { demo }: DemoFile,
): Recording {
  if (format !== 'zip') return demo;
  if (from > (demo.times.at(-1) ?? 0)) throw new Error("The range starts after the demo's last packet.");
  return clipDemo(demo, from, to);
}

async function rangeOf(
  request: ExportRequest,
  format: ExportFormat,
  survey: Survey,
): Promise<[number, number]> {
  const { signal } = request;
  const { from = 0, to = Infinity } = format === 'zip' ? {} : request;
  if (format === 'png') {
    const at = request.at ?? (await firstWords(survey, signal));
    await survey.extend(at, signal);
    return [at, at];
  }
  await survey.extend(to, signal);
  signal?.throwIfAborted();
  if (from >= survey.reached)
    throw new Error(`The range starts after the demo's end, at ${formatTime(survey.reached)}.`);
  return [from, Math.min(to, survey.reached)];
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

/** Sprites and tracks are what a viewer would miss. Most other lookups are for files that are optional. */
function missingAssets(library: Library, file: DemoFile): string[] {
  const missing = library.missing();
  const names = missing.flatMap(({ ref }) => {
    const path = ref.spellings[0]?.path ?? '';
    return ref.kind === 'music' || (ref.kind === 'sprite' && path.includes('/(a)')) ? path : [];
  });
  if (names.length === 0) return [];
  const refused = file.origin && missing.some(({ reason }) => reason.includes('private address'));
  const shown = names.slice(0, MISSING_NAMED).join(', ') + (names.length > MISSING_NAMED ? ' and more' : '');
  return [
    `Not found: ${shown}.`,
    refused
      ? `The demo names the private address ${file.origin.url}. To fetch from there, give it with --assets.`
      : 'Give --base FOLDER or --assets URL to say where its content is.',
  ];
}

/** Writes the whole file or nothing. Resolves to warnings, and rejects with a message fit to show. */
export async function exportDemo(request: ExportRequest): Promise<string[]> {
  const format = exportFormatOf(request.output);
  if (!format) throw new Error(`${request.output} has no extension that can be exported to.`);
  if (resolve(request.output) === resolve(request.demo))
    throw new Error('The output would replace the demo itself.');
  if (format === 'mp4' || format === 'webm') requireFfmpeg();
  const folders = profileFolders(request.profile);
  const file = await openDemoFile(request.demo, folders.logs);
  const warnings = new Set(
    file.demo.truncated ? ['The demo is cut off; all that comes before the cut is used.'] : [],
  );
  const warn = (warning: string): void => void warnings.add(warning);
  const practice = file.practicePack !== undefined && request.assets === undefined ? [file.practicePack] : [];
  const studio = await openStudio(folders, [...practice, ...(request.bases ?? [])], warn);
  const library = libraryFor(studio.engine, { ...file, practicePack: undefined }, request.assets);
  const abandon = (): void => library.close();
  request.signal?.addEventListener('abort', abandon);
  try {
    await writeWhole(resolve(request.output), async (path) => {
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
      request.signal?.throwIfAborted();
    });
    return [...warnings, ...studio.engine.notices(), ...missingAssets(library, file)];
  } finally {
    request.signal?.removeEventListener('abort', abandon);
    await studio.close();
  }
}
