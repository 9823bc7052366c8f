import { type Role, ROLE_HOLDERS, ROLES, standingOf } from '../accounts/roles.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import { requireManager, requireRole, requireVoice } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { refuse } from '../problems.js';
import { Arguments } from './arguments.js';

export interface Invocation {
  readonly court: Court;
  readonly player: Player;
  readonly area: Area;
  readonly args: Arguments;
}

export interface Command {
  /** The first is the one that /help shows. */
  readonly names: readonly [string, ...string[]];
  readonly usage?: string;
  readonly summary: string;
  /** Who may use it; anyone if absent. */
  readonly rank?: 'cm' | Role;
  /** Whether it puts a line before other players, which muting and slow mode then govern. */
  readonly speaks?: true;
  /** For one that only some hosts have. */
  offered?(): boolean;
  /** The player's later packets wait for a promise. */
  run(invocation: Invocation): Promise<void> | void;
}

const OPEN_GROUPS = [
  [undefined, 'everyone'],
  ['cm', 'CMs'],
] as const;

const synopsis = ({ names, usage }: Command): string => `/${names[0]}${usage ? ` ${usage}` : ''}`;
const entry = (command: Command): string => `${synopsis(command)}: ${command.summary}`;

/** The OOC slash commands. */
export class Commands {
  readonly #commands: readonly Command[];

  constructor(commands: readonly Command[]) {
    const help: Command = {
      names: ['help', 'commands'],
      usage: '[command]',
      summary: 'Lists the commands, or explains one.',
      run: ({ player, args }) =>
        player.tell(args.empty ? this.#overview(player) : entry(this.#named(args.word()))),
    };
    this.#commands = [help, ...commands];
  }

  get #all(): Command[] {
    return this.#commands.filter((command) => command.offered?.() ?? true);
  }

  run(court: Court, player: Player, line: string): Promise<void> | void {
    const [, name = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    const command = this.#named(name);
    if (command.rank === 'cm') requireManager(player);
    else if (command.rank) requireRole(player, command.rank);
    const invocation = {
      court,
      player,
      area: player.area,
      args: new Arguments(rest, synopsis(command), court),
    };
    if (!command.speaks) return command.run(invocation);
    requireVoice(player);
    return inTurn(player, () => command.run(invocation));
  }

  #named(typed: string): Command {
    const name = typed.replace(/^\//, '').toLowerCase();
    return (
      this.#all.find(({ names }) => names.includes(name)) ??
      refuse(`There is no /${name}. /help lists the commands.`)
    );
  }

  #overview(player: Player): string {
    const roles = ROLES.slice(0, standingOf(player.role) + 1);
    return [...OPEN_GROUPS, ...roles.map((role) => [role, ROLE_HOLDERS[role]] as const)]
      .map(([rank, title]) =>
        [`For ${title}:`, ...this.#all.filter((command) => command.rank === rank).map(entry)].join('\n'),
      )
      .join('\n\n');
  }
}
