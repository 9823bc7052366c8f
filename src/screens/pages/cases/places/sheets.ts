// The sheet of each kind of thing in a place.
import { placeNamed, roleNamed } from '../../../../case/names.js';
import { newTopic } from '../../../../case/place-edit.js';
import {
  type CasePlace,
  type Door,
  isPiece,
  type Thing,
  type Topic,
  type Witness,
} from '../../../../case/places.js';
import { t } from '../../../../common/i18n.js';
import { CATALOGUE } from '../../../../room/catalogue.js';
import { icons } from '../../../../ui/icons.js';
import { size } from '../../../../ui/theme.js';
import { buttonItem, labelItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import type { Desk } from '../desk.js';
import { unusedName } from '../roster.js';
import { namesOf, type Sheet } from '../sheet.js';
import { fillLead, fillLines, fillNames, fillPicture, talkOf } from './fields.js';
import { changePart, type Fixture, isDoor, isWitness, nameOf } from './parts.js';

export type Talks = 'topics' | 'answers';

function fillLocked(sheet: Sheet, desk: Desk, part: Thing | Door): void {
  const set = (locked: string): void => changePart(desk, part, { locked });
  sheet.prose(t('Until then'), part.locked, set, t('For those who lack what it needs'), 3);
}

/** Gives the keyboard to the name of something that has just been made. */
function fillName(sheet: Sheet, desk: Desk, lead: Thing | Topic): void {
  const selectsAll = desk.wantsFocus;
  if (selectsAll) sheet.ui.focusOn(t('Name'));
  desk.wantsFocus = false;
  const options = { selectsAll, placeholder: nameOf({ ...lead, name: '' }) };
  sheet.text(t('Name'), lead.name, (name) => changePart(desk, lead, { name }), options);
}

function fillThing(sheet: Sheet, desk: Desk, thing: Thing): void {
  const set = (change: Partial<Thing>): void => changePart(desk, thing, change);
  fillName(sheet, desk, thing);
  sheet.prose(
    t('Description'),
    thing.description,
    (description) => set({ description }),
    t('What a search tells'),
    3,
  );
  fillPicture(sheet, desk, t('Close-up'), thing.closeUp, (closeUp) => set({ closeUp }));
  if (isPiece(thing)) {
    const { states } = CATALOGUE[thing.kind];
    const setState = (state: number): void => changePart(desk, thing, { state });
    fillPicture(sheet, desk, t('Own picture'), thing.picture, (picture) =>
      changePart(desk, thing, { picture }),
    );
    if (states === 2) sheet.flag(t('On, lit or open'), thing.state === 1, (on) => setState(Number(on)));
    if (states > 2) sheet.number(t('State'), thing.state, [0, states - 1], setState);
  }
  fillLead(sheet, desk, thing, '');
  if (thing.needs.length > 0 || thing.holding + thing.locked !== '') fillLocked(sheet, desk, thing);
}

function fillDoor(sheet: Sheet, desk: Desk, place: CasePlace, door: Door): void {
  const { value } = desk.editor;
  const set = (change: Partial<Door>): void => changePart(desk, door, change);
  const others = namesOf(value.places.filter((other) => other !== place));
  sheet.choice(t('Leads to'), others, placeNamed(value, door.to)?.name ?? door.to, (to) => set({ to }));
  fillNames(sheet, t('Needs first'), value.evidence, door.needs, (needs) => set({ needs }));
  fillLocked(sheet, desk, door);
}

function fillTalks(sheet: Sheet, desk: Desk, witness: Witness, list: Talks): void {
  const { ui, rows } = sheet;
  const all = witness[list];
  const unanswered = desk.editor.value.evidence.find(({ name }) => all.every((one) => one.name !== name));
  const [heading, label, name] =
    list === 'topics'
      ? [t('Topics'), t('Add a topic'), unusedName(all, t('New topic'))]
      : [t('Answers to evidence'), t('Add an answer'), unanswered?.name ?? ''];
  const run = (): void => {
    const topic = newTopic({ name });
    changePart(desk, witness, { [list]: [...all, topic] });
    desk.go(topic.id);
  };
  layRow(ui, rows.top(size.tool), [
    labelItem(ui, heading, { font: ui.theme.font.strong }),
    spacer,
    toolItem(ui, { label, icon: icons.plus, run }),
  ]);
  for (const topic of all) {
    const icon =
      desk.review.about(topic.id).length > 0 ? icons.alert : topic.clue === '' ? undefined : icons.star;
    const spec = {
      label: nameOf(topic),
      key: topic.id,
      icon,
      font: ui.theme.font.body,
      run: () => desk.go(topic.id),
    };
    layRow(ui, rows.top(size.tool), [buttonItem(ui, spec, { grow: 1, least: 0, brief: undefined })]);
  }
}

function fillWitness(sheet: Sheet, desk: Desk, witness: Witness): void {
  const { value } = desk.editor;
  const who = roleNamed(value, witness.who)?.name ?? witness.who;
  sheet.choice(t('Role'), namesOf(value.cast), who, (name) => changePart(desk, witness, { who: name }));
  fillLines(sheet, desk, t('Greeting'), talkOf(witness.id), who);
  fillTalks(sheet, desk, witness, 'topics');
  fillTalks(sheet, desk, witness, 'answers');
  fillLines(sheet, desk, t('Other evidence'), { part: 'shrug', owner: witness.id }, who);
}

export function fillFixture(sheet: Sheet, desk: Desk, place: CasePlace, part: Fixture): void {
  sheet.problems(part.id);
  if (isDoor(part)) fillDoor(sheet, desk, place, part);
  else if (isWitness(part)) fillWitness(sheet, desk, part);
  else fillThing(sheet, desk, part);
}

export function fillTopic(sheet: Sheet, desk: Desk, { who }: Witness, list: Talks, topic: Topic): void {
  const set = (change: Partial<Topic>): void => changePart(desk, topic, change);
  sheet.problems(topic.id);
  if (list === 'topics') fillName(sheet, desk, topic);
  else
    sheet.choice(t('When shown'), namesOf(desk.editor.value.evidence), topic.name, (name) => set({ name }));
  fillLead(sheet, desk, topic, who);
  sheet.flag(t('Every side hears it'), topic.aloud, (aloud) => set({ aloud }));
}
