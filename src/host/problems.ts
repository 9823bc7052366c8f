/** Something the owner must mend before the host can start. The message names the file, key and cause. */
export class SetupError extends Error {}

/** A request the host turns down. The message is shown to the player who made it. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** For what is done outside the answer to a packet, where a refusal would otherwise reach nobody. */
export function attempt(action: () => void, refused: (reason: string) => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refused(error.message);
  }
}

export type Log = (line: string) => void;
