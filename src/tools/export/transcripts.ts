import type { Transcript } from '../../client/replay/transcript.js';
import type { IcAction, IcEntry } from '../../client/visit/log/log-entries.js';
import { parseMarkup, plainText, textRuns } from '../../content/markup.js';
import { STOCK_PALETTE } from '../../content/text-colors.js';
import { trackName } from '../../screens/shared/stage/names.js';
import { formatTime } from '../../ui/units.js';

export interface Row {
  readonly time: number;
  readonly kind: IcAction | 'ooc';
  readonly speaker: string;
  readonly text: string;
  readonly color: number;
}

const VERBS: Readonly<Record<Row['kind'], string>> = {
  says: '',
  ooc: '',
  shouts: ' shouts',
  presents: ' presents',
  plays: ' plays',
  'stops-music': ' stops the music',
  records: 'The court records',
};

const STYLE = `
body { margin: 2rem auto; max-width: 52rem; padding: 0 1rem; background: #0e1118; color: #eceef4; font: 16px/1.5 system-ui, sans-serif }
h1 { font-size: 1.4rem; overflow-wrap: anywhere }
p { display: grid; grid-template-columns: 4rem 10rem 1fr; gap: 1rem; margin: 0; padding: .4rem 0; border-top: 1px solid #232938 }
p > * { min-width: 0; overflow-wrap: anywhere; white-space: pre-wrap; unicode-bidi: plaintext }
time { color: #747e94; font-variant-numeric: tabular-nums }
b { color: #e3b25c }
.ooc, .plays, .stops-music, .ooc b { color: #a0a9bc; font-size: .9rem }
.shouts { color: #f47b76; font-weight: bold }
.records, .records b { color: #74d0a8; font-weight: bold }
.presents { color: #74b6f7 }
@media (max-width: 36rem) { p { grid-template-columns: 4rem 1fr; row-gap: 0 } p > span { grid-column: 2 } }
${STOCK_PALETTE.map(({ rgb }, index) => `.c${index} { color: #${rgb.toString(16).padStart(6, '0')} }`).join('\n')}`;

function icRow({ action, showname, text, color }: IcEntry, time: number): Row {
  const words = action === 'stops-music' ? '' : action === 'plays' ? trackName(text) : text;
  // With no name at all, narration could pass for somebody's line.
  const speaker = showname || (action === 'records' ? '' : 'Narrator');
  return { time, kind: action, speaker, text: words, color };
}

/** IC and OOC lines that arrived in the range, in order. Blank posts say nothing, and are left out. */
export function rowsOf({ ic, icTimes, ooc, oocTimes }: Transcript, from: number, to: number): Row[] {
  return [
    ...ic.map(({ entry }, index) => icRow(entry, icTimes[index] ?? 0)),
    ...ooc.map(({ name, text }, index): Row => ({
      time: oocTimes[index] ?? 0,
      kind: 'ooc',
      speaker: name,
      text,
      color: 0,
    })),
  ]
    .filter(({ time, kind, text }) => time >= from && time <= to && (kind !== 'says' || text.trim() !== ''))
    .sort((a, b) => a.time - b.time);
}

function headOf({ kind, speaker }: Row): string {
  return `${kind === 'ooc' ? '[OOC] ' : ''}${speaker}${VERBS[kind]}`.trim();
}

/** Later lines of a row are indented, so that nobody's text can pass for a row of its own. */
export function* textTranscript(rows: readonly Row[]): Generator<string> {
  for (const row of rows) {
    const words = row.kind === 'says' ? plainText(row.text) : row.text;
    const lines = `[${formatTime(row.time)}] ${headOf(row)}${words === '' ? '' : `: ${words}`}`;
    yield `${lines
      .split(/\r\n|[\r\n\u2028\u2029]/)
      .map((line) => line.replace(/\p{Cc}/gu, ' '))
      .join('\n    ')}\n`;
  }
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt' }[sign] ?? 'quot'};`);
}

function htmlWords({ kind, text, color }: Row): string {
  if (kind !== 'says') return escapeHtml(text);
  return textRuns(parseMarkup(text, color))
    .map((run) =>
      run.color === 0 ? escapeHtml(run.text) : `<span class="c${run.color}">${escapeHtml(run.text)}</span>`,
    )
    .join('');
}

/** One page that runs nothing and fetches nothing. */
export function* htmlTranscript(rows: readonly Row[], title: string): Generator<string> {
  yield `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(title)}</h1>
`;
  for (const row of rows) {
    const cells = `<time>${formatTime(row.time)}</time><b>${escapeHtml(headOf(row))}</b><span>${htmlWords(row)}</span>`;
    yield `<p class="${row.kind}">${cells}</p>\n`;
  }
}
