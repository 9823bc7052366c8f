/** Which OOC lines carry a password, so that it can be kept off screens and out of files. */
import type { ServerPacket, ServerPacketOf } from '../server-packets.js';
import type { Dialect } from './dialect.js';
import { DIALECTS } from './list.js';

const COMMANDS = [...new Set(DIALECTS.flatMap(({ passwordCommands }) => passwordCommands))].join('|');

const ANYWHERE = new RegExp(`^\\s*/(?:${COMMANDS})\\s+\\S`, 'i');
const ON_ANY_LINE = new RegExp(`^([ \\t]*/(?:${COMMANDS})[ \\t]+)(\\S.*)`, 'gim');
const QUOTED = new RegExp(`(?<=/(?:${COMMANDS}) ).*`, 'gi');

/** Give the dialect if the line is meant for one server. */
export function holdsPassword(text: string, dialect?: Dialect): boolean {
  return ANYWHERE.test(text) || (dialect?.passwordLine?.test(text.trim()) ?? false);
}

export interface Blanked {
  readonly packet: ServerPacketOf<'CT'>;
  /** The server's own words, if the player asked to see the password. */
  readonly shown?: string;
}

/**
 * A server's answer with its password blanked, or undefined if it holds none. Every family's wording is tried,
 * since a demo does not name its server and a fork may go by another name.
 */
export function blankedAnswer(packet: ServerPacket): Blanked | undefined {
  if (packet.type !== 'CT' || !packet.fromServer) return undefined;
  const { text } = packet;
  for (const { repeatsPassword, showsPassword } of DIALECTS) {
    const wording = [repeatsPassword, showsPassword].find((it) => it?.test(text));
    if (!wording) continue;
    const blanked = { ...packet, text: text.replace(wording, '$1***') };
    return wording === showsPassword ? { packet: blanked, shown: text } : { packet: blanked };
  }
  return undefined;
}

/** For text that may quote a command anywhere, such as an error's. */
export function withoutPasswords(text: string): string {
  return text.replace(QUOTED, '***');
}

/** With a dot for each letter of a command's password, so that offsets into the text still hold. */
export function withDottedPasswords(text: string): string {
  return text.replace(
    ON_ANY_LINE,
    (_, command: string, password: string) => command + '•'.repeat(password.length),
  );
}
