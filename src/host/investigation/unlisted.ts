import type { Case } from '../../case/case.js';
import { isPublic } from '../../case/evidence.js';
import { thingsOf } from '../../case/places.js';

/** The pictures in `evidence/` that would give something away: those of clues, secrets, later items and close-ups, unless they are also in plain sight. */
export function tellingPictures(value: Case): string[] {
  const inSight = [
    ...value.evidence.filter((item) => isPublic(value, item)).map(({ image }) => image),
    ...value.places.flatMap(({ furniture }) => furniture.map(({ picture }) => picture)),
  ];
  return [
    ...value.evidence.map(({ image }) => image),
    ...value.places.flatMap(thingsOf).map(({ closeUp }) => closeUp),
  ].filter((name) => name !== '' && !inSight.includes(name));
}
