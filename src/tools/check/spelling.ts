// AO2-Client on Linux finds an INI section or key only in the letter case that it asks for.
import type { Ini } from '../../content/ini.js';
import type { Inspection } from './inspection.js';
import type { PackFile } from './pack.js';

export interface Spellings {
  /** Each is a whole name, which a number may follow, or else an ending that starts with `_`. */
  readonly sections: readonly string[];
  /** Matches `section/key` for the keys that are asked for in lower case. */
  readonly keys: RegExp;
}

export const CHARACTER_SPELLINGS: Spellings = {
  sections: [
    ...'Options OptionsN Emotions SoundN SoundT SoundL Shouts stay_time scaling stretch'.split(' '),
    ...'_FrameSFX _FrameScreenshake _FrameRealization'.split(' '),
  ],
  keys: /^(options\d*\/((needs_)?showname|side|blips|gender|chat(_font|_size)?|effects|realization|category|scaling|stretch)|emotions\/number|shouts\/(holdit|objection|takethat|custom)_\w+)$/i,
};

export const BACKGROUND_SPELLINGS: Spellings = {
  sections: ['overlays'],
  keys: /^(\/(positions|judges|misc|scaling|stretch)|.+\/origin)$/i,
};

export const THEME_SPELLINGS: Spellings = { sections: [], keys: /^\/\w+$/ };

export const EFFECT_SPELLINGS: Spellings = { sections: ['version'], keys: /^(\d+|version)\/\w+$/i };

function askedAs(section: string, { sections }: Spellings): string {
  return sections.reduce(
    (name, known) =>
      name.replace(new RegExp(known.startsWith('_') ? `${known}$` : `^${known}(?=\\d*$)`, 'i'), known),
    section,
  );
}

export function checkSpellings(
  { findings }: Inspection,
  file: PackFile,
  ini: Ini,
  spellings: Spellings,
): void {
  const compare = (written: string, asked: string, line: number): void => {
    if (written === asked) return;
    const message = `AO2-Client on Linux does not find ${written}; write ${asked}`;
    findings.add('warning', 'read-differently', { file: file.shown, line }, message);
  };
  for (const { name, line, entries } of ini.sections.values()) {
    compare(`[${name}]`, `[${askedAs(name, spellings)}]`, line);
    for (const entry of entries.values()) {
      if (entry.value !== '' && spellings.keys.test(`${name}/${entry.key}`))
        compare(`"${entry.key}"`, `"${entry.key.toLowerCase()}"`, entry.line);
    }
  }
}
