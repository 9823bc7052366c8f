import type { Scene } from '../../../../case/case.js';
import { changed } from '../../../../case/edit.js';
import { t } from '../../../../common/i18n.js';
import { icons } from '../../../../ui/icons.js';
import type { Desk } from '../desk.js';
import type { Page } from '../page.js';
import { sceneName } from '../scenes.js';
import { drawSheetPanel, type Sheet } from '../sheet.js';
import { fillNames } from './fields.js';

const ID = '#investigations';
const LONGEST_MINUTES = 120;

const idOf = ({ id }: Scene): string => `${ID} ${id}`;
const isSearched = ({ places }: Scene): boolean => places.length > 0;

function fill(sheet: Sheet, { editor }: Desk): void {
  const { value, at } = editor;
  const { scenes } = value;
  const scene = scenes.find((one) => idOf(one) === at) ?? scenes.find(isSearched) ?? scenes[0];
  sheet.note(
    t(
      'After its lines, a scene opens its places. The case goes on once the counsel has every clue that it waits for.',
    ),
  );
  if (!scene) return;
  const set = (change: Partial<Scene>): void =>
    editor.change({ scenes: changed(scenes, scene.id, change) }, idOf(scene));
  const choices = scenes.map((one) => ({ value: idOf(one), label: sceneName(value, one) }));
  sheet.choice(t('Scene'), choices, idOf(scene), (id) => editor.go(id));
  fillNames(sheet, t('Opens these places'), value.places, scene.places, (places) => set({ places }));
  if (scene.places.length > 1) sheet.note(t('Players start in the first.'));
  fillNames(sheet, t('Waits for these clues'), value.evidence, scene.needs, (needs) => set({ needs }));
  sheet.number(
    t('Minutes (0 is no limit)'),
    scene.minutes,
    [0, Math.max(LONGEST_MINUTES, scene.minutes)],
    (minutes) => set({ minutes }),
  );
  sheet.problems(scene.id);
}

/** Which scenes open which places, and the clues that they wait for. */
export const investigationsPage = (desk: Desk): Page => ({
  id: ID,
  label: t('Searches'),
  icon: icons.search,
  count: desk.editor.value.scenes.filter(isSearched).length,
  holds: (at) => at.startsWith(ID),
  draw: (ui, area) => drawSheetPanel(ui, area, desk, ID, (sheet) => fill(sheet, desk)),
});
