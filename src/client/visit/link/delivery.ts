/** What became of a line. One that failed has already been explained to the player by a notice. */
export interface Delivery {
  /** Chat came back from the server, or a command was answered. */
  readonly delivered: boolean;
  /** What the server said meanwhile, or '': a command's answer, or why a line was dropped. */
  readonly told: string;
}

export type Settle = (delivery: Delivery) => void;

export const NOT_SENT: Delivery = { delivered: false, told: '' };

/** For those who wait for a line's fate. `send` says whether the line was taken, and so will be settled. */
export function fateOf(send: (settle: Settle) => boolean): Promise<Delivery> {
  return new Promise((resolve) => {
    if (!send(resolve)) resolve(NOT_SENT);
  });
}
