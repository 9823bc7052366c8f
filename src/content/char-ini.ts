import { withoutImageExtension } from './base-path.js';
import { type Ini, type IniEntry, keyword, parseIni, toInteger } from './ini.js';
import { type Scaling, parseScaling } from './scaling.js';

/** The unit of sound delays and `[stay_time]`, in milliseconds. */
export const TICK_MS = 40;

export interface Emote {
  /** Its key in `[Emotions]`, from 1, which also names its button art. */
  readonly number: number;
  readonly line: number;
  readonly label: string;
  /** '' for none. */
  readonly preanim: string;
  /** The sprite's name, without prefix or extension. */
  readonly sprite: string;
  /** As written: 0 plain, 1 preanim, 5 zoom, 6 both, and the legacy 2 to 4. */
  readonly mod: number;
  readonly desk: number;
  /** '' for none. */
  readonly sfx: string;
  /** In ticks. */
  readonly sfxDelay: number;
  readonly sfxLoops: boolean;
  /** The character's, or those of the `[Options<k>]` that `[OptionsN]` picks for this emote. */
  readonly showname: string;
  readonly blips: string;
}

/** What happens on which frames of one animation. Frames count from 0. */
export interface FrameEffects {
  readonly sounds: readonly { readonly frame: number; readonly name: string }[];
  readonly shakes: readonly number[];
  readonly flashes: readonly number[];
}

export interface CharIni {
  readonly folder: string;
  /** '' when the character asks to have none. */
  readonly showname: string;
  readonly side: string;
  readonly blips: string;
  /** The misc folder of its chatbox and shouts, or ''. */
  readonly chat: string;
  /** The misc folder of its effects, or ''. */
  readonly effects: string;
  readonly chatFont: string | undefined;
  /** In points. */
  readonly chatSize: number | undefined;
  readonly realization: string | undefined;
  readonly category: string;
  readonly emotes: readonly Emote[];
  readonly ini: Ini;
}

/** A sound's name, or '' for the spellings of silence. */
export function soundName(written: string | undefined): string {
  return written === undefined || ['0', '1', '-'].includes(written) ? '' : written;
}

type Voice = Pick<Emote, 'showname' | 'blips'>;

function readVoice(ini: Ini, section: string, fallback: Voice): Voice {
  const nameless = keyword(ini.get(section, 'needs_showname')) === 'false';
  return {
    showname: nameless ? '' : (ini.get(section, 'showname') ?? fallback.showname),
    blips: ini.get(section, 'blips') ?? ini.get(section, 'gender') ?? fallback.blips,
  };
}

function readEmote(ini: Ini, { key, value, line }: IniEntry, voice: Voice): Emote {
  const parts = value.split('#').map((part) => part.trim());
  const [label = '', preanim = '', sprite = '', mod = '', desk = ''] = parts;
  const complete = parts.length >= 4;
  const zooms = toInteger(mod) === 5 || toInteger(mod) === 6;
  const options = ini.integer('OptionsN', key) ?? 0;
  return {
    number: toInteger(key),
    line,
    label,
    preanim: complete && preanim !== '-' ? preanim : '',
    sprite: complete ? sprite : 'normal',
    mod: toInteger(mod),
    desk: /^[0-5]$/.test(desk) ? Number(desk) : zooms ? 0 : 1,
    sfx: soundName(ini.get('SoundN', key)),
    sfxDelay: Math.max(0, ini.integer('SoundT', key) ?? 1),
    sfxLoops: ini.boolean('SoundL', key) ?? false,
    ...(options > 0 ? readVoice(ini, `Options${String(options)}`, voice) : voice),
  };
}

/** Rows past `number` are hidden on purpose. With no usable `number`, every row counts. */
function readEmotes(ini: Ini, voice: Voice): Emote[] {
  const count = ini.integer('Emotions', 'number') ?? 0;
  return ini
    .entries('Emotions')
    .filter(({ key, value }) => value !== '' && toInteger(key) > 0 && (count <= 0 || toInteger(key) <= count))
    .map((entry) => readEmote(ini, entry, voice))
    .sort((a, b) => a.number - b.number);
}

/** Empty text gives the defaults of a character that has no char.ini. */
export function parseCharIni(text: string, folder: string): CharIni {
  const ini = parseIni(text);
  const voice = readVoice(ini, 'Options', { showname: folder, blips: 'male' });
  const chatSize = ini.integer('Options', 'chat_size') ?? 0;
  return {
    folder,
    ...voice,
    side: ini.get('Options', 'side') ?? 'wit',
    chat: ini.get('Options', 'chat') ?? '',
    effects: ini.get('Options', 'effects') ?? '',
    chatFont: ini.get('Options', 'chat_font'),
    chatSize: chatSize > 0 ? chatSize : undefined,
    realization: ini.get('Options', 'realization'),
    category: ini.get('Options', 'category') ?? '',
    emotes: readEmotes(ini, voice),
    ini,
  };
}

/** How one of the character's sprites or preanims is fitted to the viewport. */
export function spriteFit({ ini }: CharIni, name: string): { scaling: Scaling; stretch: boolean } {
  return {
    scaling: parseScaling(ini.get('scaling', name) ?? ini.get('Options', 'scaling')),
    stretch: ini.boolean('stretch', name) ?? ini.boolean('Options', 'stretch') ?? false,
  };
}

/** Milliseconds into a blocking preanim at which the text starts, if the character says. */
export function textDelay({ ini }: CharIni, preanim: string): number | undefined {
  const ticks = ini.integer('stay_time', preanim);
  return ticks === undefined || ticks < 0 ? undefined : ticks * TICK_MS;
}

/** `animation` includes its `(a)` or `(b)` prefix. */
export function frameEffects({ ini }: CharIni, animation: string): FrameEffects {
  const rows = (suffix: string): { frame: number; name: string }[] =>
    ini
      .entries(`${animation}_${suffix}`)
      .filter(({ key, value }) => /^\d+$/.test(key) && value !== '')
      .map(({ key, value }) => ({ frame: Number(key), name: value }));
  return {
    sounds: rows('FrameSFX'),
    shakes: rows('FrameScreenshake').map(({ frame }) => frame),
    flashes: rows('FrameRealization').map(({ frame }) => frame),
  };
}

/**
 * What `[Shouts]` says of `holdit`, `objection`, `takethat`, `custom` or a file in `custom_objections/`:
 * its name in menus and its words in the log.
 */
export function shoutWords({ ini }: CharIni, shout: string): { name?: string; message?: string } {
  const stem = withoutImageExtension(shout);
  return { name: ini.get('Shouts', `${stem}_name`), message: ini.get('Shouts', `${stem}_message`) };
}

/** The named shouts that `[Shouts]` mentions. Without folder listings, this is the only list there is. */
export function namedShouts({ ini }: CharIni): string[] {
  const stems = ini.entries('Shouts').flatMap(({ key }) => /^(.+)_(?:name|message)$/i.exec(key)?.[1] ?? []);
  return [...new Set(stems)].filter((stem) => !/^(holdit|objection|takethat|custom)$/i.test(stem));
}
