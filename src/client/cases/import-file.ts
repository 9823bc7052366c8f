/** A case from any file that can be turned into one. */
import { basename, extname } from 'node:path';
import type { Library } from '../../assets/library.js';
import { importAo2 } from '../../case/import/ao2.js';
import { type ImportedScript, importScript } from '../../case/import/script.js';
import { t } from '../../common/i18n.js';
import { cannotOpen, looksLikeCase, readWritten } from './open-case.js';

export const isScriptFile = (path: string): boolean => /\.(txt|md)$/i.test(path);

export const isCaseOrScript = async (path: string): Promise<boolean> =>
  isScriptFile(path) || looksLikeCase(path);

/** Reads a plain script, matching its names to the library's characters, or AO2's `.ini`. Rejects with a message fit to show. */
export async function importFile(path: string, library: Library): Promise<ImportedScript> {
  const title = basename(path, extname(path));
  try {
    const text = await readWritten(path);
    if (extname(path).toLowerCase() === '.ini') {
      const value = importAo2(text, title);
      if (value.evidence.length === 0) throw new Error(t('it holds no evidence'));
      return { value, unmatched: [] };
    }
    const { value, unmatched } = importScript(text, (await library.list('characters')).folders);
    if (value.cast.length === 0) throw new Error(t('it has no line such as "Name: words"'));
    return { value: { ...value, title: value.title || title }, unmatched };
  } catch (error) {
    throw cannotOpen(path, error);
  }
}
