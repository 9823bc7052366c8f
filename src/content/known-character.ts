import { charIniRef } from './asset-names.js';
import type { Facts, TextInfo, Urgency } from './asset-ref.js';
import { type CharIni, parseCharIni } from './char-ini.js';

const parsed = new WeakMap<TextInfo, CharIni>();

/** A character's char.ini, parsed once for as long as it is unchanged. A missing file gives the defaults. */
export function knownCharacter(
  facts: Facts,
  folder: string,
  urgency: Urgency,
  ref = charIniRef(folder),
): CharIni | 'pending' {
  const file = facts.text(ref, urgency);
  if (file === 'pending') return file;
  if (file === 'missing') return parseCharIni('', folder);
  let character = parsed.get(file);
  if (character?.folder !== folder) {
    character = parseCharIni(file.text, folder);
    parsed.set(file, character);
  }
  return character;
}
