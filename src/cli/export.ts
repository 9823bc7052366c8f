import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  EXPORT_FORMATS,
  type ExportMessage,
  type ExportProgress,
  exportFormatOf,
  subtitleFileOf,
} from '../client/replay/export-formats.js';
import type { Span } from '../client/replay/silences.js';
import type { ExportRequest } from '../tools/export/request.js';
import { formatTime, parseTime } from '../ui/units.js';
import { assetUrl, sizeBetween } from './arguments.js';

const EXTENSIONS = Object.keys(EXPORT_FORMATS)
  .map((format) => `.${format}`)
  .join(' ');

interface Flags extends Omit<ExportRequest, 'demo' | 'bases' | 'signal' | 'onProgress'> {
  readonly base?: readonly string[];
}

function parseMoment(text: string): number {
  const ms = /^\d{1,12}(\.\d+)?$/.test(text) ? Number(text) : parseTime(text);
  if (ms === undefined) throw new InvalidArgumentError('A time is in milliseconds, or m:ss, or h:mm:ss.');
  return ms;
}

/** `1:30` is all of that second, since a transcript gives no finer time. */
function addCuts(text: string, cuts: readonly Span[] = []): Span[] {
  const added = text.split(',').map((span): Span => {
    const [first = '', last = first, ...more] = span.split('-').map((part) => part.trim());
    const [from, to] = [parseMoment(first), parseMoment(last) + (/:\d\d$/.test(last) ? 999 : 0)];
    if (more.length > 0 || to < from) throw new InvalidArgumentError('Write a span as 1:30-2:05.');
    return [from, to];
  });
  return [...cuts, ...added];
}

function mistakeIn({ output, at, from, to, size }: Flags): string | undefined {
  const format = exportFormatOf(output);
  if (!format) return `the output must end in one of ${EXTENSIONS}`;
  if (format === 'png' && (from ?? to) !== undefined)
    return 'a .png is one moment: use --at, not --from or --to';
  if (format !== 'png' && at !== undefined) return '--at is for .png; use --from and --to for a range';
  if (to !== undefined && to <= (from ?? 0)) return '--to must be later than --from';
  const isOdd = size !== undefined && (size.width % 2 === 1 || size.height % 2 === 1);
  return isOdd && (format === 'mp4' || format === 'webm')
    ? 'the width and height of a video must be even'
    : undefined;
}

function tellWindow(message: ExportMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

function showProgress(progress: ExportProgress): void {
  if (process.connected) void tellWindow({ progress });
  if (!process.stderr.isTTY) return;
  const left = progress.msLeft === undefined ? '' : `, about ${formatTime(progress.msLeft + 999)} left`;
  process.stderr.write(`\r\x1b[K${Math.floor(progress.fraction * 100)}%${left}`);
}

async function run(demo: string, { base, ...flags }: Flags): Promise<void> {
  const abort = new AbortController();
  const cancel = (): void => abort.abort(new Error('Cancelled. Nothing was written.'));
  // The window that started this process cancels with a message, or by going away.
  const endings = ['SIGINT', 'SIGTERM', 'SIGHUP', 'message', 'disconnect'];
  for (const ending of endings) process.on(ending, cancel);
  try {
    const { exportDemo } = await import('../tools/export/export.js');
    const { signal } = abort;
    const warnings = await exportDemo({
      ...flags,
      demo,
      bases: base,
      signal,
      onProgress: showProgress,
    }).finally(() => {
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    });
    // Warnings quote names from the demo, which must not drive the terminal.
    for (const warning of warnings) console.error(warning.replace(/\p{Cc}/gu, ' '));
    if (process.connected) await tellWindow({ warnings });
    console.log(`Wrote ${[flags.output, subtitleFileOf(flags.output) ?? []].flat().join(' and ')}`);
  } catch (error) {
    // Ctrl+C reaches ffmpeg too, and its end is not the news.
    abort.signal.throwIfAborted();
    throw error;
  } finally {
    for (const ending of endings) process.off(ending, cancel);
  }
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('turn a demo, a case or a plain script into a picture, a video, a transcript or a bundle')
    .argument('<file>', 'a .demo file, a bundle, a case, or a .txt file of "Name: line"')
    .requiredOption('-o, --output <file>', `what to write, by extension: ${EXTENSIONS}`)
    .option(
      '--at <time>',
      'the moment of a .png, in ms or as m:ss (default: the end of the first message)',
      parseMoment,
    )
    .option('--from <time>', 'where the range starts (default: the first packet)', parseMoment)
    .option('--to <time>', 'where the range ends (default: the end)', parseMoment)
    .option(
      '--size <WxH>',
      'in pixels (default: 960x720, or 512x384 for .gif and .webp)',
      sizeBetween(16, 4096),
    )
    .option('--assets <url>', "fetch content from here, in place of the demo's own server", assetUrl)
    .addOption(new Option('--public-assets').hideHelp())
    .option('--skip-silences', 'shorten each wait between messages to about two seconds')
    .option(
      '--cut <times>',
      'leave out the lines at these times in the transcript, such as 0:42,1:30-2:05',
      addCuts,
    )
    .option('--press-all', 'in a case, press every statement, and not only those that bring out evidence')
    .option('--with-private', 'keep OOC, private messages, whispers, player lists and hidden evidence')
    .action(async (demo: string, _flags, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      const mistake = mistakeIn(flags);
      if (mistake !== undefined) command.error(`error: ${mistake}`, { exitCode: 2 });
      await run(demo, flags);
    });
}
