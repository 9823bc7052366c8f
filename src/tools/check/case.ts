import { basename } from 'node:path';
import { FileFault } from '../../case/file.js';
import { caseLibrary } from '../../client/cases/case-art.js';
import { checkWithArt } from '../../client/cases/check-case.js';
import { importFile, isScriptFile } from '../../client/cases/import-file.js';
import { openCase, type OpenedCase } from '../../client/cases/open-case.js';
import { profileFolders } from '../../client/profile/profile.js';
import type { Dialect } from '../../protocol/dialects/dialect.js';
import { openStudio } from '../export/studio.js';
import { type Report, reportOf } from './report.js';

export interface CaseCheckOptions {
  readonly profile?: string;
  readonly base?: readonly string[];
  /** A server's asset URL, to look for art at. */
  readonly assets?: string;
  readonly server?: Dialect;
}

/** Checks a case or a plain script against the art that an export of it would have. */
export async function checkCaseFile(path: string, options: CaseCheckOptions): Promise<Report> {
  let opened: OpenedCase | undefined;
  try {
    if (!isScriptFile(path)) opened = await openCase(path);
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof FileFault)) throw error;
    return reportOf([
      { file: basename(path), line: cause.line, severity: 'error', rule: 'bad-file', message: cause.reason },
    ]);
  }
  const studio = await openStudio(profileFolders(options.profile), options.base ?? [], console.error);
  try {
    const origin =
      options.assets === undefined ? undefined : ({ url: options.assets, reach: 'any' } as const);
    const library = caseLibrary(studio.engine, { art: opened?.art, origin });
    const { value } = opened ?? (await importFile(path, library));
    const file = basename(opened?.location ?? path);
    const problems = await checkWithArt(library, value, options.server);
    return reportOf(
      problems.map(({ fileLine, severity, rule, message }) => ({
        file,
        line: fileLine || undefined,
        severity,
        rule,
        message,
      })),
    );
  } finally {
    await studio.close();
  }
}
