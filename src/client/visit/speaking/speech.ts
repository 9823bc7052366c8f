import { charIniRef } from '../../../content/asset-names.js';
import type { AssetRef } from '../../../content/asset-ref.js';
import { parseCharIni, type CharIni } from '../../../content/char-ini.js';
import { knownCharacter } from '../../../content/known-character.js';
import { composeMessage } from '../../../court/compose/compose.js';
import {
  draftAfterDelivery,
  EMPTY_DRAFT,
  KEEPS_NOTHING,
  type Draft,
  type Keeps,
} from '../../../court/compose/draft.js';
import { splitLine, type Part } from '../../../court/compose/parts.js';
import { icLength, icRefusal } from '../../../court/compose/refusals.js';
import { findEvidence, type ListedEvidence } from '../../../court/session/evidence.js';
import type { IcRequest } from '../../../protocol/ic-message.js';
import type { CourtModel } from '../court-model.js';
import { fateOf, NOT_SENT, type Delivery, type Settle } from '../link/delivery.js';
import type { ChatLines } from './chat-lines.js';
import type { Outbox } from './outbox.js';

const NAME_REFUSED = /showname|another name/i;

/** Markup that slows the text and speeds it up again, and so shows nothing. */
const UNSEEN = '{}';

export interface Line extends Partial<Draft> {
  readonly text: string;
  /** Speaks this one line as another character. The player's own character and side stay as they are. */
  readonly voice?: CharIni;
  /** No notice tells of the server's dropping it. */
  readonly quiet?: boolean;
}

type Voiced = Draft & Omit<Line, keyof Draft>;

const hasTypedName = ({ showname, voice }: Voiced): boolean => showname !== '' && !voice;

/** The player's IC voice: the character they wear, their draft, and sending it. It outlives reconnections. */
export class Speech {
  /** How many lines given to `say` have yet to be settled. */
  queued = 0;
  keeps: Keeps = { pre: true, effect: true };
  #draft: Draft;
  #slotName = '';
  #iniswap = '';
  /** Kept, because the controls ask for `ini` many times a frame. */
  #iniRef: AssetRef | undefined;
  /** What `draft.evidence` and `draft.pair` stand for, since the server's lists can shift under them. */
  #presented: ListedEvidence | undefined;
  #partnerName: string | undefined;
  /** The draft on its way, whether the input still opens with its text, and whether more parts follow. */
  #sending: { readonly draft: Draft; inInput: boolean; readonly more: boolean } | undefined;
  /** Text that was held back once; sending it again insists. */
  #warnedOf: string | undefined;
  /** The showname that the player knows to be too long. */
  #cutShowname: string | undefined;
  /** This area refuses the char.ini's showname, so lines go without it. */
  #nameless = false;
  /** A line in another voice is on its way, so the side that the server now speaks of is that line's. */
  #voicing = false;

  constructor(
    private readonly court: CourtModel,
    private readonly outbox: Outbox,
    /** What the player has sent, delivered or not. */
    readonly history: ChatLines,
  ) {
    this.#draft = { ...EMPTY_DRAFT, text: history.restored };
    court.events.on('character', () => this.#takeSlot());
    court.events.on('side', ({ side }) => {
      if (!this.#voicing) this.edit({ side });
    });
    court.events.on('area', () => (this.#nameless = false));
    court.events.on('joined', () => this.#findPartner());
    court.events.on('packet', ({ type }) => {
      if (type === 'LE') this.#findPresented();
    });
  }

  get draft(): Draft {
    return this.#draft;
  }

  /** The character folder in use: the iniswap, or the slot's. '' before any character is picked. */
  get folder(): string {
    return this.#iniswap || this.#slotName;
  }

  /** Null while it loads, or with no character. */
  get ini(): CharIni | null {
    const { folder } = this;
    const ini = folder === '' ? 'pending' : knownCharacter(this.court.library, folder, 'live', this.#iniRef);
    return ini === 'pending' ? null : ini;
  }

  /** Where the next message will stand. */
  get side(): string {
    return this.#draft.side || (this.ini?.side ?? 'wit');
  }

  get length(): { used: number; limit: number } {
    return icLength(this.#draft.text, this.court.session.dialect);
  }

  /** Whether the draft has been sent and awaits its echo. */
  get sending(): boolean {
    return this.#sending !== undefined;
  }

  edit(change: Partial<Draft>): void {
    const { evidence, characters } = this.court.session;
    if ('evidence' in change) this.#presented = evidence.find(({ index }) => index === change.evidence);
    if ('pair' in change) this.#partnerName = characters[change.pair?.charId ?? -1]?.name;
    this.#draft = { ...this.#draft, ...change };
    this.history.typed(this.#draft.text);
    if (this.#sending && !this.#draft.text.startsWith(this.#sending.draft.text))
      this.#sending.inInput = false;
    this.court.events.emit('changed');
  }

  /** Selects an emote as its button does: a second click toggles Pre, which otherwise follows the emote or is kept. */
  chooseEmote(emote: number): void {
    const pre = this.keeps.pre ? this.#draft.pre : [1, 2, 6].includes(this.ini?.emotes[emote]?.mod ?? 0);
    const again = emote === this.#draft.emote && !this.#draft.narrator;
    this.edit({ emote, narrator: false, pre: again ? !this.#draft.pre : pre });
  }

  /** Iniswaps to another character folder; '' returns to the slot's own. */
  wear(folder: string): void {
    this.#iniswap = folder.trim();
    this.#iniRef = charIniRef(this.folder);
    this.edit({ emote: 0, pre: false, sfx: null, effect: null, shout: null });
  }

  /** Sends the draft. Its text stays until the server echoes it; a notice says if that never happens. */
  send(): void {
    if (this.#sending?.draft.text === this.#draft.text || this.#sending?.more) return;
    // What was typed after a line that is still on its way is a line of its own.
    this.#spend();
    const draft = this.#draft;
    this.history.add(draft.text);
    const parts = this.#partsOf(draft);
    if (parts) this.#sendParts(draft, parts);
    else this.court.events.emit('notice', { kind: 'not-sent', reason: 'too-long-for-parts' });
    this.court.events.emit('changed');
  }

  /** Queues a line with the draft's settings but none of its one-time extras, leaving the draft alone. */
  say(line: Line, then?: Settle): boolean {
    const settle = (delivery: Delivery): void => {
      this.queued -= 1;
      then?.(delivery);
    };
    const taken = this.#post(
      { ...draftAfterDelivery(this.#draft, this.#draft, KEEPS_NOTHING), ...line },
      settle,
    );
    if (taken) this.queued += 1;
    return taken;
  }

  /** As `say`, for those who wait for the line's fate. */
  deliver(line: Line): Promise<Delivery> {
    return fateOf((settle) => this.say(line, settle));
  }

  /** The whole line, unless the player has been told that it is too long and has sent it again. */
  #partsOf({ text }: Draft): Part[] | undefined {
    const { dialect } = this.court.session;
    const fits = (part: string): boolean => icLength(part, dialect).used <= dialect.icLimit;
    if (this.#warnedOf !== text || fits(text)) return [{ source: text, text }];
    return splitLine(text, fits, true);
  }

  /** Each part leaves the input as it is echoed, and the next then follows it. */
  #sendParts(settings: Draft, [part, ...rest]: readonly Part[]): void {
    if (!part) return;
    // With Additive on, the input is given a space after each line.
    const spaced = ` ${part.source}`;
    const draft = { ...settings, text: this.#draft.text.startsWith(spaced) ? spaced : part.source };
    const sending = { draft, inInput: this.#draft.text.startsWith(draft.text), more: rest.length > 0 };
    this.#sending = sending;
    const arrived = this.history.sending([part, ...rest].map(({ source }) => source).join(''));
    const settle = ({ delivered }: Delivery): void => {
      arrived(delivered || (this.#sending === sending && sending.inInput));
      if (this.#sending !== sending) return;
      if (delivered) this.#spend();
      this.#sending = undefined;
      if (delivered)
        this.#sendParts({ ...draftAfterDelivery(draft, draft, KEEPS_NOTHING), additive: true }, rest);
    };
    if (!this.#post({ ...draft, text: part.text }, settle)) settle(NOT_SENT);
  }

  #spend(): void {
    if (!this.#sending) return;
    const { draft, inInput } = this.#sending;
    this.#draft = draftAfterDelivery(this.#draft, inInput ? draft : { ...draft, text: '' }, this.keeps);
    this.history.typed(this.#draft.text);
  }

  #post(draft: Voiced, settle: Settle): boolean {
    const insist = this.#warnedOf === draft.text;
    if (!draft.voice) this.#warnedOf = undefined;
    return this.outbox.post({
      text: draft.text,
      quiet: draft.quiet,
      isReady: () => draft.voice !== undefined || this.folder === '' || this.ini !== null,
      compose: () => this.#compose(draft, insist),
      mends: (told) => this.#dropsName(draft, told),
      settle: (delivery) => {
        this.#voicing = false;
        settle(delivery);
        this.court.events.emit('delivery', { text: draft.text, delivered: delivery.delivered });
      },
    });
  }

  #compose(draft: Voiced, insist: boolean): IcRequest | null {
    const { session } = this.court;
    const text = draft.text || session.dialect.blankPost;
    const { voice } = draft;
    this.#voicing = voice !== undefined;
    const ini = voice ?? this.ini ?? parseCharIni('', this.folder);
    const named = composeMessage({ ...draft, text }, ini, session);
    const request = this.#nameless && !hasTypedName(draft) ? { ...named, showname: '' } : named;
    if (draft.showname.length > request.showname.length && draft.showname !== this.#cutShowname) {
      this.#cutShowname = draft.showname;
      this.court.events.emit('notice', { kind: 'showname-cut', name: request.showname });
    }
    const reason = draft.color > session.dialect.lastColor ? 'color' : icRefusal(request, session);
    if (!reason || (insist && reason === 'repeat')) return request;
    // Every voice comes from one player, and a testimony says each line twice.
    if (voice && reason === 'repeat') return { ...request, text: request.text + UNSEEN };
    if (!voice) this.#warnedOf = draft.text;
    this.court.events.emit('notice', { kind: 'not-sent', reason });
    return null;
  }

  /** A showname that the player never typed must not cost them a line. */
  #dropsName(draft: Voiced, told: string): boolean {
    if (this.#nameless || hasTypedName(draft) || !NAME_REFUSED.test(told)) return false;
    return (this.#nameless = true);
  }

  /** Coming back as the same character, as after a reconnection, keeps every setting. */
  #takeSlot(): void {
    const { characters, charId } = this.court.session;
    const name = characters[charId ?? -1]?.name;
    if (name === undefined || name === this.#slotName) return;
    this.#slotName = name;
    this.wear('');
    this.edit({ side: '' });
    knownCharacter(this.court.library, name, 'live');
  }

  #findPartner(): void {
    const { pair } = this.#draft;
    const charId = this.court.session.characters.findIndex(({ name }) => name === this.#partnerName);
    if (pair) this.edit({ pair: charId < 0 ? null : { ...pair, charId } });
  }

  #findPresented(): void {
    if (this.#draft.evidence === null || !this.#presented) return;
    this.edit({ evidence: findEvidence(this.court.session.evidence, this.#presented)?.index ?? null });
  }
}
