import { isStatement } from '../../../../case/case.js';
import { counselName, textOf } from '../../../../case/message.js';
import { itemNamed, roleNamed } from '../../../../case/names.js';
import { t } from '../../../../common/i18n.js';
import type { Rect } from '../../../../common/rect.js';
import { countedLength } from '../../../../protocol/dialects/dialect.js';
import { icons } from '../../../../ui/icons.js';
import { describeChord } from '../../../../ui/input.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { dropdown } from '../../../../ui/widgets/dropdown.js';
import { buttonItem, fixed, hintItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { type Item, layRow } from '../../../../ui/widgets/rows.js';
import { textField } from '../../../../ui/widgets/text-field.js';
import { speakingActions } from '../../../panels/speak/actions.js';
import { inputFont } from '../../../shared/fields/input-font.js';
import { addRole } from '../cast.js';
import { pickCharacter } from '../pickers.js';
import { namesOf } from '../sheet.js';
import { lineMenu, nextLine, takeLineKeys, type Writing } from './line-keys.js';
import type { Part } from './rows.js';
import { branch, setSpeaker, takeSpeaker } from './writing.js';

const FIELD = 76;
const DROPDOWN = { size: 170, least: 104 };
export const COMPOSER_HEIGHT = size.tool + space.s + FIELD;

function speakerItem(ui: Ui, { desk, here: { line } }: Writing): Item {
  const { value } = desk.editor;
  const who = roleNamed(value, line.who)?.name ?? line.who;
  const choices = [...namesOf(value.cast, t('Narrator')), { value: null, label: t('Add a role') }];
  const draw = (area: Rect): void => {
    const chosen = dropdown(ui, area, t('Speaker'), choices, who, { icon: icons.user, placeholder: who });
    if (chosen === who) return;
    desk.wantsFocus = true;
    if (chosen === null)
      pickCharacter(desk, '', (folder) => setSpeaker(desk, line, addRole(desk, folder).name));
    else setSpeaker(desk, line, chosen);
  };
  return fixed(DROPDOWN.size, draw, DROPDOWN);
}

function answerItem(ui: Ui, { desk: { editor }, here: { line } }: Writing): Item | undefined {
  if (!isStatement(line)) return undefined;
  const current = itemNamed(editor.value, line.answer)?.name ?? line.answer;
  const choices = namesOf(editor.value.evidence, t('No answer'));
  const options = {
    icon: icons.briefcase,
    placeholder: current,
    tooltip: t('The evidence that contradicts it'),
  };
  const draw = (area: Rect): void => {
    const answer = dropdown(ui, area, t('Answer'), choices, current, options);
    if (answer !== current) editor.changeLine(line.id, { answer });
  };
  return fixed(DROPDOWN.size, draw, { least: 150 });
}

function lengthItem(ui: Ui, { desk: { dialect, editor }, here }: Writing): Item | undefined {
  if (!dialect) return undefined;
  const { color, font } = ui.theme;
  const used = countedLength(textOf(here.line, counselName(editor.value)), dialect);
  const ink = used > dialect.icLimit ? color.danger : color.faint;
  return hintItem(ui, `${used}/${dialect.icLimit}`, { font: font.small, color: ink });
}

function drawTools(ui: Ui, area: Rect, writing: Writing, parts: readonly Part[]): void {
  const { desk, controls, here } = writing;
  const { markup } = speakingActions;
  const branching = {
    label: isStatement(here.line) ? t('When pressed') : t('New statement'),
    icon: icons.scales,
    tooltip: describeChord('ctrl+enter'),
    run: () => branch(desk, here),
  };
  const next = {
    label: t('Next line'),
    icon: icons.plus,
    tooltip: describeChord('enter'),
    run: () => nextLine(writing),
  };
  const items = [
    speakerItem(ui, writing),
    answerItem(ui, writing),
    spacer,
    lengthItem(ui, writing),
    toolItem(
      ui,
      { label: t('Markup'), icon: markup.icon, run: () => controls.open('markup') },
      { priority: 'low' },
    ),
    here.place.scene !== undefined && buttonItem(ui, { ...branching, kind: 'ghost' }),
    buttonItem(ui, { ...next, kind: 'ghost' }),
  ];
  const menu = { label: t('Line menu'), items: () => lineMenu(ui, writing, parts) };
  layRow(ui, area, items, { gap: space.xs, menu });
}

/** Who speaks the chosen line, and its words. */
export function drawComposer(ui: Ui, area: Rect, writing: Writing, parts: readonly Part[]): void {
  const { desk, controls, here, folders } = writing;
  const name = t('Line');
  const cut = new Cut(area, space.s);
  drawTools(ui, cut.top(size.tool), writing, parts);
  controls.anchors.set('message', cut.rest);
  if (desk.wantsFocus || controls.line.wantsFocus) ui.focusOn(name);
  desk.wantsFocus = controls.line.wantsFocus = false;
  if (ui.hasFocus(name)) takeLineKeys(ui, writing);

  const { edit } = controls.line;
  const typed = ui.event?.type === 'text';
  const { changed } = textField(ui, cut.rest, name, edit, {
    multiline: true,
    placeholder: t('Type the line. Begin with “Name: ” to change who speaks.'),
    font: inputFont(ui, desk.services.settings),
    catchesTyping: !(ui.event?.type === 'text' && ui.event.text === ' '),
  });
  if (!changed) return;
  desk.editor.typing(here.line.id, () => controls.line.commit());
  if (typed && takeSpeaker(desk, controls.speech.line, edit.text.slice(0, edit.caret), folders))
    controls.line.edit.moveTo(0);
}
