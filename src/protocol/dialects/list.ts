import { AKASHI } from './akashi.js';
import { ASSIZE } from './assize.js';
import { ATHENA } from './athena.js';
import type { Dialect } from './dialect.js';
import { FERRIS } from './ferris.js';
import { KFO } from './kfo.js';
import { NYATHENA } from './nyathena.js';
import { TSUSERVER3 } from './tsuserver3.js';
import { TSUSERVER_CC } from './tsuservercc.js';
import { UNKNOWN } from './unknown.js';

/** The first that matches is taken, so a fork stands before its parent, and Ferris-AO, which may bear any name, first. */
export const DIALECTS: readonly Dialect[] = [
  FERRIS,
  ASSIZE,
  AKASHI,
  KFO,
  TSUSERVER_CC,
  TSUSERVER3,
  NYATHENA,
  ATHENA,
];

/** The dialect of the server that gave this name and version in its ID packet. */
export function dialectOf(software: string, version = ''): Dialect {
  return DIALECTS.find((dialect) => dialect.software.test(`${software} ${version}`)) ?? UNKNOWN;
}
