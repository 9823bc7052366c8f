import type { Report, Result } from './conform.js';

const CELLS: Readonly<Record<Result['outcome'], string>> = {
  yes: 'Yes',
  answered: 'Answered',
  setting: 'Setting',
  refused: 'Warned',
  'not offered': '–',
  'not tried': 'Not tried',
  failed: '**Failed**',
};

/** A server's words stay text, in a terminal and in Markdown. */
function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').replace(/[\\|<[*`]/g, '\\$&');
}

function row(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** Markdown, with a column for each server, and then each failure's cause. */
export function formatTable(reports: readonly Report[]): string {
  const checks = reports[0]?.results.map(({ check }) => check) ?? [];
  const failures = reports.flatMap(({ family, results }) =>
    results.flatMap(({ check, failure }) =>
      failure === undefined ? [] : `- ${family}, ${check}: ${plain(failure)}`,
    ),
  );
  return [
    row(['', ...reports.map(({ family }) => family)]),
    row(['---', ...reports.map(() => '---')]),
    row(['Its name for itself', ...reports.map(({ software }) => plain(software))]),
    ...checks.map((check, index) =>
      row([check, ...reports.map(({ results }) => CELLS[results[index]?.outcome ?? 'failed'])]),
    ),
    ...(failures.length > 0 ? ['', ...failures] : []),
  ].join('\n');
}
