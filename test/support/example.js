import { openCase } from '#assize/client/cases/open-case';
import { EXAMPLE_CASE } from '#assize/client/files/shipped';

/** The second built-in case, with no time left for reading. */
export async function hurriedExample() {
  const { value, art } = await openCase(EXAMPLE_CASE);
  return { value: { ...value, pace: 0 }, art };
}

/** Each is the place of a statement in its testimony, words from it, and the evidence that answers it. */
export const CONTRADICTIONS = [
  [2, 'planted a ladder', 'Cement Photo'],
  [3, 'never bought a walnut', 'Sales Slate'],
  [1, 'one crumb of walnut', 'Gavel'],
  [1, 'only have come from me', 'Black Quill'],
];
