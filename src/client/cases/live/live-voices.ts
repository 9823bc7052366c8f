import { type Case, isSpoken, type Line as CaseLine } from '../../../case/case.js';
import { counselName, emoteOf, sideOf } from '../../../case/message.js';
import { characterOf, folderOf, sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { areaName } from '../../../court/session/areas.js';
import type { Person } from '../../visit/people.js';
import type { Line } from '../../visit/speaking/speech.js';
import { narration, offStage, posed } from '../../visit/speaking/voices.js';
import type { Visit } from '../../visit/visit.js';
import { lineDraft } from '../line-draft.js';
import type { LiveCast } from './live-cast.js';
import type { Progress } from './saved-runs.js';

type Tried = NonNullable<Progress['voices']>;

/** How much of a case's lines one connection may send here: as whom, and beside whom. */
export class LiveVoices {
  constructor(
    private readonly visit: Visit,
    private readonly run: { readonly value: Case; readonly progress: Progress },
    private readonly cast: LiveCast,
  ) {}

  get #leave(): Tried['leave'] | undefined {
    if (this.visit.court.session.dialect.iniswap === 'always') return 'anyone';
    const { voices } = this.run.progress;
    return voices?.area === areaName(this.visit.court.session) ? voices.leave : undefined;
  }

  /** The characters that the host must borrow. */
  get #borrowed(): string[] {
    const { characters, charId } = this.visit.court.session;
    const folders = this.run.value.cast.filter(({ name }) => !this.cast.isPlayed(name)).map(folderOf);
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
  async test(): Promise<Tried | undefined> {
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
      return folder === undefined ? undefined : passes(offStage(this.cast.iniOf(folder)));
    };
    const leave = (await passesAs(false)) ? 'anyone' : (await passesAs(true)) ? 'listed' : 'nobody';
    return leave !== 'nobody' || (await passes(narration(this.visit))) ? { area, leave } : undefined;
  }

  /** A server pairs two connections, so a line's second role must be a player here who has its character. */
  #partnerOf(line: CaseLine): Person | undefined {
    const folder = characterOf(this.run.value, line.with);
    return this.cast.company.find(({ character, charId }) => charId >= 0 && sameName(character, folder));
  }

  /** Whether the host sends this line with a sprite, and it asks for a second role. */
  #wantsPartner(line: CaseLine): boolean {
    return line.with !== '' && isSpoken(line) && this.#hasSprite(line) && !this.cast.isPlayed(line.who);
  }

  /** The second roles that these lines will go without. */
  unpaired(lines: readonly CaseLine[]): string[] {
    const paired = lines.filter((line) => line.with !== '' && isSpoken(line) && !line.narrator);
    // It is asked while drawing, so each couple is looked at once.
    const couples = [...new Map(paired.map((line) => [`${line.who}\n${line.with}`, line])).values()];
    const alone = couples.filter((line) => this.#wantsPartner(line) && !this.#partnerOf(line));
    return [...new Set(alone.map((line) => line.with))];
  }

  /** What the player of a line's second role must do to be seen in it, or ''. */
  pairingAdvice(line: CaseLine): string {
    if (!this.#wantsPartner(line) || !this.#partnerOf(line)) return '';
    const { characters, charId } = this.visit.court.session;
    return t(
      'To be seen in this line, {name} must first pair with {own} and speak from the side “{side}”. They keep their own pose.',
      {
        name: line.with,
        own: characters[charId ?? -1]?.name ?? '',
        side: sideOf(this.run.value, line) || this.cast.iniOf(characterOf(this.run.value, line.who)).side,
      },
    );
  }

  #hasSprite({ who, narrator }: CaseLine): boolean {
    const folder = characterOf(this.run.value, who);
    return folder !== '' && !narrator && !this.forbidden.includes(folder);
  }

  /** A line in its speaker's voice. Its evidence is left for the caller. */
  speech(line: CaseLine): Line {
    const { value } = this.run;
    const folder = characterOf(value, line.who);
    const ini = this.cast.iniOf(folder);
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
    const partner = this.#partnerOf(line);
    const pair = partner ? { charId: partner.charId, speakerBehind: line.behind } : null;
    return { ...draft, text, emote: 0, voice, pair };
  }
}
