import { msg } from '../../../common/i18n.js';
import type { Dialect } from '../../../protocol/dialects/dialect.js';

export interface SlashCommand {
  readonly name: string;
  readonly usage: string;
  /** Marked with `msg`. */
  readonly help: string;
}

/** The client answers these itself, on any server. */
const CASE_COMMANDS: readonly SlashCommand[] = [
  {
    name: 'load_case',
    usage: '<name>',
    help: msg('Put a saved case’s evidence, document and status in this area'),
  },
  { name: 'save_case', usage: '<name> [status]', help: msg('Save this area’s evidence as a case') },
];

export function isCaseCommand(text: string): boolean {
  const typed = /^\s*\/(\S+)/.exec(text)?.[1]?.toLowerCase();
  return CASE_COMMANDS.some(({ name }) => name === typed);
}

/** In alphabetical order. */
export function commandsOf(dialect: Dialect): SlashCommand[] {
  const byName = new Map<string, SlashCommand>();
  for (const [names, usage, help] of dialect.commands) {
    for (const name of names.split(' ')) byName.set(name, { name, usage, help });
  }
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

export interface Suggestions {
  readonly commands: readonly SlashCommand[];
  /** The name is still being typed. Otherwise the one command is there for its help. */
  readonly completing: boolean;
}

/** Names that start with what was typed come before those that only hold it. */
export function suggestionsFor(text: string, dialect: Dialect): Suggestions {
  const [, typed, rest] = /^\/(\w*)(\s|$)/.exec(text.toLowerCase()) ?? [];
  if (typed === undefined) return { commands: [], completing: false };
  const all = [...commandsOf(dialect), ...CASE_COMMANDS];
  if (rest) return { commands: all.filter(({ name }) => name === typed), completing: false };
  const holding = all.filter(({ name }) => name.indexOf(typed) > 0);
  return { commands: [...all.filter(({ name }) => name.startsWith(typed)), ...holding], completing: true };
}
