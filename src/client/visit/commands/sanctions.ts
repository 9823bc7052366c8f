import type { SessionState } from '../../../court/session/state.js';
import type { Visit } from '../visit.js';
import { blanksOf } from './command-line.js';
import { runTool } from './tools.js';

/** Lengths are in minutes, as in the MA packet. */
export const KICK = 0;
export const FOR_GOOD = -1;

export interface SanctionForm {
  /** The number by which the player is named. */
  readonly target: 'id' | 'ipid';
  /** Whether a ban can be given an end. */
  readonly timed: boolean;
}

/** MA came to AO2 with the player list, so a server with that list and no known command is taken to have it. */
function takesPacket({ dialect, players }: SessionState): boolean {
  return dialect.takesModAction || (dialect.tools.kick === undefined && players.size > 0);
}

/** How this server kicks and bans, or undefined if that is not known. */
export function sanctionForm(session: SessionState): SanctionForm | undefined {
  if (takesPacket(session)) return { target: 'id', timed: true };
  const { ban } = session.dialect.tools;
  if (ban === undefined) return undefined;
  const blanks = blanksOf(ban);
  return { target: blanks.includes('ipid') ? 'ipid' : 'id', timed: blanks.includes('choice') };
}

export function sanction(visit: Visit, target: string, minutes: number, reason: string): boolean {
  const { session } = visit.court;
  if (takesPacket(session)) return visit.actions.moderate(Number(target), minutes, reason);
  const choice = minutes === FOR_GOOD ? session.dialect.choices.forGood : `${minutes}m`;
  const answers = { id: target, ipid: target, text: reason, quoted: reason, choice };
  return runTool(visit, minutes === KICK ? 'kick' : 'ban', answers);
}
