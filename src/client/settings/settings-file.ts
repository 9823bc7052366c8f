import { stat, readFile } from 'node:fs/promises';
import { sizeLimit } from '../../assets/asset-types.js';
import { tooLarge } from '../../net/http-body.js';
import { replaceFile } from '../../storage/replace-file.js';
import { parseEntries, formatEntries } from '../profile/stored-map.js';

export function writeSettingsFile(path: string, entries: ReadonlyMap<string, unknown>): Promise<void> {
  return replaceFile(path, formatEntries(entries));
}

export async function readSettingsFile(path: string): Promise<ReadonlyMap<string, unknown>> {
  if ((await stat(path)).size > sizeLimit('text')) throw tooLarge(sizeLimit('text'));
  return parseEntries(await readFile(path));
}
