// Controls that the sheets of places share.
import { BLANK_LINE, type Id, newItem } from '../../../../case/case.js';
import { linesAt, type Place } from '../../../../case/edit.js';
import { itemNamed, sameName } from '../../../../case/names.js';
import type { Lead } from '../../../../case/places.js';
import { useCaseArt } from '../../../../client/cases/case-art.js';
import { endOf } from '../../../../client/cases/editing/line-edits.js';
import { t } from '../../../../common/i18n.js';
import { icons } from '../../../../ui/icons.js';
import { size, space } from '../../../../ui/theme.js';
import { dropdown } from '../../../../ui/widgets/dropdown.js';
import { flexible, toolItem } from '../../../../ui/widgets/items.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import { pickFile } from '../../../shared/files/pick.js';
import { pickImage } from '../../../shared/pictures/evidence-pictures.js';
import type { Desk } from '../desk.js';
import { unusedName } from '../roster.js';
import { addLine } from '../script/writing.js';
import { namesOf, type Sheet } from '../sheet.js';
import { changePart, nameOf } from './parts.js';

const PICTURES = ['.png', '.webp', '.gif', '.apng', '.jpg', '.jpeg'];

/** Some of `all`: a list to add from, over a ticked box for each one that is chosen. */
export function fillNames(
  sheet: Sheet,
  label: string,
  all: readonly { name: string }[],
  chosen: readonly string[],
  set: (names: string[]) => void,
): void {
  const others = all.filter(({ name }) => !chosen.some((one) => sameName(one, name)));
  const choices = namesOf(others);
  const options = { placeholder: t('Add…'), disabled: choices.length === 0 };
  const added = dropdown(sheet.ui, sheet.row(label), label, choices, '', options);
  if (added !== '') set([...chosen, added]);
  sheet.ui.scope(label, () => {
    for (const name of new Set(chosen))
      sheet.flag(name, true, () => set(chosen.filter((one) => one !== name)));
  });
}

async function importPicture(desk: Desk, set: (name: string) => void): Promise<void> {
  const path = await pickFile(desk.services, { title: t('Add a picture to the case'), extensions: PICTURES });
  if (path === undefined) return;
  const name = await desk.file.addPicture(path);
  useCaseArt(desk.library, desk.sources);
  set(name);
}

/** A file in `evidence/`: typed, picked by sight, or copied into the case from anywhere. */
export function fillPicture(
  sheet: Sheet,
  desk: Desk,
  name: string,
  value: string,
  set: (name: string) => void,
): void {
  const fromFile = toolItem(sheet.ui, {
    label: t('From a file: {name}', { name }),
    icon: icons.folder,
    kind: 'normal',
    run: () => desk.attempt(importPicture(desk, set)),
  });
  sheet.file(name, value, set, () => pickImage(desk, value, set), fromFile);
}

/** Leads to a list of lines, which `who` begins if it is empty. */
export function fillLines(sheet: Sheet, desk: Desk, name: string, place: Place, who: string): void {
  const { value } = desk.editor;
  const [first] = linesAt(value, place);
  sheet.button(name, first ? t('Edit the lines') : t('Write lines'), () =>
    first ? desk.go(first.id) : addLine(desk, endOf(value, place), BLANK_LINE, { who }),
  );
}

/** One step to undo, which ends at the new item's own sheet. */
function addClue(desk: Desk, lead: Lead): void {
  const { editor } = desk;
  const item = newItem({ name: unusedName(editor.value.evidence, nameOf(lead)) });
  editor.typing(item.id, () => {
    editor.change({ evidence: [...editor.value.evidence, item] });
    changePart(desk, lead, { clue: item.name });
  });
  desk.go(item.id);
}

/** What a search or a question yields, and what it takes. */
export function fillLead(sheet: Sheet, desk: Desk, lead: Lead, who: string): void {
  const { ui } = sheet;
  const { value } = desk.editor;
  const set = (change: Partial<Lead>): void => changePart(desk, lead, change);
  const clue = itemNamed(value, lead.clue)?.name ?? lead.clue;
  const clues = flexible(size.large, (area) => {
    const chosen = dropdown(ui, area, t('Clue'), namesOf(value.evidence, t('None')), clue, {
      placeholder: clue,
    });
    if (chosen !== clue) set({ clue: chosen });
  });
  const add = toolItem(ui, {
    label: t('Make a new item for this clue'),
    icon: icons.plus,
    kind: 'normal',
    run: () => addClue(desk, lead),
  });
  layRow(ui, sheet.row(t('Clue')), [clues, add], { gap: space.xs });
  fillNames(sheet, t('Needs first'), value.evidence, lead.needs, (needs) => set({ needs }));
  const nothing = { placeholder: t('Nothing') };
  sheet.text(t('Needs in hand'), lead.holding, (holding) => set({ holding }), nothing);
  sheet.text(t('Puts in hand'), lead.gives, (gives) => set({ gives }), nothing);
  fillLines(sheet, desk, t('Lines'), talkOf(lead.id), who);
  sheet.prose(t('Hint'), lead.hint, (hint) => set({ hint }), t('For a player who is stuck here'), 2);
}

export const talkOf = (owner: Id): Place & { part: 'talk' } => ({ part: 'talk', owner });
