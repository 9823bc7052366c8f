// A ref for every kind of asset. Names may come from other players: all are kept inside the base.
import type { ShoutKind } from '../protocol/ic-message.js';
import type { AssetRef, ClipInfo } from './asset-ref.js';
import { firstOf, local, rare, withoutImageExtension } from './base-path.js';
import { BUILT_IN_THEME, type Overrides, type ThemeChoice, themeChain } from './theme-chain.js';

export function spriteRef(character: string, emote: string, pose: 'idle' | 'talking'): AssetRef {
  const folder = `characters/${character}`;
  const prefix = pose === 'idle' ? '(a)' : '(b)';
  return firstOf('sprite', [
    { path: `${folder}/${prefix}${emote}`, shape: 'prefixed', family: 'emotes' },
    { path: `${folder}/${prefix}/${emote}`, shape: 'nested', family: 'emotes' },
    { path: `${folder}/${emote}`, shape: 'bare', family: 'emotes' },
  ]);
}

/**
 * The `(c)` animation after talking. Few emotes have one, so a server is asked only for the one that matches the
 * talking sprite's spelling and format.
 */
export function outroRef(character: string, emote: string, talking: ClipInfo): AssetRef {
  const mounted = ['(c)', '(c)/'].map((prefix) => local(`characters/${character}/${prefix}${emote}`));
  const path = talking.path.replace(/\/\(b\)/i, '/(c)');
  const served = path === talking.path ? [] : [rare(path + (talking.extension ?? ''), 'outros')];
  return firstOf('sprite', [...mounted, ...served]);
}

export function preanimRef(character: string, preanim: string): AssetRef {
  return firstOf('sprite', [`characters/${character}/${preanim}`]);
}

/** Stands in for a sprite that is known to be missing. */
export function placeholderRef(theme: ThemeChoice, character: string): AssetRef {
  return firstOf(
    'sprite',
    themeChain(theme, 'placeholder', { character }).map((place) => rare(place)),
  );
}

export function charIconRef(character: string): AssetRef {
  return firstOf('icon', [`characters/${character}/char_icon`]);
}

/** `number` is the emote's, from 1. */
export function emoteButtonRef(character: string, number: number, state: 'on' | 'off'): AssetRef {
  const path = `characters/${character}/emotions/button${String(number)}_${state}`;
  return firstOf('button', [{ path, family: `buttons ${state}` }]);
}

/** A scene or a desk, by its image name. */
export function backgroundRef(background: string, image: string): AssetRef {
  return firstOf('background', [`background/${background}/${image}`]);
}

/** A scene under its newer name, in a background that is not known to lack the older one. */
export function newerSceneRef(background: string, image: string): AssetRef {
  const ref = firstOf('background', [rare(`background/${background}/${image}`, 'newer names')]);
  return { ...ref, key: `newer ${ref.key}` };
}

export function evidenceRef(image: string): AssetRef {
  return firstOf('evidence', [`evidence/${image}`]);
}

/** Any picture of the theme: a banner, speedlines, the chatbox, a button. */
export function themeImageRef(theme: ThemeChoice, name: string, overrides?: Overrides): AssetRef {
  return firstOf('misc', themeChain(theme, name, overrides));
}

/** A picture from a misc pack alone, with no fall back to the theme's own. */
export function miscImageRef(theme: ThemeChoice, misc: string, ...names: string[]): AssetRef {
  const places = names.flatMap((name) => themeChain(theme, name, { misc }));
  return firstOf(
    'misc',
    places.filter((place) => typeof place === 'string' && place.includes(`misc/${misc}/`)),
  );
}

/** A pack's chatbox. Many characters name a pack that their server does not hold. */
export function packChatboxRef(theme: ThemeChoice, misc: string): AssetRef {
  return firstOf(
    'misc',
    miscImageRef(theme, misc, 'chat', 'chatbox').spellings.map((place) => rare(place)),
  );
}

/** With no misc pack this asks mounts only. */
export function stickerRef(theme: ThemeChoice, character: string, misc: string): AssetRef {
  return firstOf(
    'misc',
    themeChain(theme, `sticker/${character}`, { misc }).map((place) => rare(place)),
  );
}

/** `file` names one of the character's `custom_objections`; '' is the plain shout. */
export function shoutRefs(
  theme: ThemeChoice,
  shout: ShoutKind,
  file: string,
  overrides: Overrides,
): { bubble: AssetRef; voice: AssetRef } {
  const named = shout === 'custom' && file !== '';
  const sound = named ? `custom_objections/${withoutImageExtension(file)}` : shout;
  const image = named || shout === 'custom' ? sound : `${shout}_bubble`;
  const places = themeChain(theme, image, overrides);
  // The theme has the three standard bubbles, and few characters bring their own.
  const bubble = firstOf('misc', shout === 'custom' ? places : places.map((place) => rare(place, 'bubbles')));
  return { bubble, voice: sfxRef(theme, sound, overrides) };
}

/** The theme's picture wins over the pack's. */
export function effectRef(theme: ThemeChoice, name: string, misc: string): AssetRef {
  const inPack = misc === '' ? [] : miscImageRef(theme, misc, name).spellings;
  const inTheme = themeChain(theme, `effects/${name}`);
  // The built-in theme is no choice of the player's, so it yields to a pack's own art.
  const isBuiltIn = (place: (typeof inTheme)[number]): boolean =>
    typeof place === 'string' && place.startsWith(`themes/${BUILT_IN_THEME.name}/`);
  return firstOf('misc', [...inTheme.filter((place) => !isBuiltIn(place)), ...inPack, ...inTheme]);
}

/** Opens the key of a `servedEffectRef`, which would otherwise equal that of the same file in a mount. */
export const SERVED_EFFECT = 'served effect ';

/** The one kind of theme file that a server is asked for: players name the stock effects in their messages. */
export function servedEffectRef(kind: 'misc' | 'text', file: string): AssetRef {
  const { key, spellings } = firstOf(kind, [`themes/default/effects/${file}`]);
  return { key: SERVED_EFFECT + key, kind, spellings: spellings.map(({ path, exact }) => ({ path, exact })) };
}

export function effectIconRef(theme: ThemeChoice, name: string, misc: string): AssetRef {
  return effectRef(theme, `icons/${name}`, misc);
}

/** Emote sounds take no overrides. The rare `sounds/` subfolders cost a request only once all else has failed. */
export function sfxRef(theme: ThemeChoice, name: string, overrides: Overrides = {}): AssetRef {
  const subfolders = [
    overrides.character && `characters/${overrides.character}/sounds/${name}`,
    overrides.misc && `misc/${overrides.misc}/sounds/${name}`,
  ].flatMap((place) => (place ? [rare(place)] : []));
  const inTheme = [
    ...themeChain(theme, `sounds/${name}`, overrides).map(local),
    ...themeChain(theme, name, overrides),
  ];
  // The built-in theme's `sounds/` must not hide a voice that the character has on the server.
  const builtIn = `themes/${BUILT_IN_THEME.name}/sounds/${name}`;
  const others = inTheme.filter((place) => typeof place === 'string' || place.path !== builtIn);
  return firstOf('sound', [...others, builtIn, `sounds/general/${name}`, ...subfolders]);
}

/** Ends in the built-in blip, so that a missing set is not silence. */
export function blipRef(name: string): AssetRef {
  return firstOf('blip', [
    local(`sounds/general/${name}`),
    `sounds/blips/${name}`,
    rare(`sounds/general/sfx-blip${name}`),
    rare(`sounds/general/${name}`),
    `themes/${BUILT_IN_THEME.name}/sounds/blip`,
  ]);
}

export function isTrackUrl(track: string): boolean {
  return /^https?:\/\//i.test(track);
}

export function musicRef(track: string): AssetRef {
  if (isTrackUrl(track)) return { key: `music:${track}`, kind: 'music', spellings: [], url: track };
  return firstOf('music', [`sounds/music/${track}`]);
}

/** The sidecar with a track's loop points. A URL has none. */
export function loopPointsRef(track: string): AssetRef | undefined {
  return isTrackUrl(track) ? undefined : textRef(`sounds/music/${track}.txt`);
}

/** The first of these text files under the base, such as `extensions.json` or `iniswap.txt`. */
export function textRef(...paths: string[]): AssetRef {
  return firstOf('text', paths);
}

export function charIniRef(character: string): AssetRef {
  return textRef(`characters/${character}/char.ini`);
}

export function designIniRef(background: string): AssetRef {
  return textRef(`background/${background}/design.ini`);
}

/** The character's list, then the base's. Both apply. */
export function soundListRefs(character: string): AssetRef[] {
  const folder = `characters/${character}`;
  return [textRef(`${folder}/soundlist.ini`, `${folder}/sounds.ini`), textRef('soundlist.ini')];
}

/** The character's list, then the base's two. All apply. */
export function iniswapListRefs(character: string): AssetRef[] {
  return [textRef(`characters/${character}/iniswaps.ini`), textRef('iniswaps.ini'), textRef('iniswap.txt')];
}
