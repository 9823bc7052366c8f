/** Which OOC lines carry a password, so that it can be kept off screens and out of files. */
import type { Dialect } from './dialect.js';
import { DIALECTS } from './list.js';

const COMMANDS = [...new Set(DIALECTS.flatMap(({ passwordCommands }) => passwordCommands))].join('|');

const ANYWHERE = new RegExp(`^\\s*/(?:${COMMANDS})\\s+\\S`, 'i');
const QUOTED = new RegExp(`(?<=/(?:${COMMANDS}) ).*`, 'gi');

/** Give the dialect if the line is meant for one server. */
export function holdsPassword(text: string, dialect?: Dialect): boolean {
  return ANYWHERE.test(text) || (dialect?.secrets.some(({ line }) => line.test(text.trim())) ?? false);
}

/** How a server may give back the password in this line: the secret text, and what stands before it. */
export function echoesOf(text: string, { secrets }: Dialect): { lead: string; secret: string }[] {
  const confirmations = secrets.flatMap(({ line, repeatedAfter: lead }) => {
    const secret = line.exec(text)?.[1];
    return secret === undefined || lead === undefined ? [] : { lead, secret };
  });
  return [{ lead: '', secret: text }, ...confirmations];
}

/** For text that may quote a command anywhere, such as an error's. */
export function withoutPasswords(text: string): string {
  return text.replace(QUOTED, '***');
}
