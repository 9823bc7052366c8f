import {
  blipRef,
  charIniRef,
  effectRef,
  outroRef,
  packChatboxRef,
  placeholderRef,
  preanimRef,
  servedEffectRef,
  sfxRef,
  shoutRefs,
  spriteRef,
  stickerRef,
  textRef,
  themeImageRef,
} from '../../content/asset-names.js';
import type { AssetRef, ClipInfo, Facts, Known, Urgency } from '../../content/asset-ref.js';
import { type FoundPicture, type Scenery, findPicture, findScenery } from '../../content/background.js';
import { type CharIni, parseCharIni } from '../../content/char-ini.js';
import { type EffectSpec, effectListRefs, mergeEffects, unlistedEffect } from '../../content/effects.js';
import { knownCharacter } from '../../content/known-character.js';
import { type Palette, readPalette } from '../../content/text-colors.js';
import { IniChain, type Overrides, type ThemeChoice, themeIniRefs } from '../../content/theme-chain.js';
import type { Shout } from '../../protocol/ic-message.js';

const MEMO_LIMIT = 4096;
const SERVED_EFFECTS = [servedEffectRef('text', 'effects.ini')];

/** Remembers by key, and starts again when full, since players choose the keys. */
class Memo<Value> {
  readonly #values = new Map<string, Value>();

  get(key: string, make: () => Value, isFresh: (value: Value) => boolean = () => true): Value {
    const known = this.#values.get(key);
    if (known !== undefined && isFresh(known)) return known;
    if (this.#values.size >= MEMO_LIMIT) this.#values.clear();
    const value = make();
    this.#values.set(key, value);
    return value;
  }
}

/** A place on a background. */
export interface Place {
  readonly background: string;
  readonly side: string;
}

/** Finds what the stage uses, under one theme and at one urgency. It is asked every frame, so it keeps its refs. */
export class Props {
  readonly #refs = new Memo<AssetRef>();
  readonly #chains = new Memo<readonly AssetRef[]>();
  readonly #sceneries = new Memo<{ revision: number; found: Known<Scenery> }>();
  readonly #palettes = new Memo<{ chain: IniChain; palette: Palette }>();
  readonly #effects = new Memo<{ chain: IniChain; specs: Map<string, EffectSpec> }>();

  constructor(
    readonly facts: Facts,
    readonly theme: ThemeChoice,
    readonly urgency: Urgency,
  ) {}

  picture(ref: AssetRef): Known<FoundPicture> {
    return findPicture(this.facts, ref, this.urgency);
  }

  /** The defaults stand in while the char.ini is on its way. */
  character(folder: string): CharIni {
    const known =
      folder === '' ? 'pending' : knownCharacter(this.facts, folder, this.urgency, this.#charIni(folder));
    return known === 'pending' ? parseCharIni('', folder) : known;
  }

  knowsCharacter(folder: string): boolean {
    return folder === '' || this.facts.text(this.#charIni(folder), this.urgency) !== 'pending';
  }

  sprite(character: string, emote: string, pose: 'idle' | 'talking'): Known<FoundPicture> {
    return this.picture(this.spriteRef(character, emote, pose));
  }

  spriteRef(character: string, emote: string, pose: 'idle' | 'talking'): AssetRef {
    return this.#refs.get(`${pose}\0${character}\0${emote}`, () => spriteRef(character, emote, pose));
  }

  /** The idle sprite, or if that is missing the next best thing. */
  standing(character: string, emote: string): Known<FoundPicture> {
    const idle = this.sprite(character, emote, 'idle');
    const sprite = idle === 'missing' ? this.sprite(character, emote, 'talking') : idle;
    if (sprite !== 'missing') return sprite;
    return this.picture(
      this.#refs.get(`placeholder\0${character}`, () => placeholderRef(this.theme, character)),
    );
  }

  outro(character: string, emote: string, talking: ClipInfo): AssetRef {
    const key = `outro\0${character}\0${emote}\0${talking.path}${talking.extension ?? ''}`;
    return this.#refs.get(key, () => outroRef(character, emote, talking));
  }

  preanim(character: string, name: string): Known<FoundPicture> {
    if (name === '') return 'missing';
    return this.picture(this.#refs.get(`preanim\0${character}\0${name}`, () => preanimRef(character, name)));
  }

  scenery({ background, side }: Place): Known<Scenery> {
    if (background === '') return 'missing';
    const { facts, urgency } = this;
    const { revision } = facts;
    const find = (): Known<Scenery> => findScenery(facts, background, side, urgency);
    if (revision === undefined || urgency !== 'live') return find();
    const isFresh = (old: { revision: number }): boolean => old.revision === revision;
    return this.#sceneries.get(`${background}\0${side}`, () => ({ revision, found: find() }), isFresh).found;
  }

  themeImage(name: string, { character = '', misc = '' }: Overrides = {}): Known<FoundPicture> {
    const make = (): AssetRef => themeImageRef(this.theme, name, { character, misc });
    return this.picture(this.#refs.get(`image\0${name}\0${character}\0${misc}`, make));
  }

  sticker(character: string, misc: string): Known<FoundPicture> {
    const make = (): AssetRef => stickerRef(this.theme, character, misc);
    return this.picture(this.#refs.get(`sticker\0${character}\0${misc}`, make));
  }

  packChatbox(misc: string): Known<FoundPicture> {
    if (misc === '') return 'missing';
    return this.picture(this.#refs.get(`box\0${misc}`, () => packChatboxRef(this.theme, misc)));
  }

  /** The character's own shout, else their pack's, else the theme's. */
  shout({ kind, file }: Shout, character: string): { bubble: Known<FoundPicture>; voice: AssetRef } {
    const overrides = { character, misc: this.character(character).chat };
    const key = `${kind}\0${file}\0${character}\0${overrides.misc}`;
    const ref = (part: 'bubble' | 'voice'): AssetRef =>
      this.#refs.get(`${part}\0${key}`, () => shoutRefs(this.theme, kind, file, overrides)[part]);
    return { bubble: this.picture(ref('bubble')), voice: ref('voice') };
  }

  effectPicture(name: string, misc: string): Known<FoundPicture> {
    const own = this.picture(
      this.#refs.get(`effect\0${name}\0${misc}`, () => effectRef(this.theme, name, misc)),
    );
    if (own !== 'missing') return own;
    return this.picture(this.#refs.get(`served\0${name}`, () => servedEffectRef('misc', name)));
  }

  effectSpec(name: string, misc: string): EffectSpec {
    const refs = this.#chains.get(`effects\0${misc}`, () => effectListRefs(this.theme, misc));
    const own = this.#effectsIn(`pack\0${misc}`, refs).get(name.toLowerCase());
    // While the theme's own list is loading, the server is not asked for what that may hold.
    if (own || IniChain.read(this.facts, refs, this.urgency).pending) return own ?? unlistedEffect(name);
    return this.#effectsIn('served', SERVED_EFFECTS).get(name.toLowerCase()) ?? unlistedEffect(name);
  }

  themeIni(file: string, misc = ''): IniChain {
    const refs = this.#chains.get(`${file}\0${misc}`, () => themeIniRefs(this.theme, file, misc));
    return IniChain.read(this.facts, refs, this.urgency);
  }

  /** A pack's chat_config.ini, or its older config.ini, overrides the theme's colours. */
  palette(misc: string): Palette {
    const refs = this.#chains.get(`colors\0${misc}`, () =>
      themeIniRefs(this.theme, 'chat_config.ini', misc).map((ref) =>
        ref.spellings[0]?.path === `misc/${misc}/chat_config.ini`
          ? textRef(`misc/${misc}/chat_config.ini`, `misc/${misc}/config.ini`)
          : ref,
      ),
    );
    const chain = IniChain.read(this.facts, refs, this.urgency);
    const make = (): { chain: IniChain; palette: Palette } => ({ chain, palette: readPalette(chain) });
    return this.#palettes.get(misc, make, (old) => old.chain.sameAs(chain)).palette;
  }

  sfx(name: string, { character = '', misc = '' }: Overrides = {}): AssetRef {
    return this.#refs.get(`sfx\0${name}\0${character}\0${misc}`, () =>
      sfxRef(this.theme, name, { character, misc }),
    );
  }

  /** The sound that courtroom_sounds.ini gives for a key. */
  themeSound(key: string, misc = ''): AssetRef | undefined {
    const name = this.themeIni('courtroom_sounds.ini', misc).get(key);
    return name === undefined ? undefined : this.sfx(name, { misc });
  }

  blip(name: string): AssetRef {
    return this.#refs.get(`blip\0${name}`, () => blipRef(name));
  }

  #effectsIn(key: string, refs: readonly AssetRef[]): Map<string, EffectSpec> {
    const chain = IniChain.read(this.facts, refs, this.urgency);
    const make = (): { chain: IniChain; specs: Map<string, EffectSpec> } => ({
      chain,
      specs: mergeEffects(chain.files),
    });
    return this.#effects.get(key, make, (old) => old.chain.sameAs(chain)).specs;
  }

  #charIni(folder: string): AssetRef {
    return this.#refs.get(`ini\0${folder}`, () => charIniRef(folder));
  }
}
