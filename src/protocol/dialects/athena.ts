import type { Dialect } from './dialect.js';
import { UNKNOWN } from './unknown.js';

export const ATHENA: Dialect = {
  ...UNKNOWN,
  family: 'Athena',
  software: /athena/i,
  privateMessage: { fromServer: true, line: /^\[PM\] (?:\[UID (?<id>\d+)\] )?(?<from>.*?): (?<text>.*)/s },
  passwordCommands: ['login', 'mkusr', 'register', 'resetpass'],
};
