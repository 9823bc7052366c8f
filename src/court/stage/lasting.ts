// Narration changes the chatbox alone, so the shot, the effect and the looping sound may be an earlier message's.
import type { IcMessage } from '../../protocol/ic-message.js';
import type { Act } from './act.js';
import { isNarration } from './line.js';
import type { StageState } from './state.js';

/** What a narrator's line must have to replace each part. Anybody else's replaces them all. */
const REPLACES = {
  shot: () => false,
  effect: ({ effect, realization }) => effect !== null || realization,
  loop: ({ loopSfx, shout }) => loopSfx || shout !== null,
} satisfies Record<string, (message: IcMessage) => boolean>;

type Part = keyof typeof REPLACES;
type Acts = Pick<StageState, 'act' | 'beneath'>;

export function replaces(message: IcMessage, part: Part): boolean {
  return !isNarration(message) || REPLACES[part](message);
}

/** The message that this part of the stage belongs to. */
export function lasting({ act, beneath }: Acts, part: Part): Act | null {
  return [...(act ? [act] : []), ...beneath].find(({ line }) => replaces(line.message, part)) ?? act;
}

/** The messages that still have a part on the stage, newest first. */
export function stillLasting(acts: Acts): Act[] {
  const owners = (Object.keys(REPLACES) as Part[]).map((part) => lasting(acts, part));
  return [...(acts.act ? [acts.act] : []), ...acts.beneath].filter((act) => owners.includes(act));
}
