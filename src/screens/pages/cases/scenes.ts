import { type Case, newLine, newScene, type Scene } from '../../../case/case.js';
import { findLine, linesOfScene } from '../../../case/edit.js';
import { ENDINGS } from '../../../client/cases/line-edits.js';
import { t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import type { Desk } from './desk.js';
import { orderItems } from './roster.js';
import { ScriptPage } from './script/script-page.js';
import type { Page, Section } from './section.js';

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

export const scenesSection: Section = (desk) => {
  const script = new ScriptPage(desk);
  return () => {
    const { value } = desk.editor;
    const scenes = value.scenes.map((scene, index): Page => {
      const lines = linesOfScene(scene);
      const [label, menu] = [sceneName(value, scene), (): MenuItem[] => menuOf(desk, scene)];
      return {
        ...{ id: scene.id, label, menu },
        icon: scene.statements.length > 0 ? icons.scales : icons.chat,
        count: lines.length,
        separated: index === 0,
        start: lines[0]?.line.id,
        holds: (id) => lines.some(({ line }) => line.id === id),
        draw: (ui, area) => script.draw(ui, area, { scene, label, menu }),
      };
    });
    const endings: Page = {
      id: ENDINGS,
      label: t('Endings'),
      icon: icons.gavel,
      start: value.won[0]?.id,
      holds: (id) => findLine(value, id) !== undefined && findLine(value, id)?.place.scene === undefined,
      draw: (ui, area) => script.draw(ui, area),
    };
    return [...scenes, endings];
  };
};
