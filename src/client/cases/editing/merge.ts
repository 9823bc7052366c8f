/** Bringing what was imported or pasted into the case that is open. */
import { type Case, isSpoken, type Line, newItem, newLine, newRole, newScene } from '../../../case/case.js';
import { changed, linesOfScene } from '../../../case/edit.js';
import { itemNamed, roleNamed } from '../../../case/names.js';
import { type Edited, replaceLines, type Span } from './line-edits.js';

const joined = (ours: string, theirs: string): string =>
  ours.includes(theirs) ? ours : `${ours}\n\n${theirs}`.trim();

/** All but the scenes. A role or an item whose name is already here stays as it is. */
export function withPartsOf(value: Case, other: Case): Case {
  return {
    ...value,
    author: value.author || other.author,
    background: value.background || other.background,
    summary: joined(value.summary, other.summary),
    notes: joined(value.notes, other.notes),
    cast: [...value.cast, ...other.cast.filter(({ name }) => !roleNamed(value, name)).map(newRole)],
    evidence: [
      ...value.evidence,
      ...other.evidence.filter(({ name }) => !itemNamed(value, name)).map(newItem),
    ],
  };
}

/** Its scenes go at the end, and the author to the first of them if there is one. */
export function appendCase(value: Case, other: Case): { value: Case; at?: string } {
  const scenes = other.scenes.filter((scene) => linesOfScene(scene).length > 0).map(newScene);
  return {
    value: { ...withPartsOf(value, other), scenes: [...value.scenes, ...scenes] },
    at: scenes.flatMap(linesOfScene)[0]?.line.id,
  };
}

/** A script's first scene goes in place of the span, and its others follow the scene that holds the span. */
export function pasteScript(value: Case, span: Span, script: Case): Edited {
  const [first, ...later] = script.scenes;
  const index = value.scenes.findIndex(({ id }) => id === span.place.scene);
  const home = value.scenes[index];
  const headings = [script.title, first?.title ?? ''].filter((text) => text !== '' && text !== value.title);
  const title = home?.title === '' ? (headings.pop() ?? '') : '';
  // A heading that has no other place is kept as narration.
  const lines = [...headings.map((says) => newLine({ says })), ...(first?.lines ?? [])];
  const pasted = replaceLines(withPartsOf(value, script), span, lines);
  const scenes = home && title ? changed(pasted.value.scenes, home.id, { title }) : pasted.value.scenes;
  return {
    at: pasted.at,
    value: { ...pasted.value, scenes: scenes.toSpliced(home ? index + 1 : scenes.length, 0, ...later) },
  };
}

/** Lines as other programs get them from the clipboard. Each ends its row, so that a paste knows it for a line. */
export const scriptText = (lines: readonly Line[]): string =>
  lines.map((line) => (isSpoken(line) ? `${line.who || 'Narrator'}: ${line.says}\n` : '\n')).join('');
