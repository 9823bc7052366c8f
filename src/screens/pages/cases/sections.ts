import { castSection } from './cast.js';
import { evidenceSection } from './evidence.js';
import { problemsSection } from './findings.js';
import { overviewSection } from './overview.js';
import { placesSection } from './places/section.js';
import { scenesSection } from './scenes.js';
import type { Section } from './section.js';

/** The outline, from top to bottom. */
export const SECTIONS: readonly Section[] = [
  overviewSection,
  castSection,
  evidenceSection,
  placesSection,
  scenesSection,
  problemsSection,
];
