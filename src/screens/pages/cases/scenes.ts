import { type Case, newLine, newScene, type Scene } from '../../../case/case.js';
import { CASE_PARTS, changed, linesOfScene } from '../../../case/edit.js';
import { ENDINGS } from '../../../client/cases/editing/line-edits.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { flexible } from '../../../ui/widgets/items.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { Desk } from './desk.js';
import type { Page } from './page.js';
import { orderItems } from './roster.js';
import { partsOf } from './script/rows.js';
import { ScriptPage } from './script/script-page.js';
import type { Section } from './section.js';
import { caseField } from './sheet.js';

export const sceneName = ({ scenes }: Case, scene: Scene): string =>
  scene.title || t('Scene {number}', { number: scenes.indexOf(scene) + 1 });

/** Puts a scene after the one that the author is in, or else at the end. */
export function addScene(desk: Desk, scene = newScene({ lines: [newLine()] })): void {
  const { editor } = desk;
  const { scenes } = editor.value;
  const here = scenes.findIndex(({ id }) => id === (editor.line?.place.scene ?? editor.at));
  editor.change({ scenes: scenes.toSpliced(here < 0 ? scenes.length : here + 1, 0, scene) });
  desk.go(linesOfScene(scene)[0]?.line.id ?? scene.id);
}

function menuOf(desk: Desk, scene: Scene): MenuItem[] {
  const { editor } = desk;
  return [
    { label: t('Duplicate'), icon: icons.copy, run: () => addScene(desk, newScene(scene)) },
    ...orderItems(editor.value.scenes, scene, '', (scenes, at) => editor.change({ scenes }, at)),
  ];
}

function drawHead(ui: Ui, area: Rect, desk: Desk, scene: Scene): void {
  const { editor } = desk;
  const rename = (title: string): void =>
    editor.change({ scenes: changed(editor.value.scenes, scene.id, { title }) });
  const field = (place: Rect): void => {
    const options = { placeholder: sceneName(editor.value, scene), font: ui.theme.font.strong };
    if (caseField(ui, place, desk, [t('Scene title'), scene.title, rename], options)) desk.wantsFocus = true;
  };
  const menu = { label: t('Scene menu'), items: () => menuOf(desk, scene) };
  layRow(ui, area, [flexible(0, field)], { gap: space.xs, menu });
}

function scenePage(desk: Desk, script: ScriptPage, scene: Scene): Page {
  const { value } = desk.editor;
  const { id } = scene;
  const lines = linesOfScene(scene);
  const head = (ui: Ui, area: Rect): void => drawHead(ui, area, desk, scene);
  return {
    id,
    label: sceneName(value, scene),
    icon: scene.statements.length > 0 ? icons.scales : icons.chat,
    count: lines.length,
    separated: scene === value.scenes[0],
    start: lines[0]?.line.id,
    holds: (at) => lines.some(({ line }) => line.id === at),
    menu: () => menuOf(desk, scene),
    draw: (ui, area) => script.draw(ui, area, { id, parts: partsOf(scene), scene, head }),
  };
}

export const scenesSection: Section = (desk) => {
  const script = new ScriptPage(desk);
  return () => {
    const { value } = desk.editor;
    const endings: Page = {
      id: ENDINGS,
      label: t('Endings'),
      icon: icons.gavel,
      start: CASE_PARTS.flatMap((part) => value[part])[0]?.id,
      holds: (at) => CASE_PARTS.some((part) => value[part].some(({ id }) => id === at)),
      draw: (ui, area) => script.draw(ui, area, { id: ENDINGS, parts: CASE_PARTS.map((part) => ({ part })) }),
    };
    return [...value.scenes.map((scene) => scenePage(desk, script, scene)), endings];
  };
};
