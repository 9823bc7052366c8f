import { blipRef, charIconRef, preanimRef, sfxRef, spriteRef } from '../../content/asset-names.js';
import { type CharIni, type Emote, parseCharIni, soundName } from '../../content/char-ini.js';
import { type IniEntry, type IniOddity, toInteger } from '../../content/ini.js';
import { BUILT_IN_THEME } from '../../content/theme-chain.js';
import { parseInteger } from '../../protocol/frame.js';
import { type Place, sample } from './findings.js';
import type { Inspection } from './inspection.js';
import type { PackFile } from './pack.js';
import { CHARACTER_SPELLINGS, checkSpellings } from './spelling.js';

const READ_SECTIONS = /^(options\d*|optionsn|emotions|sound[ntl]|shouts|.*_framesfx)$/i;

/** What authors write for "none". No such file is meant to exist. */
const NOTHING = /^(-+\d?|\d|none|null|n\/a|nothing|)$/i;

/** Checks one char.ini and everything that it names. */
class CharacterCheck {
  readonly #folder: string;

  constructor(
    private readonly inspection: Inspection,
    private readonly file: PackFile,
    private readonly character: CharIni,
  ) {
    this.#folder = `characters/${character.folder}/`;
  }

  async run(): Promise<void> {
    const { inspection, character } = this;
    inspection.reportOddities(this.file, character.ini, (value) => this.#isRead(value));
    checkSpellings(inspection, this.file, character.ini, CHARACTER_SPELLINGS);
    this.#count();
    for (const emote of character.emotes) await this.#emote(emote);
    await this.#otherSounds();
    if (!(await inspection.has(charIconRef(character.folder), this.#at(), this.#folder))) {
      inspection.findings.add('warning', 'missing-image', this.#at(), 'there is no char_icon beside it');
    }
  }

  #at(entry?: Pick<IniEntry, 'line'>): Place {
    return { file: this.file.shown, line: entry?.line };
  }

  #isRead({ section, key }: Omit<IniOddity, 'line'>): boolean {
    if (/^\d+$/.test(key) && /^(emotions|sound.)$/i.test(section)) {
      return this.character.emotes.some(({ number }) => number === Number(key));
    }
    return READ_SECTIONS.test(section) && !/^(name$|#|\/\/)/i.test(key);
  }

  #count(): void {
    const { findings } = this.inspection;
    const { ini } = this.character;
    const rows = ini.entries('Emotions').filter(({ key, value }) => toInteger(key) > 0 && value !== '');
    const numbers = new Set(rows.map(({ key }) => toInteger(key)));
    const stated = ini.integer('Emotions', 'number') ?? 0;
    const place = this.#at(ini.entry('Emotions', 'number') ?? ini.sections.get('emotions'));
    if (stated <= 0) {
      const message =
        rows.length === 0
          ? 'there are no emotes: [Emotions] has no rows'
          : `[Emotions] needs "number = ${Math.max(...numbers)}", or AO2-Client shows no emotes`;
      findings.add('error', 'emote-count', place, message);
      return;
    }
    const hidden = [...numbers].filter((number) => number > stated);
    const absent = stated - (numbers.size - hidden.length);
    if (absent > 0) {
      let first = 1;
      while (numbers.has(first)) first++;
      const which = absent === 1 ? `row ${first} is` : `row ${first} and ${absent - 1} more are`;
      findings.add('error', 'emote-count', place, `number is ${stated}, but ${which} missing`);
    }
    if (hidden.length > 0) {
      findings.add(
        'warning',
        'emote-count',
        place,
        `number is ${stated}, which hides emote ${sample(hidden)}`,
      );
    }
  }

  async #emote(emote: Emote): Promise<void> {
    const { inspection, character } = this;
    const key = String(emote.number);
    const parts = character.ini.get('Emotions', key)?.split('#') ?? [];
    if (parts.length < 4) {
      const message = `emote ${key} needs four parts: label#preanim#emote#mod`;
      inspection.findings.add('error', 'emote-row', this.#at(emote), message);
      return;
    }
    await this.#sprites(emote);
    await this.#preanim(emote);
    if (NOTHING.test(emote.sfx)) return;
    const place = this.#at(character.ini.entry('SoundN', key));
    await inspection.needSound(sfxRef(BUILT_IN_THEME, emote.sfx), emote.sfx, place, this.#folder);
    const delay = character.ini.entry('SoundT', key);
    if (delay && delay.value !== '' && parseInteger(delay.value) === null) {
      const message = `the delay "${delay.value}" is not a whole number, so it reads as 0`;
      inspection.findings.add('warning', 'bad-value', this.#at(delay), message);
    }
  }

  async #sprites(emote: Emote): Promise<void> {
    const { inspection } = this;
    // An empty sprite is the narrator's emote.
    if (emote.sprite === '') return;
    const place = this.#at(emote);
    const has = (pose: 'idle' | 'talking'): Promise<boolean> =>
      inspection.has(spriteRef(this.character.folder, emote.sprite, pose), place, this.#folder);
    const [idle, talking] = [await has('idle'), await has('talking')];
    if (idle && talking) return;
    const which = idle ? `talking sprite "(b)` : talking ? `idle sprite "(a)` : `sprite "`;
    const message = `emote ${emote.number} has no ${which}${emote.sprite}"`;
    inspection.findings.add(idle ? 'warning' : 'error', 'missing-sprite', place, message);
  }

  async #preanim({ number, line, preanim, sprite, label, mod }: Emote): Promise<void> {
    const { inspection } = this;
    const plays = mod === 1 || mod === 6;
    // The slot must hold something, so emotes without a preanim often repeat their own name there.
    if (NOTHING.test(preanim) || (!plays && [sprite, label, 'normal'].includes(preanim))) return;
    const place = this.#at({ line });
    if (await inspection.has(preanimRef(this.character.folder, preanim), place, this.#folder)) return;
    const message = `emote ${number} has no preanim "${preanim}"`;
    inspection.findings.add(plays ? 'error' : 'warning', 'missing-preanim', place, message);
  }

  async #otherSounds(): Promise<void> {
    const { inspection } = this;
    const { ini, folder, chat } = this.character;
    const frameSounds = [...ini.sections.keys()].flatMap((name) =>
      /_framesfx$/.test(name) ? ini.entries(name) : [],
    );
    for (const entry of [...frameSounds, ini.entry('Options', 'realization')]) {
      const name = soundName(entry?.value);
      if (NOTHING.test(name)) continue;
      const ref = sfxRef(BUILT_IN_THEME, name, { character: folder, misc: chat });
      await inspection.needSound(ref, name, this.#at(entry), this.#folder);
    }
    const blips = ini.entry('Options', 'blips') ?? ini.entry('Options', 'gender');
    // Every installation has the two stock sets.
    if (!blips || NOTHING.test(blips.value) || /^(fe)?male$/i.test(blips.value)) return;
    await inspection.needSound(blipRef(blips.value), blips.value, this.#at(blips));
  }
}

export async function checkCharacters(inspection: Inspection): Promise<void> {
  const inis = inspection.pack.matching(/^characters\/.+\/char\.ini$/i);
  for (const file of inis) {
    const text = await inspection.readText(file);
    const folder = file.path.split('/').slice(1, -1).join('/');
    if (text !== undefined) await new CharacterCheck(inspection, file, parseCharIni(text, folder)).run();
  }
  const described = new Set(inis.map(({ path }) => path.split('/')[1]));
  for (const icon of inspection.pack.matching(/^characters\/[^/]+\/char_icon\.\w+$/i)) {
    if (described.has(icon.path.split('/')[1])) continue;
    inspection.findings.add('error', 'missing-ini', { file: icon.shown }, 'there is no char.ini beside it');
  }
}
