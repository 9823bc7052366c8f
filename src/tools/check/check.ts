import { checkAreas } from './areas.js';
import { checkBackgrounds } from './backgrounds.js';
import { checkCapitals } from './capitals.js';
import { checkCharacters } from './character.js';
import { checkEffects } from './effects.js';
import { type Finding, Findings } from './findings.js';
import { Inspection } from './inspection.js';
import { type OnProgress, checkMedia } from './media.js';
import { Pack } from './pack.js';
import { checkThemes } from './themes.js';

export interface Report {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
  readonly findings: readonly Finding[];
}

/** Resolves to how many files it read. */
async function checkPack(pack: Pack, findings: Findings, onProgress?: OnProgress): Promise<number> {
  const inspection = new Inspection(pack, findings, await pack.reaches('sounds/general'));
  await checkCharacters(inspection);
  await checkBackgrounds(inspection);
  await checkThemes(inspection);
  await checkEffects(inspection);
  await checkAreas(inspection);
  checkCapitals(inspection);
  await checkMedia(inspection, onProgress);
  return inspection.opened.size;
}

/** Checks a folder or zip. What it names but does not hold may lie in `bases`. Rejects if there is nothing to check. */
export async function checkContent(
  path: string,
  bases: readonly string[] = [],
  onProgress?: OnProgress,
): Promise<Report> {
  const pack = await Pack.open(path, bases);
  try {
    const found = new Findings();
    let files = await checkPack(pack, found, onProgress);
    for await (const inner of pack.nested()) files += await checkPack(inner, found, onProgress);
    const findings = found.sorted();
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    return { files, errors, warnings: findings.length - errors, findings };
  } finally {
    await pack.close();
  }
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
