import type { IcMessage } from '../../protocol/ic-message.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';

/** A line as it was spoken. Its slot and evidence go by name, since their numbers change. */
export interface Statement {
  readonly message: IcMessage;
  readonly slot: string;
  readonly exhibit: string | undefined;
}

/** A title and the statements under it, with the place that the cross-examination has reached. */
export class Testimony {
  phase: 'recording' | 'paused' | 'examining' = 'recording';
  /** The number of the statement on show. The title is 0. */
  at = 0;
  /** What a CM has asked the next line to do. */
  awaited: { readonly change: 'update' | 'add'; readonly by: string } | undefined;

  constructor(
    readonly lines: Statement[] = [],
    /** The key of whoever loaded it, until they play it. Till then it is theirs alone. */
    public sealedBy?: string,
  ) {}

  get count(): number {
    return Math.max(0, this.lines.length - 1);
  }

  /** A recording goes on from the end, and a cross-examination starts at the title. */
  begin(phase: 'recording' | 'examining'): void {
    this.phase = phase;
    this.at = phase === 'recording' ? this.count : 0;
    this.awaited = undefined;
    this.sealedBy = undefined;
  }

  pause(): void {
    this.phase = 'paused';
    this.awaited = undefined;
  }

  statement(number: number): Statement {
    return (
      (number > 0 ? this.lines[number] : undefined) ??
      refuse(
        number === 0
          ? 'No statement is on show. Say > in IC to reach one, or give its number.'
          : `There is no statement ${number}. /testimony lists them.`,
      )
    );
  }

  /** Whether a witness stands at this side: the stand, or wherever the first statement was made. */
  hears(side: string): boolean {
    return side === 'wit' || side === (this.lines[1] ?? this.lines[0])?.message.side;
  }

  requireRoom(): void {
    if (this.count >= LIMITS.statements) refuse(`A testimony holds ${LIMITS.statements} statements at most.`);
  }

  /** Puts a statement after the one on show, and moves on to it. */
  insert(statement: Statement): void {
    this.lines.splice(++this.at, 0, statement);
  }

  replace(number: number, statement: Statement): void {
    this.statement(number);
    this.lines[number] = statement;
  }

  remove(number: number): void {
    this.statement(number);
    if (this.count === 1) refuse('That is the only statement. /testimony_clear removes the whole testimony.');
    this.lines.splice(number, 1);
    if (this.at >= number) this.at--;
    this.awaited = undefined;
  }

  swap(first: number, second: number): void {
    [this.lines[first], this.lines[second]] = [this.statement(second), this.statement(first)];
  }
}

/** Where `>`, `<`, `=` or `>3` leads from `at`, or undefined for any other text. The last loops to the first. */
export function stepOf(text: string, { at, count }: Pick<Testimony, 'at' | 'count'>): number | undefined {
  const [, sign, number] = /^\s*([<>=])\s*(\d*)\s*$/.exec(text) ?? [];
  if (sign === undefined) return undefined;
  if (number) return Number(number);
  if (sign === '>') return at < count ? at + 1 : 1;
  return Math.max(1, sign === '<' ? at - 1 : at);
}
