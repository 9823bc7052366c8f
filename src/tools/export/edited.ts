/** Cutting lines and silences out of a recording. */
import { silencesOf, type Span } from '../../client/replay/silences.js';
import type { Survey } from '../../client/replay/survey.js';
import { countUpTo, headerOf, type Recording } from '../../content/demo.js';
import { formatTime } from '../../ui/units.js';
import type { ExportRequest } from './request.js';

export interface Edited {
  readonly recording: Recording;
  /** Where a moment of the original has moved to. */
  readonly timeOf: (time: number) => number;
}

/** Time as it runs once these spans, which are in order and apart, are taken out. */
function without(spans: readonly Span[]): Edited['timeOf'] {
  const starts = spans.map(([from]) => from);
  let total = 0;
  const takenBefore = spans.map(([from, to]) => (total += to - from) - (to - from));
  return (time) => {
    const last = countUpTo(starts, time) - 1;
    const [from, to] = spans[last] ?? [0, 0];
    return time - (takenBefore[last] ?? 0) - (Math.min(time, to) - from);
  };
}

export async function edited(
  whole: Recording,
  { cut = [], skipSilences = false, to = Infinity, signal }: ExportRequest,
  surveyOf: (recording: Recording) => Survey,
): Promise<Edited> {
  if (cut.length === 0 && !skipSilences) return { recording: whole, timeOf: (time) => time };
  const holds = ([start, end]: Span, time: number): boolean => start <= time && time <= end;
  const rows = whole.packets.map((packet, index) => ({ packet, time: whole.times[index] ?? 0 }));
  const gone = new Set(
    rows.filter(({ packet, time }) => headerOf(packet) === 'MS' && cut.some((span) => holds(span, time))),
  );
  const goneAt = [...gone].map(({ time }) => time);
  // The window names exact moments, which may be those of private lines that have gone already.
  const idle = cut.find((span) => span[1] > span[0] && !goneAt.some((time) => holds(span, time)));
  if (idle)
    throw new Error(
      `There is no line to cut at ${formatTime(idle[0])}. A .txt export gives the time of each.`,
    );

  const kept = rows.filter((row) => !gone.has(row));
  const recording = { packets: kept.map(({ packet }) => packet), times: kept.map(({ time }) => time) };
  const survey = surveyOf(recording);
  await survey.extend(to, signal);
  const { stirs } = survey.transcript;
  // A line that is cut leaves a silence between the same two stirs.
  const gaps = new Set(goneAt.map((time) => countUpTo(stirs, time)));
  const timeOf = without(
    silencesOf(survey).filter(([from]) => skipSilences || gaps.has(countUpTo(stirs, from))),
  );
  return { recording: { ...recording, times: recording.times.map(timeOf) }, timeOf };
}
