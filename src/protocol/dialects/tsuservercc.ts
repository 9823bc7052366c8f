import type { Dialect } from './dialect.js';
import { TSUSERVER3 } from './tsuserver3.js';

export const TSUSERVER_CC: Dialect = {
  ...TSUSERVER3,
  family: 'tsuserverCC',
  software: /tsuservercc/i,
  passwordCommands: ['login', 'password'],
  secrets: [
    { line: /^\/password\s+(\S+)/i, repeatedAfter: 'password changed to "' },
    { line: /^\/lock\s+(\S+)/i, repeatedAfter: 'locked with password "' },
    { line: /^\/area\s+\S+\s+\S/i },
  ],
};
