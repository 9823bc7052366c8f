import type { CaseRule } from '../../case/checks.js';

export type Rule =
  | CaseRule
  | 'missing-sprite'
  | 'missing-preanim'
  | 'missing-sound'
  | 'missing-image'
  | 'missing-ini'
  | 'emote-count'
  | 'emote-row'
  | 'case'
  | 'format'
  | 'read-differently'
  | 'bad-value'
  | 'bad-file'
  | 'oversized';

/** An error breaks something for every player; a warning only for some, or may be meant. */
export type Severity = 'error' | 'warning';

export interface Place {
  /** From the folder or zip that was checked. */
  readonly file: string;
  readonly line?: number;
}

export interface Finding extends Place {
  readonly severity: Severity;
  readonly rule: Rule;
  readonly message: string;
}

export class Findings {
  readonly #found = new Map<string, Finding>();

  add(severity: Severity, rule: Rule, { file, line }: Place, message: string): void {
    const finding = { file, line, severity, rule, message };
    this.#found.set(JSON.stringify(finding), finding);
  }

  /** By file, then by line. */
  sorted(): Finding[] {
    return [...this.#found.values()].sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || (a.line ?? 0) - (b.line ?? 0),
    );
  }
}

const SAMPLED = 3;

/** The first few of a list, for a message. */
export function sample(items: readonly (string | number)[]): string {
  const rest = items.length - SAMPLED;
  return items.slice(0, SAMPLED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
