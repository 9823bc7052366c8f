import type { Family } from '../../protocol/quirks.js';
import { AKASHI } from './commands/akashi.js';
import { ASSIZE } from './commands/assize.js';
import { KFO } from './commands/kfo.js';
import type { CommandRow } from './commands/row.js';
import { AREA_RULES, CLASSIC, TSUSERVER_LINE, UNIVERSAL } from './commands/shared.js';
import { TSUSERVER3 } from './commands/tsuserver3.js';

export interface SlashCommand {
  readonly name: string;
  readonly usage: string;
  /** Marked with `msg`. */
  readonly help: string;
}

/** A later table corrects an earlier one. */
const TABLES: Readonly<Record<Family, readonly (readonly CommandRow[])[]>> = {
  akashi: [UNIVERSAL, CLASSIC, AREA_RULES, AKASHI],
  tsuserver3: [UNIVERSAL, CLASSIC, AREA_RULES, TSUSERVER_LINE, TSUSERVER3],
  kfo: [UNIVERSAL, CLASSIC, TSUSERVER_LINE, KFO],
  assize: [UNIVERSAL, ASSIZE],
  unknown: [UNIVERSAL],
};

/** In alphabetical order. */
export function commandsOf(family: Family): SlashCommand[] {
  const byName = new Map<string, SlashCommand>();
  for (const [names, usage, help] of TABLES[family].flat()) {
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
export function suggestionsFor(text: string, family: Family): Suggestions {
  const [, typed, rest] = /^\/(\w*)(\s|$)/.exec(text.toLowerCase()) ?? [];
  if (typed === undefined) return { commands: [], completing: false };
  const all = commandsOf(family);
  if (rest) return { commands: all.filter(({ name }) => name === typed), completing: false };
  const holding = all.filter(({ name }) => name.indexOf(typed) > 0);
  return { commands: [...all.filter(({ name }) => name.startsWith(typed)), ...holding], completing: true };
}
