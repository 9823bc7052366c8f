import type { Desk } from './desk.js';
import type { Page } from './page.js';

/** Called once for an open case. What it returns gives its pages in each pass, so that must be quick. */
export type Section = (desk: Desk) => () => readonly Page[];
