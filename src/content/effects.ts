import { miscImageRef } from './asset-names.js';
import type { AssetRef } from './asset-ref.js';
import { firstOf } from './base-path.js';
import { soundName } from './char-ini.js';
import { type Ini, type IniEntry, keyword } from './ini.js';
import { type Scaling, parseScaling } from './scaling.js';
import { BUILT_IN_THEME, type ThemeChoice, themeIniRefs } from './theme-chain.js';

const LAYERS = ['behind', 'character', 'over', 'chat'] as const;
export type EffectLayer = (typeof LAYERS)[number];

export const REALIZATION = 'realization';

export interface EffectSpec {
  readonly name: string;
  readonly line: number;
  /** '' for none. */
  readonly sound: string;
  readonly layer: EffectLayer;
  readonly loop: boolean;
  /** Hidden once it has played; otherwise its last frame stays. */
  readonly cull: boolean;
  /** The longest that one frame may last, in milliseconds. */
  readonly frameCap: number;
  readonly respectFlip: boolean;
  readonly respectOffset: boolean;
  readonly scaling: Scaling;
  readonly stretch: boolean;
  /** Stays selected after sending. */
  readonly sticky: boolean;
}

/** The properties of an effect that no file lists. */
export function unlistedEffect(name: string): EffectSpec {
  const isFlash = name.toLowerCase() === REALIZATION;
  return {
    name,
    line: 0,
    sound: '',
    layer: 'chat',
    loop: false,
    cull: isFlash,
    frameCap: Infinity,
    respectFlip: false,
    respectOffset: false,
    scaling: 'auto',
    stretch: isFlash,
    sticky: false,
  };
}

function readSection(ini: Ini, section: string, { value: name, line }: IniEntry): EffectSpec {
  const flag = (key: string): boolean => ini.boolean(section, key) ?? false;
  const frameCap = ini.integer(section, 'max_duration') ?? 0;
  return {
    name,
    line,
    sound: soundName(ini.get(section, 'sound')),
    layer: LAYERS.find((layer) => layer === keyword(ini.get(section, 'layer'))) ?? 'chat',
    loop: flag('loop'),
    cull: flag('cull'),
    frameCap: frameCap > 0 ? frameCap : Infinity,
    respectFlip: flag('respect_flip'),
    respectOffset: flag('respect_offset'),
    scaling: parseScaling(ini.get(section, 'scaling')),
    stretch: flag('stretch'),
    sticky: flag('sticky'),
  };
}

const LEGACY_PROPERTY = /_(scaling|stretch|ignore_offset|under_chatbox)$/i;

function readLegacy(ini: Ini, { key: name, value, line }: IniEntry): EffectSpec {
  const flag = (suffix: string): boolean | undefined => ini.boolean('', `${name}_${suffix}`);
  const isFlash = name.toLowerCase() === REALIZATION;
  return {
    ...unlistedEffect(name),
    line,
    sound: soundName(value),
    layer: isFlash && !flag('under_chatbox') ? 'chat' : 'character',
    cull: true,
    respectOffset: flag('ignore_offset') === false,
    scaling: parseScaling(ini.get('', `${name}_scaling`)),
    stretch: flag('stretch') ?? isFlash,
  };
}

/** The effects of one effects.ini, in menu order. The two versions are told apart by their shape. */
export function readEffects(ini: Ini): EffectSpec[] {
  const numbered = [...ini.sections.keys()].filter((name) => /^\d+$/.test(name));
  if (numbered.length === 0) {
    return ini
      .entries('')
      .flatMap((entry) => (LEGACY_PROPERTY.test(entry.key) ? [] : readLegacy(ini, entry)));
  }
  return numbered
    .sort((a, b) => Number(a) - Number(b))
    .flatMap((section) => {
      const name = ini.entry(section, 'name');
      return name?.value ? readSection(ini, section, name) : [];
    });
}

/** The files that list effects, for `mergeEffects`. The built-in theme's comes first, so all others override it. */
export function effectListRefs(theme: ThemeChoice, misc: string): AssetRef[] {
  const inPack = misc === '' ? [] : miscImageRef(theme, misc, 'effects.ini').spellings;
  return [
    firstOf('text', [`themes/${BUILT_IN_THEME.name}/effects/effects.ini`]),
    ...themeIniRefs(theme, 'effects/effects.ini').filter(
      ({ key }) => !key.includes(`/${BUILT_IN_THEME.name}/`),
    ),
    ...inPack.map((place) => firstOf('text', [place])),
  ];
}

/** Every effect that the files list, by lower-case name. The last file to name one decides its properties. */
export function mergeEffects(files: readonly Ini[]): Map<string, EffectSpec> {
  return new Map(files.flatMap(readEffects).map((effect) => [effect.name.toLowerCase(), effect]));
}

/** For a picker: in the order of the theme and then the pack, as in AO2-Client, with the built-in ones last. */
export function offeredEffects(files: readonly Ini[]): EffectSpec[] {
  const specs = mergeEffects(files);
  return [...mergeEffects([...files.slice(1), ...files.slice(0, 1)]).keys()].flatMap(
    (name) => specs.get(name) ?? [],
  );
}
