/** Which part of a demo is exported. */
import type { Recording } from '../../content/demo.js';
import { clipDemo } from '../../content/demo-writer.js';
import type { ExportFormat } from '../../client/replay/export-formats.js';
import type { Survey } from '../../client/replay/survey.js';
import { formatTime } from '../../ui/units.js';
import type { ExportRequest } from './request.js';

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

/** What is outside a bundle's range is cut first, so that its art is never even asked for. */
export function recordingOf(
  { from = 0, to = Infinity }: ExportRequest,
  format: ExportFormat,
  demo: Recording,
): Recording {
  if (format !== 'zip') return demo;
  if (from > (demo.times.at(-1) ?? 0)) throw new Error("The range starts after the demo's last packet.");
  return clipDemo(demo, from, to);
}

export async function rangeOf(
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
