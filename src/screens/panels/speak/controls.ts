import type { Speech } from '../../../client/visit/speaking/speech.js';
import { NO_RECT, type Rect } from '../../../common/rect.js';
import { withoutImageExtension } from '../../../content/base-path.js';
import { namedShouts, parseCharIni, type CharIni } from '../../../content/char-ini.js';
import { REALIZATION, type EffectSpec } from '../../../content/effects.js';
import type { Palette } from '../../../content/text-colors.js';
import { type Draft, spacedFor } from '../../../court/compose/draft.js';
import { wrapSelection } from '../../../court/compose/insert-markup.js';
import type { Feature } from '../../../protocol/features.js';
import type { ShoutKind } from '../../../protocol/ic-message.js';
import type { CourtView, ServerParts } from '../../shared/courtroom/parts.js';
import type { Listings } from './listings.js';
import type { DraftText } from './message-line.js';

export type ControlsContext = CourtView & ServerParts<'art' | 'sound' | 'commands' | 'redraw' | 'settings'>;

/** The line that the controls work on. */
export type Voice = Pick<Speech, 'draft' | 'folder' | 'ini' | 'side' | 'edit' | 'chooseEmote'>;

export const TOGGLES = [
  'pre',
  'flip',
  'additive',
  'immediate',
  'screenshake',
  'realization',
  'slide',
  'narrator',
] as const;
export type Toggle = (typeof TOGGLES)[number];

export const PICKERS = [
  'side',
  'color',
  'sound',
  'effect',
  'pair',
  'showname',
  'emote',
  'shout',
  'markup',
] as const;
export type Picker = (typeof PICKERS)[number];

/** `more` holds the controls that a small panel has no room for. */
export type Popup = Picker | 'more';

/** The flag that a server must offer for a control to have any effect. */
const NEEDS: Readonly<Partial<Record<Toggle | Popup, Feature>>> = {
  flip: 'flipping',
  additive: 'additive',
  immediate: 'cccc_ic_support',
  screenshake: 'looping_sfx',
  slide: 'custom_blips',
  effect: 'effects',
  pair: 'cccc_ic_support',
  showname: 'cccc_ic_support',
  shout: 'customobjections',
};

const NO_CHARACTER = parseCharIni('', '');

/** What the speaking controls show and do, for a player's next message or for a line of a case. */
export abstract class Controls {
  abstract readonly context: ControlsContext;
  abstract readonly speech: Voice;
  abstract readonly line: DraftText;
  abstract readonly listings: Listings;
  /** Who stands with the speaker. */
  abstract readonly partnerName: string | undefined;
  /** Where each popup's button was last drawn, for a key to open it there. */
  readonly anchors = new Map<Popup | 'message', Rect>();
  popup: { readonly name: Popup; readonly anchor: Rect } | undefined;

  get draft(): Draft {
    return this.speech.draft;
  }

  /** It has no emotes while the real one loads. */
  get ini(): CharIni {
    return this.speech.ini ?? NO_CHARACTER;
  }

  get palette(): Palette {
    return this.context.visit.court.props.palette(this.ini.chat);
  }

  /** Asks for the character's shouts, which must be known by the time that their key is pressed. */
  listShoutFiles(): readonly string[] {
    return this.listings.files(`characters/${this.speech.folder}/custom_objections`);
  }

  /** The listed files of `custom_objections/`, then the shouts that only the char.ini names. */
  get namedShouts(): string[] {
    const names = [
      ...this.listShoutFiles().filter((file) => withoutImageExtension(file) !== file),
      ...namedShouts(this.ini),
    ];
    const stems = names.map((name) => withoutImageExtension(name).toLowerCase());
    return names.filter((_, index) => stems.indexOf(stems[index] ?? '') === index);
  }

  supports(control: Toggle | Popup): boolean {
    const { features, dialect } = this.context.visit.court.session;
    if (control === 'narrator') return dialect.allowsNarrator;
    const needed = NEEDS[control];
    return needed === undefined || features.has(needed);
  }

  /** The custom shout has a list only where there is more than one to choose from. */
  open(name: Popup): void {
    if (name === 'shout' && this.namedShouts.length === 0) {
      this.toggleShout('custom');
      return;
    }
    this.listings.refresh();
    this.popup = { name, anchor: this.anchors.get(name) ?? this.anchors.get('message') ?? NO_RECT };
  }

  toggle(name: Toggle): void {
    const on = !this.draft[name];
    this.speech.edit({ [name]: on });
    if (name === 'additive') this.speech.edit({ text: spacedFor(on, this.draft.text) });
  }

  /** Arms a shout for the next message, or disarms it. */
  toggleShout(kind: ShoutKind): void {
    this.speech.edit({ shout: this.draft.shout?.kind === kind ? null : { kind, file: '' } });
  }

  /** Unlike a second click on its button, this leaves the current emote's Pre as it is. */
  selectEmote(index: number): void {
    if (index >= this.ini.emotes.length) return;
    if (index !== this.draft.emote || this.draft.narrator) this.speech.chooseEmote(index);
  }

  stepEmote(step: 1 | -1): void {
    const count = this.ini.emotes.length;
    if (count > 0) this.selectEmote((this.draft.emote + step + count) % count);
  }

  /** '' is the character's own. */
  chooseSide(side: string): void {
    this.speech.edit({ side });
  }

  /** Colours the selected words, or with none selected the whole message. */
  chooseColor(color: number): void {
    const { start = '', end = '' } = this.palette[color] ?? {};
    if (this.line.edit.selected === '' || start === '') this.speech.edit({ color });
    else this.line.rewrite((selection) => wrapSelection(selection, start, end));
  }

  /** A character may have its own sound for the realization flash. */
  soundOf({ name, sound }: EffectSpec): string {
    return (name.toLowerCase() === REALIZATION ? this.ini.realization : undefined) ?? sound;
  }

  chooseEffect(spec: EffectSpec | null): void {
    this.speech.edit({ effect: spec && { name: spec.name, sound: this.soundOf(spec), sticky: spec.sticky } });
  }
}
