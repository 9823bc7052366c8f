import type { Finding } from './findings.js';

export interface Report {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
  readonly findings: readonly Finding[];
}

export function reportOf(findings: readonly Finding[], files = 1): Report {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return { files, errors, warnings: findings.length - errors, findings };
}

/** One line a finding, in the form that editors can jump to. */
export function formatReport({ files, errors, warnings, findings }: Report): string {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const lines = findings.map(({ file, line, severity, message, rule }) =>
    // Names come from other people's files, and must not drive the terminal.
    `${file}${line === undefined ? '' : `:${line}`}: ${severity}: ${message} [${rule}]`.replace(
      /\p{Cc}/gu,
      '?',
    ),
  );
  const summary = `${counted(errors, 'error')} and ${counted(warnings, 'warning')} in ${counted(files, 'file')}`;
  return [...lines, summary].join('\n');
}
