/** The files of AO2-Client's `/save_case` and `/load_case`: four settings, then evidence as in an inventory. */
import type { Evidence } from '../protocol/shared-packets.js';
import { formatIniRow, parseIni, withoutDoubledAt } from './ini.js';
import { formatInventory, parseInventory } from './inventory.js';

export interface CaseIni {
  readonly author: string;
  /** The address of the document for the case manager alone. */
  readonly cmdoc: string;
  /** The address of the players' document. */
  readonly doc: string;
  /** What to give `/status`, such as `casing`. */
  readonly status: string;
  readonly evidence: readonly Evidence[];
}

const SETTINGS = ['author', 'cmdoc', 'doc', 'status'] as const;

export function parseCaseIni(text: string): CaseIni {
  const ini = parseIni(text);
  const read = (key: (typeof SETTINGS)[number]): string => withoutDoubledAt(ini.get('', key) ?? '');
  const evidence = parseInventory(text);
  return { author: read('author'), cmdoc: read('cmdoc'), doc: read('doc'), status: read('status'), evidence };
}

export function writeCaseIni(file: CaseIni): string {
  const rows = SETTINGS.map((key) => formatIniRow(key, file[key]));
  return `[General]\n${rows.join('')}\n${formatInventory(file.evidence)}`;
}
