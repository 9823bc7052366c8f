/** Something the owner must mend before the host can start. The message names the file, key and cause. */
export class SetupError extends Error {}

/** A request the host turns down. The message is shown to the player who made it. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export type Log = (line: string) => void;
