import { Props } from '../../court/stage/props.js';
import type { CourtModel } from '../visit/court-model.js';

const kept = new WeakMap<CourtModel, Props>();

/** Finds art and settings as the court's stage would, under its present theme. */
export function courtProps(court: CourtModel): Props {
  const known = kept.get(court);
  if (known?.theme === court.stage.theme) return known;
  const props = new Props(court.library, court.stage.theme, 'speculative');
  kept.set(court, props);
  return props;
}
