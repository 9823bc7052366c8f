import { sfxRef } from '../../content/asset-names.js';
import type { Ini, IniEntry } from '../../content/ini.js';
import { parseRgb } from '../../content/text-colors.js';
import { Design } from '../../content/theme/design.js';
import { IniChain } from '../../content/theme-chain.js';
import { parseInteger } from '../../protocol/frame.js';
import type { Inspection } from './inspection.js';
import type { PackFile } from './pack.js';
import { checkSpellings, THEME_SPELLINGS } from './spelling.js';

const THEME_FILES = /^(themes|misc)\/.+\/(courtroom_(design|fonts|sounds)|chat_config)\.ini$/i;
const SOUND_KEYS =
  /^(realization|witness_testimony|cross_examination|(not_)?guilty|evidence_present|(word|mod)_call)$/i;

function colorFault({ value }: IniEntry): string | undefined {
  return parseRgb(value) === undefined ? 'is not a colour: write r, g, b' : undefined;
}

function layoutFault(entry: IniEntry): string | undefined {
  const { key, value } = entry;
  // `text_color` is a widget.
  if (/(?<!^text)_color$/i.test(key)) return colorFault(entry);
  if (!value.includes(',')) return undefined;
  const needed = /_(size|spacing)$/i.test(key) ? 2 : 4;
  const parts = value.split(',').slice(0, needed);
  if (parts.length < needed) return 'needs four numbers, x, y, w, h; as it is, the widget is hidden';
  const bad = parts.find((part) => parseInteger(part) === null);
  return bad === undefined ? undefined : `has "${bad.trim()}", which is no whole number and reads as 0`;
}

function fontFault(entry: IniEntry): string | undefined {
  if (/_color$/i.test(entry.key)) return colorFault(entry);
  const isSize = /^(showname|message|\w+_(chatlog|log|list)|music_name|clock_\d)$/i.test(entry.key);
  return isSize && parseInteger(entry.value) === null ? 'is not a whole number of points' : undefined;
}

const FAULTS: Readonly<Record<string, (entry: IniEntry) => string | undefined>> = {
  'courtroom_design.ini': layoutFault,
  'courtroom_fonts.ini': fontFault,
  'chat_config.ini': (entry) => (/^c\d+$/i.test(entry.key) ? colorFault(entry) : undefined),
};

/** A widget that a theme does not mention is placed by the default theme, so only that one must place them all. */
function checkEssentials({ findings }: Inspection, file: PackFile, ini: Ini): void {
  for (const key of new Design(new IniChain([ini])).lacking) {
    if (ini.get('', key) === undefined && !/^themes\/default\/[^/]+$/i.test(file.path)) continue;
    const place = { file: file.shown, line: ini.entry('', key)?.line };
    findings.add('error', 'bad-value', place, `"${key}" has no place or no size, and the courtroom needs it`);
  }
}

/** Checks the INI files of themes, and the copies of them in misc packs. */
export async function checkThemes(inspection: Inspection): Promise<void> {
  for (const file of inspection.pack.matching(THEME_FILES)) {
    const [home, name = '', ...rest] = file.path.split('/');
    const kind = (rest.pop() ?? '').toLowerCase();
    const inTheme = home?.toLowerCase() === 'themes';
    const ini = await inspection.readIni(file);
    inspection.reportOddities(file, ini, (value) => value.kind !== 'comma' && !/^(#|\/\/)/.test(value.key));
    checkSpellings(inspection, file, ini, THEME_SPELLINGS);
    if (inTheme && kind === 'courtroom_design.ini') checkEssentials(inspection, file, ini);
    for (const entry of ini.entries('')) {
      if (entry.value === '' || !/^\w+$/.test(entry.key)) continue;
      const place = { file: file.shown, line: entry.line };
      const fault = FAULTS[kind]?.(entry);
      if (fault !== undefined)
        inspection.findings.add('warning', 'bad-value', place, `"${entry.key}" ${fault}`);
      if (kind !== 'courtroom_sounds.ini' || !SOUND_KEYS.test(entry.key)) continue;
      const ref = inTheme
        ? sfxRef({ name, subtheme: rest.join('/') }, entry.value)
        : sfxRef({ name: 'default', subtheme: '' }, entry.value, { misc: [name, ...rest].join('/') });
      await inspection.needSound(ref, entry.value, place);
    }
  }
}
