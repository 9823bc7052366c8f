// All that a line holds besides its speaker and its words.
import { type Banner, isStatement, type Line, type Scene, type Statement } from '../../../../case/case.js';
import { changed } from '../../../../case/edit.js';
import { characterOf, emoteName, findEmote, itemNamed, roleNamed } from '../../../../case/names.js';
import { msg, t } from '../../../../common/i18n.js';
import { knownCharacter } from '../../../../content/known-character.js';
import type { Desk } from '../desk.js';
import { pickBackground } from '../pickers.js';
import { namesOf, type Sheet } from '../sheet.js';
import { BANNER_LABELS } from './line-row.js';
import { pickMusic } from './music-picker.js';

const PERCENT = [-100, 100] as const;

/** By AO2's numbers. */
const DESKS = [
  msg('Hidden'),
  msg('Shown'),
  msg('After the preanimation'),
  msg('In the preanimation'),
  msg('After it, and centred in it'),
  msg('In it, and centred after it'),
];

type Setter = <Key extends keyof Statement>(key: Key) => (value: Statement[Key]) => void;

function setterOf({ editor }: Desk, { id }: Line): Setter {
  return (key) => (value) => editor.changeLine(id, { [key]: value });
}

export function fillCues(sheet: Sheet, desk: Desk, line: Line): void {
  const { value } = desk.editor;
  const set = setterOf(desk, line);
  const items = namesOf(value.evidence, t('None'));
  const itemName = (name: string): string => itemNamed(value, name)?.name ?? name;
  const banners = Object.entries(BANNER_LABELS).map(([banner, words]) => ({
    value: banner as Banner,
    label: t(words),
  }));
  sheet.file(t('Background'), line.background, set('background'), () =>
    pickBackground(desk, line.background, set('background')),
  );
  sheet.file(t('Music'), line.music, set('music'), (anchor) =>
    pickMusic(desk, anchor, line.music, set('music')),
  );
  sheet.choice(t('Banner'), [{ value: '', label: t('None') }, ...banners], line.banner, set('banner'));
  sheet.choice(t('Enters'), items, itemName(line.enters), set('enters'));
  sheet.choice(t('Presents'), items, itemName(line.shows), set('shows'));
  if (isStatement(line)) {
    sheet.text(t('Question'), line.question, set('question'), { placeholder: t('As the counsel presses') });
    sheet.text(t('Objection'), line.objection, set('objection'), {
      placeholder: t('As the counsel presents'),
    });
  }
  sheet.text(t('Tip'), line.tip, set('tip'), { placeholder: t('Help for the players') });
  sheet.flag(t('Wait until a player speaks'), line.waits, set('waits'));
}

function fillPartner(sheet: Sheet, desk: Desk, line: Line): void {
  const set = setterOf(desk, line);
  const ini = knownCharacter(desk.library, characterOf(desk.editor.value, line.with), 'live');
  if (ini !== 'pending') {
    const emotes = ini.emotes.map(({ label, sprite }, value) => ({ value, label: label || sprite }));
    const current = findEmote(ini, line.withEmote) ?? line.withEmote;
    sheet.choice<number | string>(t('Their emote'), emotes, current, (place) =>
      set('withEmote')(emoteName(ini, Number(place))),
    );
  }
  sheet.number(t('Their X'), line.withX, PERCENT, set('withX'));
  sheet.number(t('Their Y'), line.withY, PERCENT, set('withY'));
  sheet.flag(t('They face the other way'), line.withFlip, set('withFlip'));
  sheet.flag(t('The speaker is behind them'), line.behind, set('behind'));
}

export function fillStaging(sheet: Sheet, desk: Desk, line: Line): void {
  const { value } = desk.editor;
  const set = setterOf(desk, line);
  const usual = { placeholder: t('As usual') };
  sheet.text(t('Showname'), line.showname, set('showname'), usual);
  sheet.number('X', line.x, PERCENT, set('x'));
  sheet.number('Y', line.y, PERCENT, set('y'));
  const partner = roleNamed(value, line.with)?.name ?? line.with;
  sheet.choice(t('Paired with'), namesOf(value.cast, t('Nobody')), partner, (name) =>
    desk.editor.changeLine(line.id, { with: name, withEmote: '' }),
  );
  if (partner !== '') fillPartner(sheet, desk, line);
  const desks = DESKS.map((words, number) => ({ value: number, label: t(words) }));
  sheet.choice(t('Desk'), [{ value: null, label: usual.placeholder }, ...desks], line.desk, set('desk'));
  sheet.text(t('Blips'), line.blips, set('blips'), usual);
  if (line.effect !== '') sheet.text(t('Effect sound'), line.effectSound, set('effectSound'));
  if (line.shout === 'custom') sheet.text(t('Shout file'), line.shoutFile, set('shoutFile'), usual);
}

export function fillNotes(sheet: Sheet, desk: Desk, line: Line | undefined, scene: Scene | undefined): void {
  const { editor } = desk;
  if (line) sheet.prose(t('Note on this line'), line.note, setterOf(desk, line)('note'), t('For you alone'));
  if (!scene) return;
  const set = (change: Partial<Scene>): void =>
    editor.change({ scenes: changed(editor.value.scenes, scene.id, change) });
  sheet.prose(t('Note on this scene'), scene.note, (note) => set({ note }), t('For you alone'));
  if (scene.statements.length > 0)
    sheet.flag(t('Hear the testimony first'), scene.testimony, (testimony) => set({ testimony }));
}
