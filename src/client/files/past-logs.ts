import { open, readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { codeOf } from '../../common/errors.js';
import { shortened } from '../../common/long-lines.js';
import { plainText } from '../../content/markup.js';

/** A line of a log file. One that continues a record has no time. */
export interface PastLine {
  readonly at: number;
  readonly ooc: boolean;
  readonly text: string;
}

export interface PastHit extends PastLine {
  readonly server: string;
  readonly path: string;
  readonly lineIndex: number;
}

export const MOST_HITS = 500;
const LINES_AROUND = 500;
const RECORD = /^\uFEFF?(\[OOC\])?\[([^\]]{16,40} GMT)\] /;
const MARKUP = /[`~|º№√{}\\]|<>/;
/** Small enough that a piece is searched well within a frame. */
const PIECE_BYTES = 16 * 1024;

function parseLine(line: string): PastLine {
  const [head = '', ooc, date = ''] = RECORD.exec(line) ?? [];
  const text = shortened(line.slice(head.length));
  return { at: Date.parse(date), ooc: ooc !== undefined, text: head && !ooc ? asItWasShown(text) : text };
}

/** The file keeps a message's markup, but a player remembers the words without it. */
function asItWasShown(record: string): string {
  const start = record.indexOf(': ') + 2;
  return MARKUP.test(record) ? record.slice(0, start) + plainText(record.slice(start)) : record;
}

/** Calls `take` with each line until it returns false. The file comes in small pieces, with frames between. */
async function readLines(path: string, take: (line: string, index: number) => boolean): Promise<void> {
  const file = await open(path);
  try {
    let index = 0;
    for await (const line of file.readLines({ highWaterMark: PIECE_BYTES })) if (!take(line, index++)) break;
  } finally {
    await file.close();
  }
}

/** The lines before and after a hit, and where it is among them. */
export async function linesAround({
  path,
  lineIndex,
}: PastHit): Promise<{ lines: PastLine[]; index: number }> {
  const first = Math.max(0, lineIndex - LINES_AROUND);
  const lines: PastLine[] = [];
  await readLines(path, (line, index) => {
    if (index >= first) lines.push(parseLine(line));
    return index < lineIndex + LINES_AROUND;
  });
  return { lines, index: lineIndex - first };
}

/** One search through every server's logs, the latest visit first. */
export class PastSearch {
  readonly hits: PastHit[] = [];
  /** Files and folders that could not be read. */
  unreadable = 0;
  finished = false;
  #cancelled = false;

  constructor(
    folder: string,
    readonly pattern: RegExp,
    private readonly onChange: () => void,
  ) {
    void this.#run(folder);
  }

  cancel(): void {
    this.#cancelled = true;
  }

  get #wanted(): boolean {
    return !this.#cancelled && this.hits.length < MOST_HITS;
  }

  async #run(folder: string): Promise<void> {
    const failed = (error: unknown): [] => {
      if (codeOf(error) !== 'ENOENT') this.unreadable++;
      return [];
    };
    const found = await readdir(folder, { recursive: true, withFileTypes: true }).catch(failed);
    // A file is named after the time of its visit.
    const logs = found
      .filter((it) => it.isFile() && /\.log$/i.test(it.name))
      .sort((a, b) => (a.name < b.name ? 1 : -1));
    for (const { parentPath, name } of logs) {
      if (!this.#wanted) break;
      await this.#searchFile(join(parentPath, name), relative(folder, parentPath)).catch(failed);
    }
    this.finished = true;
    this.onChange();
  }

  #searchFile(path: string, server: string): Promise<void> {
    const holds = (text: string): boolean => text.search(this.pattern) >= 0;
    return readLines(path, (raw, lineIndex) => {
      const line = (holds(raw) || MARKUP.test(raw)) && parseLine(raw);
      if (line && holds(line.text)) {
        this.hits.push({ ...line, server, path, lineIndex });
        this.onChange();
      }
      return this.#wanted;
    });
  }
}
