import { parse, TomlError } from 'smol-toml';
import { FileFault } from './tree.js';

/** It names the key and quotes nothing, since the lines around it may hold a password or a secret. */
export function reasonOf(error: TomlError, text: string): string {
  const cause = error.message
    .replace(/\n.*/s, '')
    .replace('Invalid TOML document: ', '')
    .replace(/^invalid value$/, '$&; text needs straight quotes, and plain spaces around the =')
    .replace(/escape/, '$& (write \\\\ for a backslash)');
  const key = /^\s*([\w.-]+)\s*=/.exec(text.split('\n')[error.line - 1] ?? '')?.[1];
  return key ? `${key}: ${cause}` : cause;
}

export function parseValues(text: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new FileFault(error.line, reasonOf(error, text));
  }
}
