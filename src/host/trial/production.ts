import type { Case, Id } from '../../case/case.js';
import { type CaseRule, checkCase } from '../../case/checks.js';
import { FileFault, readCase } from '../../case/file.js';
import { folderOf } from '../../case/names.js';
import { type CharIni, parseCharIni } from '../../content/char-ini.js';
import type { BaseFolder } from '../base/base-folder.js';
import { type Catalog, charIdIn, readCharIni } from '../base/catalog.js';
import type { TellingPicture } from '../base/concealment.js';
import { readOwnersFile } from '../config/toml.js';
import { type Log, SetupError } from '../problems.js';
import { tellingPictures, withSeals } from './pictures.js';

/** A case, ready to be staged. */
export interface Production {
  readonly value: Case;
  /** By folder. */
  readonly inis: ReadonlyMap<string, CharIni>;
  /** Absent if the host does not serve its art. */
  readonly pictures?: readonly TellingPicture[];
  /** The role that is left to a player. The counsel if absent. */
  readonly role?: string | undefined;
  /** The line that it starts from. The first if absent. */
  readonly from?: Id | undefined;
}

/** These stop the host from starting. Other problems are logged. */
const FATAL: readonly CaseRule[] = [
  'unknown-role',
  'unknown-evidence',
  'unknown-emote',
  'unknown-place',
  'bad-place',
  'unreachable',
  'no-answer',
];

async function readTrialFile(file: string): Promise<Case> {
  try {
    return readCase(await readOwnersFile(file));
  } catch (error) {
    throw error instanceof FileFault ? new SetupError(`${file}:${error.line}: ${error.reason}`) : error;
  }
}

/** Reads the trial file that an area names. Rejects with a SetupError for whatever the owner must mend. */
export async function readProduction(
  file: string,
  base: BaseFolder,
  catalog: Catalog,
  log: Log,
): Promise<Production> {
  const value = await readTrialFile(file);
  if (value.scenes.length === 0) throw new SetupError(`${file}: scenes: needs at least one scene`);
  const inis = new Map<string, CharIni>();
  for (const folder of value.cast.map(folderOf)) {
    const character = catalog.characters[charIdIn(catalog, folder)];
    const ini = await readCharIni(base, folder);
    if (!character || ini === undefined)
      throw new SetupError(`${file}: cast: the server has no character "${folder}" with a char.ini`);
    inis.set(folder, parseCharIni(ini, character.name));
  }
  const faults: string[] = [];
  for (const { rule, fileLine, message } of checkCase(value, { inis })) {
    const text = `${file}:${fileLine}: ${message}`;
    if (FATAL.includes(rule)) faults.push(text);
    else log(text);
  }
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
  const pictures = await tellingPictures(value, file, base);
  return { value: withSeals(value, pictures), inis, pictures };
}
