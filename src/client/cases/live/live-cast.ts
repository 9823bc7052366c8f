import { type Case, isSpoken, type Item, type Line as CaseLine, type Role } from '../../../case/case.js';
import { isSecret, mayKnow } from '../../../case/evidence.js';
import { counselName, emoteOf, sideOf } from '../../../case/message.js';
import { characterOf, folderOf, roleNamed, sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { type CharIni, parseCharIni } from '../../../content/char-ini.js';
import { areaName } from '../../../court/session/areas.js';
import { taggedSides, withoutOwner } from '../../../protocol/owner-tag.js';
import { type Person, peopleOf } from '../../visit/people.js';
import type { Line } from '../../visit/speaking/speech.js';
import { narration, offStage, posed } from '../../visit/speaking/voices.js';
import type { Visit } from '../../visit/visit.js';
import { loadCast } from '../case-art.js';
import { lineDraft } from '../line-draft.js';
import type { Progress } from './saved-runs.js';

type Voices = NonNullable<Progress['voices']>;

/** Most characters stand there, so it is no place for a secret. */
const COMMON_SIDE = 'wit';

/** A case's roles on a server: who speaks each, and in what voice. */
export class LiveCast {
  #inis = new Map<string, CharIni>();

  constructor(
    private readonly visit: Visit,
    private readonly run: { readonly value: Case; readonly progress: Progress },
  ) {}

  async load(): Promise<void> {
    this.#inis = await loadCast(this.visit.court.library, this.run.value);
  }

  /** The other players in the area. */
  get company(): Person[] {
    const { session } = this.visit.court;
    return peopleOf(session).filter(({ own, area }) => !own && area === session.area);
  }

  hasArt(role: Role): boolean {
    return this.#inis.has(folderOf(role));
  }

  /** Until the host says, a role is played by whoever here has its character. */
  isPlayed(who: string): boolean {
    const role = roleNamed(this.run.value, who);
    if (!role) return false;
    const chosen = Object.entries(this.run.progress.played).find(([name]) => name === role.name)?.[1];
    return chosen ?? this.company.some(({ character }) => sameName(character, folderOf(role)));
  }

  sideOf(role: Role): string {
    const counsels = role === roleNamed(this.run.value, this.run.value.counsel);
    return (
      role.side ||
      (this.#inis.get(folderOf(role))?.side ?? (counsels ? 'def' : COMMON_SIDE))
    ).toLowerCase();
  }

  knows(role: Role, item: Item): boolean {
    return isSecret(item) && mayKnow(item, role.name, this.sideOf(role));
  }

  /** Servers hide by side. A side gets a secret if a player there needs it, and every role there may know it. */
  sidesFor(item: Item): string[] {
    const { cast, counsel } = this.run.value;
    const needs = (role: Role): boolean =>
      this.knows(role, item) && (this.isPlayed(role.name) || sameName(role.name, counsel));
    const sides = item.secret
      ? cast.filter(needs).map((role) => this.sideOf(role))
      : (taggedSides(item) ?? []);
    const isSafe = (side: string): boolean =>
      /^[\w-]+$/.test(side) &&
      !['all', 'none', COMMON_SIDE].includes(side) &&
      cast.every((role) => this.sideOf(role) !== side || this.knows(role, item));
    return [...new Set(sides)].filter(isSafe);
  }

  /** A role's brief, with those of these secrets that it may know. */
  briefOf(role: Role, secrets: readonly Item[]): string {
    const own = secrets.filter((item) => this.knows(role, item)).map(withoutOwner);
    const listed = own.map(
      ({ name, description }) => `${t('Secret evidence: {name}.', { name })} ${description}`,
    );
    return [role.brief, ...listed].join('\n').trim();
  }

  get #leave(): Voices['leave'] | undefined {
    if (this.visit.court.session.dialect.iniswap === 'always') return 'anyone';
    const { voices } = this.run.progress;
    return voices?.area === areaName(this.visit.court.session) ? voices.leave : undefined;
  }

  /** The characters that the host must borrow. */
  get #borrowed(): string[] {
    const { characters, charId } = this.visit.court.session;
    const folders = this.run.value.cast.filter(({ name }) => !this.isPlayed(name)).map(folderOf);
    return [...new Set(folders)].filter((folder) => !sameName(folder, characters[charId ?? -1]?.name ?? ''));
  }

  #isListed(folder: string): boolean {
    return this.visit.court.session.characters.some(({ name }) => sameName(name, folder));
  }

  /** Whether it is still unknown if this area lets the host speak as the cast. */
  get untried(): boolean {
    return this.#leave === undefined && this.#borrowed.length > 0;
  }

  /** The characters that it does not. Their lines go with a name and no sprite. */
  get forbidden(): string[] {
    const leave = this.#leave ?? 'anyone';
    if (leave === 'anyone') return [];
    return this.#borrowed.filter((folder) => leave === 'nobody' || !this.#isListed(folder));
  }

  /** No server says beforehand, so it is sent blank lines from off the stage. Undefined if even the host's own is refused. */
  async tryVoices(): Promise<Voices | undefined> {
    const area = areaName(this.visit.court.session);
    const borrowed = this.#borrowed;
    const passes = async (line: Line): Promise<boolean> => {
      const quiet = { ...line, quiet: true };
      const blank = await this.visit.speech.deliver(quiet);
      if (blank.delivered || !/blank/i.test(blank.told)) return blank.delivered;
      return (await this.visit.speech.deliver({ ...quiet, text: '...' })).delivered;
    };
    const passesAs = async (listed: boolean): Promise<boolean | undefined> => {
      const folder = borrowed.find((one) => this.#isListed(one) === listed);
      return folder === undefined ? undefined : passes(offStage(this.#ini(folder)));
    };
    const leave = (await passesAs(false)) ? 'anyone' : (await passesAs(true)) ? 'listed' : 'nobody';
    return leave !== 'nobody' || (await passes(narration(this.visit))) ? { area, leave } : undefined;
  }

  #ini(folder: string): CharIni {
    return this.#inis.get(folder) ?? parseCharIni('', folder);
  }

  /** A server pairs two connections, so a line's second role must be a player here who has its character. */
  partnerOf(line: CaseLine): Person | undefined {
    const folder = characterOf(this.run.value, line.with);
    return this.company.find(({ character, charId }) => charId >= 0 && sameName(character, folder));
  }

  /** Whether the host sends this line with a sprite, and it asks for a second role. */
  #wantsPartner(line: CaseLine): boolean {
    return line.with !== '' && isSpoken(line) && this.#hasSprite(line) && !this.isPlayed(line.who);
  }

  /** The second roles that these lines will go without. */
  unpaired(lines: readonly CaseLine[]): string[] {
    const paired = lines.filter((line) => line.with !== '' && isSpoken(line) && !line.narrator);
    // It is asked while drawing, so each couple is looked at once.
    const couples = [...new Map(paired.map((line) => [`${line.who}\n${line.with}`, line])).values()];
    const alone = couples.filter((line) => this.#wantsPartner(line) && !this.partnerOf(line));
    return [...new Set(alone.map((line) => line.with))];
  }

  /** What the player of a line's second role must do to be seen in it, or ''. */
  pairingAdvice(line: CaseLine): string {
    if (!this.#wantsPartner(line) || !this.partnerOf(line)) return '';
    const { characters, charId } = this.visit.court.session;
    return t('{name} shows only if their last line paired with {own} on the side {side}, and in its pose.', {
      name: line.with,
      own: characters[charId ?? -1]?.name ?? '',
      side: sideOf(this.run.value, line) || this.#ini(characterOf(this.run.value, line.who)).side,
    });
  }

  #hasSprite({ who, narrator }: CaseLine): boolean {
    const folder = characterOf(this.run.value, who);
    return folder !== '' && !narrator && !this.forbidden.includes(folder);
  }

  /** A line in its speaker's voice. Its evidence is left for the caller. */
  speech(line: CaseLine): Line {
    const { value } = this.run;
    const folder = characterOf(value, line.who);
    const ini = this.#ini(folder);
    const draft = lineDraft(value, line, ini, counselName(value));
    const text = line.additive ? ` ${draft.text}` : draft.text;
    if (!this.#hasSprite(line)) {
      const { color, additive, shout, screenshake, realization, sfx, effect } = draft;
      const showname = draft.showname || (folder === '' ? ' ' : ini.showname);
      const side = draft.side || (folder === '' ? '' : ini.side);
      return {
        ...narration(this.visit),
        text,
        showname,
        side,
        color,
        additive,
        shout,
        screenshake,
        realization,
        sfx: sfx ?? '',
        effect,
      };
    }
    const emote = emoteOf(ini, line.emote);
    const voice = posed(ini, { ...emote, blips: line.blips || emote.blips, desk: line.desk ?? emote.desk });
    const partner = this.partnerOf(line);
    const pair = partner ? { charId: partner.charId, speakerBehind: line.behind } : null;
    return { ...draft, text, emote: 0, voice, pair };
  }
}
