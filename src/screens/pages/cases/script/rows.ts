import { type Case, isStatement, type Scene } from '../../../../case/case.js';
import { linesAt, type Place, type PlacedLine, SCENE_PARTS } from '../../../../case/edit.js';
import { msg } from '../../../../common/i18n.js';

/** A list that has a heading of its own. */
export type Part = Exclude<Place, { part: 'pressed' }>;

export type Row = PlacedLine | { readonly line?: undefined; readonly place: Part };

/** Each is a heading, what is said beside it, and the name of its button. */
export const PART_WORDS: Readonly<Record<Part['part'], readonly [string, string, string]>> = {
  lines: [msg('Lines'), '', msg('Add a line')],
  statements: [msg('Testimony'), msg('Statements to press and contradict'), msg('Add a statement')],
  briefing: [msg('Briefing'), msg('Before the cross-examination'), msg('Add to the briefing')],
  hint: [msg('Hint'), msg('After the last statement'), msg('Add to the hint')],
  talk: [msg('Lines'), '', msg('Add a line')],
  shrug: [msg('Wrong evidence'), '', msg('Add to the reply to wrong evidence')],
  won: [msg('Won'), msg('After the last scene'), msg('Add to the win')],
  lost: [msg('Lost'), msg('When the penalties run out'), msg('Add to the defeat')],
  wrong: [msg('Wrong evidence'), msg('It costs a penalty'), msg('Add to the reply to wrong evidence')],
  emptyHanded: [
    msg('No evidence'),
    msg('An objection with nothing to show'),
    msg('Add to the reply to no evidence'),
  ],
};

/** Only a testimony or an investigation has a briefing, and only a testimony a hint. */
export function partsOf(scene: Scene): Part[] {
  const { statements, places } = scene;
  const called = {
    lines: 1,
    statements: 1,
    briefing: statements.length + places.length,
    hint: statements.length,
  };
  return SCENE_PARTS.filter((part) => called[part] + scene[part].length > 0).map((part) => ({
    part,
    scene: scene.id,
  }));
}

function placed(value: Case, place: Place): PlacedLine[] {
  return linesAt(value, place).flatMap((line, index) => [
    { line, place, index },
    ...(place.scene !== undefined && isStatement(line)
      ? placed(value, { part: 'pressed', scene: place.scene, statement: line.id })
      : []),
  ]);
}

export const rowsOf = (value: Case, parts: readonly Part[]): Row[] =>
  parts.flatMap((place) => [{ place }, ...placed(value, place)]);
