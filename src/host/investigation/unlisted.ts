import type { Case } from '../../case/case.js';
import { isClue } from '../../case/evidence.js';
import { thingsOf } from '../../case/places.js';

/** The pictures in `evidence/` that would give a clue away: those of clues, and close-ups, unless they are also in plain sight. */
export function tellingPictures(value: Case): string[] {
  const inSight = [
    ...value.evidence.filter((item) => !isClue(value, item)).map(({ image }) => image),
    ...value.places.flatMap(({ furniture }) => furniture.map(({ picture }) => picture)),
  ];
  return [
    ...value.evidence.map(({ image }) => image),
    ...value.places.flatMap(thingsOf).map(({ closeUp }) => closeUp),
  ].filter((name) => name !== '' && !inSight.includes(name));
}
